import type { Family } from "../lexicon/word-set.ts";
import { pickWeighted } from "../rules/random.ts";
import { cheat } from "./cheat.ts";

// Tuned with `npm run levels`: raising either forces more misses and ends on fewer different words.
const SIZE_EXPONENT = 1.5;
const MISS_BONUS = 4;

/** Uses familiarity rather than size, so that games end on words that people know. */
const weight = ({ familiarity, places }: Family): number =>
  familiarity ** SIZE_EXPONENT * (places === 0 ? MISS_BONUS : 1);

/** Picks a family at random, favouring large ones and misses, so that games vary. */
export const sly = cheat(({ families, random }) => pickWeighted(families, weight, random));
