import type { ComputerGuesser, ComputerHangman } from "../rules/names.ts";
import { fair } from "./fair.ts";
import { frequency } from "./frequency.ts";
import { greedy } from "./greedy.ts";
import { inventor } from "./inventor.ts";
import { novice } from "./novice.ts";
import { perfectGuesser } from "./perfect-guesser.ts";
import { perfectHangman } from "./perfect-hangman.ts";
import type { GuesserStrategy, HangmanStrategy } from "./player.ts";
import { sly } from "./sly.ts";
import { tricky } from "./tricky.ts";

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
