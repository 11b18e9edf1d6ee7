import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Lexicon } from "../../src/engine/lexicon/lexicon.ts";
import { DAILY_DICTIONARY } from "../../src/engine/play/daily.ts";
import { solveLexicon } from "../../src/engine/solver/solve.ts";
import {
  bookPath,
  booksFolder,
  findBook,
  saveBook,
} from "../../src/wordlist/compile/book-files.ts";
import { dailyBoards, saveDailyBoards } from "../../src/wordlist/compile/daily-file.ts";
import { findPuzzles } from "../../src/wordlist/compile/find-puzzles.ts";
import { loadWithBooks } from "./dictionaries.ts";

const BOOK_NAME = /^\d+-[0-9a-f]{16}\.bin$/;

export interface WriteOptions {
  /** Write even what is up to date. */
  readonly all?: boolean;
  readonly report: (line: string) => void;
}

/** Brings books/ in line with the folder's word lists. */
export async function writeBooks(folder: string, { all, report }: WriteOptions): Promise<void> {
  const dictionaries = await loadWithBooks(folder);
  const lengths = dictionaries.flatMap(({ id, lexicons }) =>
    lexicons.map((lexicon) => ({ id, lexicon })),
  );
  lengths.forEach(({ id, lexicon }, done) => {
    const name = `[${done + 1}/${lengths.length}] ${id}, length ${lexicon.length}`;
    const saved = all ? null : findBook(folder, lexicon);
    const { par, book } = saved ?? solveLexicon(lexicon, (step) => report(`${name}: ${step}`));
    if (saved === null) saveBook(folder, lexicon, book);
    report(`${name}: par ${par}, ${saved ? "up to date" : `${book.length} bytes`}`);
  });
  removeOtherBooks(
    folder,
    lengths.map(({ lexicon }) => lexicon),
  );

  const daily = dictionaries.find(({ id }) => id === DAILY_DICTIONARY)?.lexicons;
  if (daily && (all || dailyBoards(folder, daily)?.some(([, par]) => par === null))) {
    report("Daily puzzles: choosing");
    const boards = findPuzzles(daily);
    saveDailyBoards(folder, daily, boards);
    report(`Daily puzzles: ${boards.length} boards`);
  }
}

function removeOtherBooks(folder: string, lexicons: readonly Lexicon[]): void {
  const books = booksFolder(folder);
  const wanted = new Set(lexicons.map((lexicon) => bookPath(folder, lexicon)));
  for (const name of existsSync(books) ? readdirSync(books) : []) {
    if (BOOK_NAME.test(name) && !wanted.has(join(books, name))) rmSync(join(books, name));
  }
}
