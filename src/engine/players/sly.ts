import type { Family } from "../lexicon/word-set.ts";
import { pickWeighted } from "../rules/random.ts";
import { cheat } from "./cheat.ts";

// Tuned with `npm run levels`: raising either forces more misses and ends on fewer different words.
const SIZE_EXPONENT = 1.5;
const MISS_BONUS = 4;

/** Weighed by familiarity, not bare size, so that it hides among words that people know. */
const weight = ({ familiarity, places }: Family): number =>
  familiarity ** SIZE_EXPONENT * (places === 0 ? MISS_BONUS : 1);

/** Draws a family by lot, loaded towards large ones and misses, so no two games run alike. */
export const sly = cheat(({ families, random }) => pickWeighted(families, weight, random));
