/**
 * How often one letter follows another in a dictionary: `pairs[before][after]`, by index in the
 * alphabet. An extra last row and column stand for the start and end of a word.
 */
export type LetterPairs = readonly (readonly number[])[];

export function countLetterPairs(words: Iterable<string>, alphabet: string): LetterPairs {
  const edge = alphabet.length;
  const pairs = Array.from({ length: edge + 1 }, () => new Array<number>(edge + 1).fill(0));
  for (const word of words) {
    let before = edge;
    for (const letter of word) {
      const after = alphabet.indexOf(letter);
      pairs[before][after]++;
      before = after;
    }
    pairs[before][edge]++;
  }
  return pairs;
}
