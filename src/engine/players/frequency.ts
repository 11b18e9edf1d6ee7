import { bestLetter, likeliestToFit } from "./likely-letters.ts";
import type { Guesser } from "./player.ts";

/** Guesses the unused letter that the most candidates have. */
export const frequency: Guesser = (table) => {
  const { board, candidates } = table;
  if (candidates.size === 0) return likeliestToFit(table);
  const counts = candidates.letterCounts();
  return bestLetter(board, (letter) => counts[candidates.lexicon.alphabet.indexOf(letter)] ?? 0);
};
