/** A board in mid-game. Its opening is all hits, so no life is lost yet. */
export interface DailyPuzzle {
  readonly length: number;
  /** The opening's letters, in order of play. */
  readonly guessed: string;
  readonly pattern: string;
  /** Null if the words of this length were edited after the puzzle was proven. */
  readonly par: number | null;
}

/** Each puzzle's pattern and par, in the order of their days. Never empty. */
export type DailyBoards = readonly (readonly [pattern: string, par: number | null])[];

/** The puzzle of a day, counted from 1970-01-01. The boards come round in a cycle. */
export function dailyPuzzle(boards: DailyBoards, day: number): DailyPuzzle {
  const [pattern, par] = boards[((day % boards.length) + boards.length) % boards.length];
  const guessed = [...new Set(pattern.replaceAll("_", ""))].join("");
  return { length: pattern.length, guessed, pattern, par };
}
