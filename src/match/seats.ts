import { fair } from "../players/fair.ts";
import { frequency } from "../players/frequency.ts";
import { greedy } from "../players/greedy.ts";
import { inventor } from "../players/inventor.ts";
import { novice } from "../players/novice.ts";
import { perfectGuesser } from "../players/perfect-guesser.ts";
import { perfectHangman } from "../players/perfect-hangman.ts";
import type { Guesser, Hangman } from "../players/player.ts";
import { sly } from "../players/sly.ts";
import { tricky } from "../players/tricky.ts";
import type { GuesserName, HangmanName } from "./names.ts";

export type ComputerHangman = Exclude<HangmanName, "human">;
export type ComputerGuesser = Exclude<GuesserName, "human">;

export const hangmen: Readonly<Record<ComputerHangman, Hangman>> = {
  fair,
  tricky,
  greedy,
  sly,
  inventor,
  perfect: perfectHangman,
};

export const guessers: Readonly<Record<ComputerGuesser, Guesser>> = {
  novice,
  frequency,
  perfect: perfectGuesser,
};
