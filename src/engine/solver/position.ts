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

export const allWords = (lexicon: Lexicon): Words => [...lexicon.letterSets.keys()];

export interface Split {
  /** May be empty. */
  readonly miss: Words;
  /** Largest first. */
  readonly hits: readonly Words[];
}

const largestFirst = (a: Words, b: Words): number => b.length - a.length;

/** The families that a guess leaves the hangman to choose from. */
export function split(lexicon: Lexicon, words: Words, letter: number): Split {
  const ids = lexicon.familyIds[letter];
  const miss: number[] = [];
  const hits: number[][] = [];
  const byId = [miss];
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    const id = ids[word];
    if (byId[id] === undefined) {
      byId[id] = [word];
      hits.push(byId[id]);
    } else {
      byId[id].push(word);
    }
  }
  return { miss, hits: hits.length > 1 ? hits.sort(largestFirst) : hits };
}

/** Where a word has a letter, as in `Family.places`. */
export function placesOfLetter(lexicon: Lexicon, word: number, letter: number): number {
  return lexicon.familyPlaces[letter][lexicon.familyIds[letter][word]];
}

/** Whether any two of the words would answer this letter differently. */
export function divides(lexicon: Lexicon, words: ArrayLike<number>, letter: number): boolean {
  const ids = lexicon.familyIds[letter];
  const id = ids[words[0]];
  for (let at = 1; at < words.length; at++) if (ids[words[at]] !== id) return true;
  return false;
}

/** The letters that split these words. Any other guess is a sure hit or a sure miss. */
export function dividingLetters(lexicon: Lexicon, words: ArrayLike<number>): Letters {
  let dividing = 0;
  for (let letter = 0; letter < lexicon.alphabet.length; letter++) {
    if (divides(lexicon, words, letter)) dividing |= 1 << letter;
  }
  return dividing;
}

/**
 * A unique key for a position. Its words are exactly those that agree on the letters guessed, so
 * its first word and its dividing letters determine all the rest.
 */
export const positionKey = (firstWord: number, dividing: Letters): number =>
  firstWord * 2 ** 32 + (dividing >>> 0);

export function keyOf(lexicon: Lexicon, words: ArrayLike<number>): number {
  return positionKey(words[0], dividingLetters(lexicon, words));
}

/** For each of these letters, how many of the words have it. */
export function countLetters(lexicon: Lexicon, words: Words, letters: Letters): number[] {
  const { letterSets, alphabet } = lexicon;
  const counts = new Array<number>(alphabet.length).fill(0);
  for (let at = 0; at < words.length; at++) {
    for (let rest = letterSets[words[at]] & letters; rest !== 0; rest &= rest - 1) {
      counts[31 - Math.clz32(rest & -rest)]++;
    }
  }
  return counts;
}

/** The letter with the highest count. Ties go alphabetically. */
export function commonest(letters: Letters, counts: readonly number[]): number {
  let best = firstLetter(letters);
  for (let rest = letters; rest !== 0; rest &= rest - 1) {
    const letter = 31 - Math.clz32(rest & -rest);
    if (counts[letter] > counts[best]) best = letter;
  }
  return best;
}
