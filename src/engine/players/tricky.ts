import { cheat } from "./cheat.ts";

/** Says "miss" whenever it can, and otherwise follows the alphabetically first candidate. */
export const tricky = cheat(({ families }) =>
  families[0].places === 0
    ? families[0]
    : families.reduce((best, family) => (family.first < best.first ? family : best)),
);
