import type { DailyPuzzle } from "../analysis/daily.ts";
import { boardOf } from "../game/board.ts";
import { Refusal } from "../game/errors.ts";
import { newRound } from "../game/round.ts";
import { dictionaryKey } from "../lexicon/catalogue.ts";
import type { Library } from "../lexicon/library.ts";
import { type Game, tableOf } from "./game.ts";
import { LEVELS, LIVES_WITHOUT_PAR } from "./levels.ts";
import { hangmen } from "./seats.ts";

export const DAILY_DICTIONARY = "standard";
export const DAILY_PATH = "data/daily.json";

export async function startDailyGame(
  { pattern, guessed, par }: DailyPuzzle,
  day: number,
  library: Library,
  salt: number,
): Promise<Game> {
  const dictionary = library.require(DAILY_DICTIONARY, "not-found");
  const { alphabet } = dictionary;
  const shelf = await library.shelf(dictionary, pattern.length);
  const table = tableOf(boardOf(pattern, guessed, alphabet), shelf);
  if (table.candidates.size === 0) {
    throw new Refusal(
      "not-found",
      "That puzzle's words have left the dictionary. Try another day.",
    );
  }
  const word = hangmen.perfect.open(table, salt);
  const lives = par === null ? LIVES_WITHOUT_PAR : par + 1;
  return {
    round: { ...newRound({ alphabet, word, lives, charge: "miss" }), guessed },
    hangman: "perfect",
    guesser: "human",
    level: LEVELS.length,
    dictionaryKey: dictionaryKey(dictionary.id),
    salt,
    spelling: null,
    clue: null,
    daily: { day, given: guessed.length, par },
  };
}
