import type { ComputerGuesser, ComputerHangman } from "../rules/names.ts";
import { greedy, sly, tricky } from "./cheat.ts";
import { fair, inventor } from "./honest.ts";
import { frequency, novice } from "./likely-letters.ts";
import { perfectGuesser } from "./perfect-guesser.ts";
import { perfectHangman } from "./perfect-hangman.ts";
import type { GuesserStrategy, HangmanStrategy } from "./player.ts";

export const hangmen: Readonly<Record<ComputerHangman, HangmanStrategy>> = {
  fair,
  tricky,
  greedy,
  sly,
  inventor,
  perfect: perfectHangman,
};

export const guessers: Readonly<Record<ComputerGuesser, GuesserStrategy>> = {
  novice,
  frequency,
  perfect: perfectGuesser,
};
