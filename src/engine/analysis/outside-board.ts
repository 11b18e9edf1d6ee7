import { fold } from "../rules/alphabet.ts";
import { BLANK, type Board, boardOf } from "../rules/board.ts";
import { MAX_WORD_LENGTH, MIN_WORD_LENGTH } from "../rules/limits.ts";
import { quote, Refusal } from "../rules/refusal.ts";

const refuse = (detail: string): Refusal => new Refusal("invalid-request", detail);

/** Reads the board of a game played somewhere else, such as `__Y__` with the misses `AEIOU`. */
export function readOutsideBoard(patternText: string, missText: string, alphabet: string): Board {
  const pattern = fold(patternText, alphabet)
    .replace(/\s/g, "")
    // A phone's keyboard turns three full stops into one character.
    .replaceAll("…", "...")
    .replace(/[.?*-]/g, BLANK);
  const misses = new Set(fold(missText, alphabet).replace(/[\s,]/g, ""));
  const hits = new Set(pattern.replaceAll(BLANK, ""));
  for (const letter of [...hits, ...misses]) {
    if (!alphabet.includes(letter)) {
      throw refuse(`${quote(letter)} is not one of ${alphabet}. Write ${BLANK} for a blank.`);
    }
    if (hits.has(letter) && misses.has(letter)) {
      throw refuse(`${letter} is both shown and missed, which no word allows. Take it out of one.`);
    }
  }
  if (pattern.length < MIN_WORD_LENGTH || pattern.length > MAX_WORD_LENGTH) {
    throw refuse(`A pattern has ${MIN_WORD_LENGTH} to ${MAX_WORD_LENGTH} places, such as __Y__.`);
  }
  if (!pattern.includes(BLANK))
    throw refuse(`Nothing is left to guess. Write ${BLANK} for a blank.`);
  if (hits.size + misses.size === alphabet.length) {
    throw refuse("Every letter is used, yet a blank is left. Check the misses.");
  }
  return boardOf(pattern, [...hits, ...misses].join(""), alphabet);
}
