import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { DailyBoards } from "../analysis/daily.ts";
import { boardOf } from "../game/board.ts";
import { type Lexicon, wordAt } from "../lexicon/lexicon.ts";
import { WordSet } from "../lexicon/word-set.ts";
import { Search } from "../solver/search.ts";

export interface Solution {
  readonly par: number;
  readonly book: Uint8Array;
}

const QUICK_WORK = 1_000_000;

export function findBook(dictionaryFolder: string, lexicon: Lexicon): Solution | null {
  const hash = createHash("sha256").update(lexicon.alphabet).update(lexicon.letters).digest("hex");
  const path = join(dictionaryFolder, "books", `${lexicon.length}-${hash.slice(0, 16)}.bin`);
  if (!existsSync(path)) return null;
  const book = new Uint8Array(readFileSync(path));
  return { par: book[0], book };
}

export function quickBook(lexicon: Lexicon): Solution | null {
  const search = new Search(lexicon, QUICK_WORK);
  const par = search.attempt(() => search.par(Array.from(WordSet.all(lexicon).members)));
  return par === null ? null : { par, book: new Uint8Array() };
}

export function solveLexicon(lexicon: Lexicon, onProgress?: (step: string) => void): Solution {
  onProgress?.("par");
  const par = new Search(lexicon).par(Array.from(WordSet.all(lexicon).members));
  return { par, book: new Uint8Array() };
}

/** The daily puzzle's asset, for the lexicons of `standard`. Null if they make no puzzle. */
export function dailyBoards(
  _dictionaryFolder: string,
  lexicons: readonly Lexicon[],
): DailyBoards | null {
  const boards = new Map<string, number>();
  for (const lexicon of lexicons.filter(({ length }) => length >= 5 && length <= 7)) {
    for (let index = 0; index < lexicon.size; index += 10) {
      const word = wordAt(lexicon, index);
      const board = boardOf(word, [...new Set(word.slice(-3))].join(""), lexicon.alphabet);
      const { members } = WordSet.fitting(lexicon, board);
      if (members.length < 15 || members.length > 40) continue;
      boards.set(board.pattern, new Search(lexicon).par(Array.from(members)));
    }
  }
  return boards.size === 0 ? null : [...boards];
}
