import type { Lexicon } from "./lexicon.ts";

const FAMILIARITY_BY_TIER = Uint8Array.of(0, 32, 16, 4, 2, 1, 1, 1, 1, 1);

/** A rough weight for how likely people are to know a word. */
export function familiarity({ tiers }: Pick<Lexicon, "tiers">, word: number): number {
  return FAMILIARITY_BY_TIER[tiers[word]];
}

/** A tally has three numbers for each family id: its size, its familiarity and its first word. */
export const TALLY_WIDTH = 3;

/** Adds `members` to a tally of zeros. */
export function tallyFamilies(
  tally: Int32Array,
  members: Int32Array,
  ids: Uint8Array | Uint16Array,
  tiers: Uint8Array,
): Int32Array {
  for (let at = members.length - 1; at >= 0; at--) {
    const word = members[at];
    const row = ids[word] * TALLY_WIDTH;
    tally[row]++;
    tally[row + 1] += FAMILIARITY_BY_TIER[tiers[word]];
    tally[row + 2] = word;
  }
  return tally;
}
