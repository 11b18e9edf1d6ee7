import { likeliestToFit, topLetter } from "./likely-letters.ts";
import type { GuesserStrategy } from "./player.ts";

/** Guesses the unused letter that the most candidates have. */
export const frequency: GuesserStrategy = (situation) => {
  const { board, candidates } = situation;
  if (candidates.size === 0) return likeliestToFit(situation);
  const counts = candidates.letterCounts();
  return topLetter(board, (letter) => counts[candidates.lexicon.alphabet.indexOf(letter)] ?? 0);
};
