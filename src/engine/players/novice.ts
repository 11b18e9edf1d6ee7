import { letterUses, topLetter } from "./likely-letters.ts";
import type { GuesserStrategy } from "./player.ts";

/** Guesses letters in order of how common they are in the dictionary. It knows no words. */
export const novice: GuesserStrategy = ({ board, letterStats }) =>
  topLetter(board, (letter) => letterUses(letterStats, letter));
