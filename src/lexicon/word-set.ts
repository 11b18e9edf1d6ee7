import { BLANK, type Board } from "../game/board.ts";
import { type Lexicon, wordAt } from "./lexicon.ts";

/** The words of a set that have one letter in exactly the same places. */
export interface Family {
  /** A bit for each place. 0 for the miss family. */
  readonly places: number;
  readonly size: number;
  /** The sum of its words' `familiarity`. */
  readonly familiarity: number;
  /** Its alphabetically first word, as an index into the lexicon. */
  readonly first: number;
}

const FAMILIARITY_BY_TIER = Uint8Array.of(0, 32, 16, 4, 2, 1, 1, 1, 1, 1);

/** A rough weight for how likely people are to know a word. */
export function familiarity(lexicon: Lexicon, word: number): number {
  return FAMILIARITY_BY_TIER[lexicon.tiers[word]];
}

export function placesOf(positions: readonly number[]): number {
  return positions.reduce((places, position) => places | (1 << position), 0);
}

export function positionsIn(places: number): number[] {
  const positions: number[] = [];
  for (let at = 0; places >>> at !== 0; at++) if ((places >>> at) & 1) positions.push(at);
  return positions;
}

/** Some of a lexicon's words, in alphabetical order. Immutable. */
export class WordSet {
  readonly lexicon: Lexicon;
  /** Ascending indexes into the lexicon. */
  readonly members: Int32Array;

  constructor(lexicon: Lexicon, members: Int32Array) {
    this.lexicon = lexicon;
    this.members = members;
  }

  static all(lexicon: Lexicon): WordSet {
    const members = new Int32Array(lexicon.size);
    for (let word = 0; word < members.length; word++) members[word] = word;
    return new WordSet(lexicon, members);
  }

  /** The candidates: the words that fit the pattern and every answer so far. */
  static fitting(lexicon: Lexicon, board: Board): WordSet {
    const { alphabet, letterSets, size } = lexicon;
    const showsOnlyItsLetters = [...board.pattern].every(
      (place) => place === BLANK || alphabet.includes(place),
    );
    if (board.pattern.length !== lexicon.length || !showsOnlyItsLetters) {
      return new WordSet(lexicon, new Int32Array());
    }
    const { settled, present } = settledLetters(alphabet, board);
    const members = new Int32Array(size);
    let count = 0;
    for (let word = 0; word < size; word++) {
      if ((letterSets[word] & settled) === present) members[count++] = word;
    }
    return board.guesses
      .filter(({ positions }) => positions.length > 0)
      .reduce(
        (set, { letter, positions }) => set.family(letter, placesOf(positions)),
        new WordSet(lexicon, members.subarray(0, count)),
      );
  }

  get size(): number {
    return this.members.length;
  }

  words(offset = 0, limit = this.size): string[] {
    const page = this.members.subarray(offset, offset + limit);
    return Array.from(page, (word) => wordAt(this.lexicon, word));
  }

  /** How a guess would split this set. The miss family, if there is one, comes first. */
  families(letter: string): Family[] {
    const { lexicon, members } = this;
    const index = lexicon.alphabet.indexOf(letter);
    // A letter that the lexicon lacks puts every word in the miss family.
    const ids = lexicon.familyIds[index] ?? new Uint8Array(lexicon.size);
    const placesById = lexicon.familyPlaces[index] ?? Int32Array.of(0);
    const sizes = new Int32Array(placesById.length);
    const weights = new Int32Array(placesById.length);
    const firsts = new Int32Array(placesById.length);
    for (let at = members.length - 1; at >= 0; at--) {
      const word = members[at];
      const id = ids[word];
      sizes[id]++;
      weights[id] += familiarity(lexicon, word);
      firsts[id] = word;
    }
    const families: Family[] = [];
    placesById.forEach((places, id) => {
      if (sizes[id] === 0) return;
      families.push({ places, size: sizes[id], familiarity: weights[id], first: firsts[id] });
    });
    return families;
  }

  /** The words that have `letter` in exactly these places. */
  family(letter: string, places: number): WordSet {
    const { lexicon, members } = this;
    const index = lexicon.alphabet.indexOf(letter);
    if (index < 0) return places === 0 ? this : new WordSet(lexicon, new Int32Array());
    const ids = lexicon.familyIds[index];
    const id = lexicon.familyPlaces[index].indexOf(places);
    const kept = new Int32Array(members.length);
    let count = 0;
    for (let at = 0; at < members.length; at++) {
      if (ids[members[at]] === id) kept[count++] = members[at];
    }
    return new WordSet(lexicon, kept.subarray(0, count));
  }

  /** For each letter of the lexicon's alphabet, how many of these words have it. */
  letterCounts(): Int32Array {
    const { lexicon, members } = this;
    const counts = new Int32Array(lexicon.alphabet.length);
    for (let at = 0; at < members.length; at++) {
      for (let rest = lexicon.letterSets[members[at]]; rest !== 0; rest &= rest - 1) {
        counts[31 - Math.clz32(rest & -rest)]++;
      }
    }
    return counts;
  }
}

/** The letters whose presence is known, and those of them that are present, a bit for each. */
function settledLetters(alphabet: string, board: Board): { settled: number; present: number } {
  let settled = 0;
  let present = 0;
  for (let index = 0; index < alphabet.length; index++) {
    // A letter added to the list since the game began could never be guessed in it.
    if (!board.alphabet.includes(alphabet[index])) settled |= 1 << index;
  }
  for (const { letter, positions } of board.guesses) {
    const index = alphabet.indexOf(letter);
    if (index < 0) continue;
    settled |= 1 << index;
    if (positions.length > 0) present |= 1 << index;
  }
  return { settled, present };
}
