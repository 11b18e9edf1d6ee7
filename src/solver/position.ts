/** The solver's view of the game: a position is the words still possible, and nothing else. */
import type { Lexicon } from "../lexicon/lexicon.ts";

/** Ascending indexes into a lexicon. */
export type Words = readonly number[];

/** A bit for each letter of a lexicon's alphabet. */
export type Letters = number;

export const firstLetter = (letters: Letters): number => 31 - Math.clz32(letters & -letters);

export function lettersIn(letters: Letters): number[] {
  const list: number[] = [];
  for (let rest = letters; rest !== 0; rest &= rest - 1) list.push(firstLetter(rest));
  return list;
}

export interface Split {
  /** May be empty. */
  readonly miss: Words;
  /** Largest first. */
  readonly hits: readonly Words[];
}

export function split(lexicon: Lexicon, words: Words, letter: number): Split {
  const ids = lexicon.familyIds[letter];
  const miss: number[] = [];
  const byId = [miss];
  const hits: number[][] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    const family = byId[ids[word]];
    if (family !== undefined) {
      family.push(word);
    } else {
      byId[ids[word]] = [word];
      hits.push(byId[ids[word]]);
    }
  }
  return { miss, hits: hits.sort(largestFirst) };
}

const largestFirst = (a: Words, b: Words): number => b.length - a.length;

/** Whether any two of the words would answer this letter differently. */
export function divides(lexicon: Lexicon, words: Words, letter: number): boolean {
  const ids = lexicon.familyIds[letter];
  const id = ids[words[0]];
  for (let at = 1; at < words.length; at++) if (ids[words[at]] !== id) return true;
  return false;
}

/**
 * Names a position without any chance of a clash. Guesses keep just the words that agree on the
 * letters guessed, so one word and the letters that still divide the rest determine all of them.
 */
export const positionKey = (firstWord: number, dividing: Letters): number =>
  firstWord * 2 ** 32 + (dividing >>> 0);
