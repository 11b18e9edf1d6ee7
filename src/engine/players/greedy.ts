import { type Family, positionsIn } from "../lexicon/word-set.ts";
import { cheat } from "./cheat.ts";

const lettersShown = ({ places }: Family): number => positionsIn(places).length;

const byPreference = (a: Family, b: Family): number =>
  b.size - a.size || lettersShown(a) - lettersShown(b) || a.first - b.first;

/** Keeps as many words as it can. */
export const greedy = cheat(({ families }) =>
  families.reduce((best, family) => (byPreference(family, best) < 0 ? family : best)),
);
