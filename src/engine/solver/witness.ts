/**
 * A witness is a position with a floor: a number of misses that the hangman can force there. It
 * applies to any board on which all its words are still possible.
 *
 * A proof is a list of witnesses that back each other up: for any guess at one of them, some answer
 * leads to a witness whose floor is no lower, or one lower if the answer is a miss. A hangman that
 * always gives such an answer forces the whole floor, with no search and no memory.
 */
import type { Lexicon } from "../lexicon/lexicon.ts";
import { firstLetter, type Letters, placesOfLetter } from "./position.ts";

/** The position is all the words that agree with `word` on every letter but the `open` ones. */
export interface Witness {
  readonly word: number;
  readonly open: Letters;
  readonly floor: number;
  /**
   * Whether some word is left after any `floor` of the open letters miss. The hangman can then just
   * say "miss" that often, and the witness still applies after each, with its floor one lower.
   */
  readonly sturdy: boolean;
}

/** Two numbers for each witness: (word, sturdy, floor) packed into one, then its open letters. */
export type Proof = ArrayLike<number>;

const FLOOR_MASK = 0b11111;
const STURDY = 0b100000;
const WORD_SHIFT = 6;

export function addWitness(proof: number[], { word, open, floor, sturdy }: Witness): void {
  proof.push((word << WORD_SHIFT) | (sturdy ? STURDY : 0) | floor, open);
}

function witnessAt(proof: Proof, at: number): Witness {
  const packed = proof[at];
  const sturdy = (packed & STURDY) !== 0;
  return { word: packed >>> WORD_SHIFT, open: proof[at + 1], floor: packed & FLOOR_MASK, sturdy };
}

export function witnessesOf(proof: Proof): Witness[] {
  return Array.from({ length: proof.length / 2 }, (_, index) => witnessAt(proof, 2 * index));
}

/** A board as indexes into a lexicon: the letters guessed, and any word that fits the answers. */
export interface IndexedBoard {
  readonly guessed: Letters;
  readonly word: number;
}

/** Equally strong answers to one guess. Each is a bit set of the letter's places, 0 for a miss. */
export interface Answers {
  readonly places: readonly number[];
  /** The misses that each answer forces from here on, counting itself if it is a miss. */
  readonly misses: number;
}

/** The witnesses that force the most misses once `letter` is guessed. There may be none. */
export function strongestWitnesses(
  lexicon: Lexicon,
  proof: Proof,
  board: IndexedBoard,
  letter: number,
): { witnesses: Witness[]; misses: number } {
  const { letterSets } = lexicon;
  const guess = 1 << letter;
  const hits = letterSets[board.word] & board.guessed;
  const missed = (board.guessed & ~hits) | guess;
  let witnesses: Witness[] = [];
  let misses = 0;
  for (let at = 0; at < proof.length; at += 2) {
    const packed = proof[at];
    const open = proof[at + 1];
    let openMissed = open & missed;
    if (openMissed !== 0 && (packed & STURDY) === 0) continue;
    const word = packed >>> WORD_SHIFT;
    const shown = letterSets[word] & ~open;
    if ((shown & board.guessed) !== hits) continue;
    let floor = packed & FLOOR_MASK;
    for (; openMissed !== 0; openMissed &= openMissed - 1) floor--;
    const secured = (shown & guess) === 0 ? floor + 1 : floor;
    if (floor < 0 || secured < misses || !agree(lexicon, word, board.word, hits)) continue;
    if (secured > misses) [witnesses, misses] = [[], secured];
    witnesses.push(witnessAt(proof, at));
  }
  return { witnesses, misses };
}

/** The answers that the strongest witnesses give. */
export function securedAnswers(
  lexicon: Lexicon,
  proof: Proof,
  board: IndexedBoard,
  letter: number,
): Answers {
  const { witnesses, misses } = strongestWitnesses(lexicon, proof, board, letter);
  const places = witnesses.map(({ word, open }) =>
    (open >>> letter) & 1 ? 0 : placesOfLetter(lexicon, word, letter),
  );
  return { places: [...new Set(places)], misses };
}

function agree({ familyIds }: Lexicon, word: number, other: number, letters: Letters): boolean {
  for (let rest = letters; rest !== 0; rest &= rest - 1) {
    const ids = familyIds[firstLetter(rest)];
    if (ids[word] !== ids[other]) return false;
  }
  return true;
}
