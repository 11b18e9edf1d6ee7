/**
 * How often each letter follows each other in a language: `pairs[before][after]`, by index in the
 * alphabet. One more row and column, the last, stand for the edge of a word.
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
