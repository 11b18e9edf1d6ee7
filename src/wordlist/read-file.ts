import { readFile } from "node:fs/promises";
import { readWordList } from "./read/index.ts";
import type { ReadOptions, WordList } from "./types.ts";

export async function readWordListFile(path: string, options: ReadOptions = {}): Promise<WordList> {
  return readWordList(await readFile(path), options);
}
