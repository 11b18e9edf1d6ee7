import { bestLetter, letterUses } from "./likely-letters.ts";
import type { Guesser } from "./player.ts";

/** Goes down the language's letters from the commonest. It knows no words. */
export const novice: Guesser = ({ board, language }) =>
  bestLetter(board, (letter) => letterUses(language, letter));
