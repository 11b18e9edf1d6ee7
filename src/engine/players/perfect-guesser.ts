import { wordAt } from "../lexicon/lexicon.ts";
import type { WordSet } from "../lexicon/word-set.ts";
import { BLANK } from "../rules/board.ts";
import { type BestMove, findMove, readBook } from "../solver/book.ts";
import { ONLINE_WORK } from "../solver/budget.ts";
import { keyOf } from "../solver/position.ts";
import { Search } from "../solver/search.ts";
import { frequency } from "./likely-letters.ts";
import type { GuesserStrategy, Situation } from "./player.ts";

/** A search costs at least this much per word, so skip it if the budget is smaller. */
const LEAST_WORK_PER_WORD = 4;

export interface Advice {
  readonly letter: string;
  /** The position's par if the letter is proven best, and otherwise null. */
  readonly par: number | null;
}

export function bookedMove({ lexicon, members }: WordSet): BestMove | null {
  const book = readBook(lexicon);
  return book === null || members.length < 2 ? null : findMove(book, keyOf(lexicon, members));
}

function searchedMove({ members, size }: WordSet, search: Search): BestMove | null {
  return search.attempt(() => {
    search.budget.require(LEAST_WORK_PER_WORD * size);
    return search.bestMove(Array.from(members));
  });
}

/** The book's letter, or else the search's, or else the one that the most candidates have. */
export function advise(
  situation: Situation,
  search = new Search(situation.candidates.lexicon, ONLINE_WORK),
): Advice {
  const { board, candidates } = situation;
  const { lexicon, members, size } = candidates;
  const wanted = size === 1 && wordAt(lexicon, members[0])[board.pattern.indexOf(BLANK)];
  if (wanted) return { letter: wanted, par: 0 };
  const move = size < 2 ? null : (bookedMove(candidates) ?? searchedMove(candidates, search));
  if (move === null) return { letter: frequency(situation), par: null };
  return { letter: lexicon.alphabet[move.letter], par: move.par };
}

/** Never misses more than par, provided that the word is listed and its lexicon has a book. */
export const perfectGuesser: GuesserStrategy = (situation) => advise(situation).letter;
