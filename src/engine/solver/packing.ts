import type { Lexicon } from "../lexicon/lexicon.ts";
import type { Letters, Words } from "./position.ts";

/** How much a word has in common with the others: the sum of its letters' counts. */
function overlap(letters: Letters, counts: readonly number[]): number {
  let sum = 0;
  for (let rest = letters; rest !== 0; rest &= rest - 1) {
    sum += counts[31 - Math.clz32(rest & -rest)];
  }
  return sum;
}

/**
 * A packing is a set of words that share no `open` letter, like BILL, FILL and HILL. If they agree
 * on all other letters, a guess rules out at most one of them, so m words force m - 1 misses. The
 * largest packing is hard to find, so this greedily takes the word with the least overlap.
 */
export function findPacking(
  { letterSets }: Lexicon,
  words: Words,
  open: Letters,
  counts: readonly number[],
): number[] {
  const rest = words.slice();
  const overlaps: number[] = [];
  let least = 0;
  for (let at = 0; at < rest.length; at++) {
    overlaps.push(overlap(letterSets[rest[at]] & open, counts));
    if (overlaps[at] < overlaps[least]) least = at;
  }
  const packing: number[] = [];
  for (let size = rest.length; size > 0; ) {
    const chosen = rest[least];
    const taken = letterSets[chosen] & open;
    packing.push(chosen);
    let kept = 0;
    least = 0;
    for (let at = 0; at < size; at++) {
      const word = rest[at];
      if ((letterSets[word] & taken) !== 0 || word === chosen) continue;
      rest[kept] = word;
      overlaps[kept] = overlaps[at];
      if (overlaps[kept] < overlaps[least]) least = kept;
      kept++;
    }
    size = kept;
  }
  return packing;
}
