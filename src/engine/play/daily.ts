import type { Lexicon } from "../lexicon/lexicon.ts";
import { WordSet } from "../lexicon/word-set.ts";
import { BLANK, boardOf } from "../rules/board.ts";

/** A board in mid-game. Its opening is all hits, so no life is lost yet. */
export interface DailyPuzzle {
  readonly length: number;
  /** The opening's letters, in order of play. */
  readonly guessed: string;
  readonly pattern: string;
  /** Null if the words of this length were edited after the puzzle was proven. */
  readonly par: number | null;
}

export type DailyBoard = readonly [pattern: string, par: number | null];

/** In the order of their days. Never empty. */
export type DailyBoards = readonly DailyBoard[];

const openingOf = (pattern: string): string => [...new Set(pattern.replaceAll(BLANK, ""))].join("");

/** The puzzle of a day, counted from 1970-01-01. The boards come round in a cycle. */
export function dailyPuzzle(boards: DailyBoards, day: number): DailyPuzzle {
  const [pattern, par] = boards[((day % boards.length) + boards.length) % boards.length];
  return { length: pattern.length, guessed: openingOf(pattern), pattern, par };
}

/** The words that fit a puzzle as it opens. */
export function puzzleWords(lexicon: Lexicon, pattern: string): WordSet {
  return WordSet.fitting(lexicon, boardOf(pattern, openingOf(pattern), lexicon.alphabet));
}
