/**
 * The files under books/ in a dictionary folder. Each is tied to a hash of the words that it was
 * proven for, so that after an edit it is simply not found.
 */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as v from "valibot";
import type { Lexicon } from "../../engine/lexicon/lexicon.ts";
import { type DailyBoard, type DailyBoards, puzzleWords } from "../../engine/play/daily.ts";
import { BLANK } from "../../engine/rules/board.ts";
import { readBook } from "../../engine/solver/book.ts";
import { ONLINE_WORK } from "../../engine/solver/budget.ts";
import type { Solution } from "../../engine/solver/solve.ts";

export { quickBook, type Solution, solveLexicon } from "../../engine/solver/solve.ts";

const CHECKSUM_BYTES = 8;

const DailyFile = v.object({
  /** By length. */
  hashes: v.record(v.string(), v.string()),
  boards: v.array(v.tuple([v.string(), v.pipe(v.number(), v.integer(), v.minValue(0))])),
});

export const booksFolder = (dictionaryFolder: string): string => join(dictionaryFolder, "books");

const dailyPath = (dictionaryFolder: string): string =>
  join(booksFolder(dictionaryFolder), "daily.json");

/** The work is hashed too, because a book leaves out what a request can search for itself. */
function hashOf({ alphabet, length, letters }: Lexicon): string {
  const hash = createHash("sha256").update(`${ONLINE_WORK} ${alphabet} ${length} `).update(letters);
  return hash.digest("hex").slice(0, 16);
}

const checksumOf = (lexicon: Lexicon, book: Uint8Array): Buffer =>
  createHash("sha256").update(hashOf(lexicon)).update(book).digest().subarray(0, CHECKSUM_BYTES);

export function bookPath(dictionaryFolder: string, lexicon: Lexicon): string {
  return join(booksFolder(dictionaryFolder), `${lexicon.length}-${hashOf(lexicon)}.bin`);
}

function save(path: string, content: Uint8Array | string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

export function saveBook(dictionaryFolder: string, lexicon: Lexicon, book: Uint8Array): void {
  save(bookPath(dictionaryFolder, lexicon), Buffer.concat([book, checksumOf(lexicon, book)]));
}

/** The book that was saved for exactly these words. Null if there is none, or it is damaged. */
export function findBook(dictionaryFolder: string, lexicon: Lexicon): Solution | null {
  const path = bookPath(dictionaryFolder, lexicon);
  if (!existsSync(path)) return null;
  const file = readFileSync(path);
  const book = new Uint8Array(file.subarray(0, -CHECKSUM_BYTES));
  if (!checksumOf(lexicon, book).equals(file.subarray(-CHECKSUM_BYTES))) return null;
  const par = readBook({ book, size: lexicon.size })?.par;
  return par === undefined ? null : { par, book };
}

export function saveDailyBoards(
  dictionaryFolder: string,
  lexicons: readonly Lexicon[],
  boards: DailyBoards,
): void {
  const used = lexicons.filter(({ length }) => boards.some(([board]) => board.length === length));
  const hashes = Object.fromEntries(used.map((lexicon) => [lexicon.length, hashOf(lexicon)]));
  const lines = boards.map((board) => JSON.stringify(board)).join(",\n");
  save(
    dailyPath(dictionaryFolder),
    `{"hashes":${JSON.stringify(hashes)},"boards":[\n${lines}\n]}\n`,
  );
}

function readDailyFile(dictionaryFolder: string): v.InferOutput<typeof DailyFile> {
  const path = dailyPath(dictionaryFolder);
  if (!existsSync(path)) return { hashes: {}, boards: [] };
  const read = v.safeParse(
    v.pipe(v.string(), v.parseJson(), DailyFile),
    readFileSync(path, "utf8"),
  );
  if (read.success) return read.output;
  throw new Error(`${path} is damaged. Run "npm run books -- --all" to write it anew.`);
}

/**
 * The daily puzzle's asset, given the lexicons of `standard`. A board of an edited length loses its
 * par, and one that no longer offers a choice gives way to a blank board. Null without any words.
 */
export function dailyBoards(
  dictionaryFolder: string,
  lexicons: readonly Lexicon[],
): DailyBoards | null {
  if (lexicons.length === 0) return null;
  const { hashes, boards } = readDailyFile(dictionaryFolder);
  const unchanged = lexicons.filter((lexicon) => hashes[lexicon.length] === hashOf(lexicon));
  const largest = lexicons.reduce((a, b) => (b.size > a.size ? b : a));
  const blank: DailyBoard = [BLANK.repeat(largest.length), null];
  if (boards.length === 0) return [blank];
  return boards.map(([pattern, par]): DailyBoard => {
    const lexicon = lexicons.find(({ length }) => length === pattern.length);
    if (lexicon === undefined) return blank;
    if (unchanged.includes(lexicon)) return [pattern, par];
    return puzzleWords(lexicon, pattern).size > 1 ? [pattern, null] : blank;
  });
}
