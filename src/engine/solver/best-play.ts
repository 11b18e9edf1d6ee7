/** The best guess and the best answers in a position, found by search. */
import type { BestMove } from "./book.ts";
import { dividingLetters, placesOfLetter, split, type Words } from "./position.ts";
import type { Search } from "./search.ts";
import type { Answers } from "./witness.ts";

/** `words` must hold at least two words. */
export function bestMove(search: Search, words: Words): BestMove {
  const par = search.par(words);
  return { letter: search.bestLetter(words, par, dividingLetters(search.lexicon, words)), par };
}

/** All the answers to a guess that force the most misses. */
export function bestAnswers(search: Search, words: Words, letter: number): Answers {
  search.budget.spend(words.length);
  const { miss, hits } = split(search.lexicon, words, letter);
  let places = miss.length > 0 ? [0] : [];
  let misses = miss.length > 0 ? 1 + search.par(miss) : 0;
  for (const family of hits) {
    if (search.canFinish(family, misses - 1)) continue;
    const par = search.par(family, misses);
    if (par > misses) [places, misses] = [[], par];
    places.push(placesOfLetter(search.lexicon, family[0], letter));
  }
  return { places, misses };
}
