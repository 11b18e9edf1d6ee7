import { dictionaryKey } from "../lexicon/catalogue.ts";
import type { Dictionaries } from "../lexicon/dictionaries.ts";
import { hangmen } from "../players/by-name.ts";
import { boardOf } from "../rules/board.ts";
import { Refusal } from "../rules/refusal.ts";
import { newRound } from "../rules/round.ts";
import type { DailyPuzzle } from "./daily.ts";
import { type Game, situationOf } from "./game.ts";
import { LEVELS, LIVES_WITHOUT_PAR } from "./levels.ts";

export const DAILY_DICTIONARY = "standard";
export const DAILY_PATH = "data/daily.json";

export async function startDailyGame(
  { pattern, guessed, par }: DailyPuzzle,
  day: number,
  dictionaries: Dictionaries,
  salt: number,
): Promise<Game> {
  const dictionary = dictionaries.require(DAILY_DICTIONARY, "not-found");
  const { alphabet } = dictionary;
  const vocabulary = await dictionaries.vocabulary(dictionary, pattern.length);
  const situation = situationOf(boardOf(pattern, guessed, alphabet), vocabulary);
  if (situation.candidates.size === 0) {
    throw new Refusal(
      "not-found",
      "That puzzle's words have left the dictionary. Try another day.",
    );
  }
  const word = hangmen.perfect.open(situation, salt);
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
