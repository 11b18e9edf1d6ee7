import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { quote } from "../../engine/rules/refusal.ts";
import { readWordList, WordListError } from "./index.ts";
import { checkSize } from "./limits.ts";
import type { ReadOptions, WordList } from "./types.ts";

const NO_SUCH_FILE = "There is no such file. Check its name and its folder.";
const NO_PERMISSION = "The file may not be read. Check its permissions.";

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: NO_SUCH_FILE,
  ENOTDIR: NO_SUCH_FILE,
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
};

/** Reads the list at `path`. A refusal is a WordListError that begins with the file's name. */
export async function readWordListFile(path: string, options: ReadOptions = {}): Promise<WordList> {
  try {
    return readWordList(await readBytes(path), options);
  } catch (error) {
    if (!(error instanceof WordListError)) throw error;
    throw new WordListError(`${nameOf(path)}: ${error.message}`, { cause: error });
  }
}

async function readBytes(path: string): Promise<Uint8Array> {
  const file = await stat(path).catch(refuseUnreadable);
  if (file.isDirectory()) throw new WordListError("This is a folder. Name a file inside it.");
  // A pipe or a device might never end.
  if (!file.isFile()) throw new WordListError("This is no ordinary file. Save the list as one.");
  checkSize(file.size);
  return readFile(path).catch(refuseUnreadable);
}

function refuseUnreadable({ code = "unknown cause" }: NodeJS.ErrnoException): never {
  throw new WordListError(FILE_PROBLEMS[code] ?? `The file cannot be read (${code}).`);
}

/** Quoting cuts a long path short at its end, which is the part that matters. */
function nameOf(path: string): string {
  return quote(path).endsWith('…"') ? quote(`…/${basename(path)}`) : quote(path);
}
