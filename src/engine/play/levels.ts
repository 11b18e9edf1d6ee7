import type { HangmanName } from "../rules/names.ts";

export interface Level {
  readonly level: number;
  readonly name: string;
  readonly hangman: HangmanName;
  /** The word's length is drawn from this range. */
  readonly shortest: number;
  readonly longest: number;
  /** Null means par + 1. */
  readonly lives: number | null;
  /** Null means the default dictionary. */
  readonly dictionary: string | null;
}

type Settings = Omit<Level, "level">;

/** Tuned with `npm run levels`. */
const SETTINGS: readonly Settings[] = [
  { name: "Gentle", hangman: "fair", shortest: 4, longest: 6, lives: 12, dictionary: "everyday" },
  { name: "Honest", hangman: "fair", shortest: 5, longest: 7, lives: 8, dictionary: null },
  { name: "Sly", hangman: "sly", shortest: 5, longest: 8, lives: 11, dictionary: null },
  { name: "Ruthless", hangman: "sly", shortest: 5, longest: 9, lives: 6, dictionary: null },
  { name: "Perfect", hangman: "perfect", shortest: 6, longest: 10, lives: null, dictionary: null },
];

export const LEVELS: readonly Level[] = SETTINGS.map((each, at) => ({ level: at + 1, ...each }));
export const DEFAULT_LEVEL = 3;

/** The default where every guess costs a life, as a level's lives count misses only. */
export const CLASSIC_LIVES = 15;
/** Stands in for par + 1 where par is not proven. */
export const LIVES_WITHOUT_PAR = 12;
/** The default for a class list. */
export const LIST_LIVES = 10;
