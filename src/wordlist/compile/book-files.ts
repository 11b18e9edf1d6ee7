/** The books on disk. A file is named by a hash of its words, so after an edit it is not found. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Lexicon } from "../../engine/lexicon/lexicon.ts";
import { readBook } from "../../engine/solver/book.ts";
import { ONLINE_WORK } from "../../engine/solver/budget.ts";
import type { Solution } from "../../engine/solver/solve.ts";

const CHECKSUM_BYTES = 8;

export const booksFolder = (dictionaryFolder: string): string => join(dictionaryFolder, "books");

/** Includes `ONLINE_WORK`, because a book leaves out what a request can search for itself. */
export function wordsHash({ alphabet, length, letters }: Lexicon): string {
  const hash = createHash("sha256").update(`${ONLINE_WORK} ${alphabet} ${length} `).update(letters);
  return hash.digest("hex").slice(0, 16);
}

const checksumOf = (lexicon: Lexicon, book: Uint8Array): Buffer =>
  createHash("sha256").update(wordsHash(lexicon)).update(book).digest().subarray(0, CHECKSUM_BYTES);

export function bookPath(dictionaryFolder: string, lexicon: Lexicon): string {
  return join(booksFolder(dictionaryFolder), `${lexicon.length}-${wordsHash(lexicon)}.bin`);
}

export function saveFile(path: string, content: Uint8Array | string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

export function saveBook(dictionaryFolder: string, lexicon: Lexicon, book: Uint8Array): void {
  saveFile(bookPath(dictionaryFolder, lexicon), Buffer.concat([book, checksumOf(lexicon, book)]));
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
