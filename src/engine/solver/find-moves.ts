/** Chooses and solves the positions that the guesser's book must hold. */
import type { Lexicon } from "../lexicon/lexicon.ts";
import { pickWeighted, type Random, randomFrom } from "../rules/random.ts";
import type { BestMove } from "./book.ts";
import {
  allWords,
  countLetters,
  dividingLetters,
  keyOf,
  lettersIn,
  placesOfLetter,
  split,
  type Words,
} from "./position.ts";
import { Search } from "./search.ts";
import { type Proof, securedAnswers } from "./witness.ts";

export interface MovePlan {
  /** What a request may spend. A position that needs more goes in the book. */
  readonly onlineWork: number;
  /** How many games to simulate. Their positions are added until the book has `maxMoves`. */
  readonly games: number;
  readonly maxMoves: number;
}

/**
 * The moves for best play from the blank board, then for positions that people are likely to reach.
 * Best play from any of these meets only positions that are in the book or quick to search.
 */
export function findMoves(search: Search, proof: Proof, plan: MovePlan): Map<number, BestMove> {
  const { lexicon } = search;
  const moves = new Map<number, BestMove>();
  const covered = new Set<number>();

  function cover(words: Words): void {
    if (words.length < 2) return;
    const key = keyOf(lexicon, words);
    if (covered.has(key)) return;
    covered.add(key);
    const online = new Search(lexicon, plan.onlineWork);
    const quick = online.attempt(() => online.bestMove(words));
    search.budget.spend(plan.onlineWork - online.budget.left);
    const move = quick ?? search.bestMove(words);
    if (quick === null) moves.set(key, move);
    const { miss, hits } = split(lexicon, words, move.letter);
    for (const family of [miss, ...hits]) cover(family);
  }

  const all = allWords(lexicon);
  cover(all);
  const random = randomFrom(0, "games");
  for (let game = 0; game < plan.games && moves.size < plan.maxMoves; game++) {
    // In half the games the hangman follows the proof, which leads to the same few hard positions.
    imagineGame(lexicon, all, game % 2 === 0 ? proof : [], random).forEach(cover);
  }
  return moves;
}

/** The positions of one simulated game: a guesser who favours common letters, against a cheat. */
function imagineGame(lexicon: Lexicon, start: Words, proof: Proof, random: Random): Words[] {
  const positions: Words[] = [];
  let guessed = 0;
  for (let words = start; words.length > 1; ) {
    positions.push(words);
    const dividing = dividingLetters(lexicon, words);
    const counts = countLetters(lexicon, words, dividing);
    const letter = pickWeighted(lettersIn(dividing), (each) => counts[each] ** 3, random);
    const { miss, hits } = split(lexicon, words, letter);
    const { places } = securedAnswers(lexicon, proof, { guessed, word: words[0] }, letter);
    const families = miss.length > 0 ? [miss, ...hits] : hits;
    const secured = families.filter(([word]) =>
      places.includes(placesOfLetter(lexicon, word, letter)),
    );
    const choices = secured.length > 0 ? secured : families;
    words = pickWeighted(choices, ({ length }) => length ** 2, random);
    guessed |= 1 << letter;
  }
  return positions;
}
