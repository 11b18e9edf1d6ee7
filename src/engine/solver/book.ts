/**
 * A book holds the solver's results for one lexicon, as 32-bit numbers: a header, the guesser's
 * moves sorted by key for binary search, then the hangman's proof. It is read in place.
 */
import type { Lexicon } from "../lexicon/lexicon.ts";
import { positionKey } from "./position.ts";
import type { Proof } from "./witness.ts";

/** "THB1". */
const MAGIC = 0x31424854;
const HEADER_FIELDS = 5;
/** A move is two numbers: (first word, letter, par) packed into one, then its dividing letters. */
const MOVE_FIELDS = 2;
const FIELD_BITS = 5;
const FIELD_MASK = 2 ** FIELD_BITS - 1;

/** A position's par, and a guess that keeps the guesser within it. */
export interface BestMove {
  readonly letter: number;
  readonly par: number;
}

export interface Book {
  readonly par: number;
  readonly moves: Int32Array;
  readonly proof: Proof;
}

export interface BookContent extends Omit<Book, "moves"> {
  /** By `positionKey`. */
  readonly moves: ReadonlyMap<number, BestMove>;
}

export function writeBook(lexicon: Lexicon, { par, moves, proof }: BookContent): Uint8Array {
  const header = [MAGIC, lexicon.size, par, moves.size, proof.length];
  const packed = [...moves].sort(([a], [b]) => a - b).flatMap(([key, move]) => packMove(key, move));
  return new Uint8Array(Int32Array.from([...header, ...packed, ...Array.from(proof)]).buffer);
}

function packMove(key: number, { letter, par }: BestMove): number[] {
  const firstWord = Math.floor(key / 2 ** 32);
  return [(((firstWord << FIELD_BITS) | letter) << FIELD_BITS) | par, key | 0];
}

/** The lexicon's book. Null if it has none, or one of the wrong shape. */
export function readBook({ book, size }: Pick<Lexicon, "book" | "size">): Book | null {
  if (book.length < HEADER_FIELDS * 4 || book.length % 4 !== 0) return null;
  const { buffer, byteOffset } = book.byteOffset % 4 === 0 ? book : new Uint8Array(book);
  const numbers = new Int32Array(buffer, byteOffset, book.length / 4);
  const [magic, words, par, moveCount, proofLength] = numbers;
  const movesEnd = HEADER_FIELDS + moveCount * MOVE_FIELDS;
  const isValid =
    magic === MAGIC &&
    words === size &&
    par === (par & FIELD_MASK) &&
    moveCount >= 0 &&
    proofLength >= 0 &&
    movesEnd + proofLength === numbers.length;
  if (!isValid) return null;
  return {
    par,
    moves: numbers.subarray(HEADER_FIELDS, movesEnd),
    proof: numbers.subarray(movesEnd),
  };
}

export function findMove({ moves }: Book, key: number): BestMove | null {
  let low = 0;
  let high = moves.length / MOVE_FIELDS;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const packed = moves[middle * MOVE_FIELDS];
    const dividing = moves[middle * MOVE_FIELDS + 1];
    const found = positionKey(packed >>> (2 * FIELD_BITS), dividing);
    if (found === key) {
      const letter = (packed >>> FIELD_BITS) & FIELD_MASK;
      // A guessed letter never divides, so this stops a damaged book from repeating a guess.
      return (dividing >>> letter) & 1 ? { letter, par: packed & FIELD_MASK } : null;
    }
    if (found < key) low = middle + 1;
    else high = middle;
  }
  return null;
}
