import type { Budget } from "./budget.ts";
import { type Letters, lettersIn, type Words } from "./position.ts";
import type { Search } from "./search.ts";

/** Whether some word is left after "miss" is answered to any `misses` of the `open` letters. */
export function isSturdy(search: Search, words: Words, open: Letters, misses: number): boolean {
  const { letterSets } = search.lexicon;
  const sets = [...new Set(words.map((word) => letterSets[word] & open))];
  // A word with no open letter is already spelled out in full, so it forces no miss.
  if (sets.includes(0)) return misses === 0;
  sets.sort((a, b) => lettersIn(a).length - lettersIn(b).length);
  return !canRuleOut(sets, misses, search.budget);
}

/** Whether `choices` letters are enough to include one from every set (the hitting set problem). */
function canRuleOut(sets: readonly Letters[], choices: number, budget: Budget): boolean {
  if (sets.length === 0) return true;
  budget.spend(sets.length);
  // Sets with no letter in common need a choice each.
  let taken = 0;
  let disjoint = 0;
  for (const set of sets) {
    if (set === 0) return false;
    if ((set & taken) !== 0) continue;
    taken |= set;
    disjoint++;
  }
  if (disjoint > choices) return false;

  // Some letter of the first set must be chosen. One that has failed need not be tried again.
  let failed = 0;
  for (const letter of lettersIn(sets[0])) {
    const rest = sets.filter((set) => (set & (1 << letter)) === 0).map((set) => set & ~failed);
    if (canRuleOut(rest, choices - 1, budget)) return true;
    failed |= 1 << letter;
  }
  return false;
}
