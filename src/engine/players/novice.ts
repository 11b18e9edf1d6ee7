import { letterUses, topLetter } from "./likely-letters.ts";
import type { GuesserStrategy } from "./player.ts";

/** Goes down the language's letters from the commonest. It knows no words. */
export const novice: GuesserStrategy = ({ board, letterStats }) =>
  topLetter(board, (letter) => letterUses(letterStats, letter));
