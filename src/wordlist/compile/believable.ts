/** Checks that a made-up word could pass for a real one. */

/** A list's words, at the index of their length. */
export type WordsByLength = readonly (readonly string[] | undefined)[];

/** A real word with up to this many letters added or cut is still recognised. */
const NEAR_MISS = 3;
/** Almost any shorter string is part of some word, so a match that short does not count. */
const SHORTEST_NOTICED = 4;
/** Up to this length a language has only a few usual orders of vowels and consonants. */
const LONGEST_WITH_SHAPE = 5;
/** A shape (such as cvcc) is usual if it has this share of the commonest shape's words. */
const USUAL_SHARE = 0.2;

/** With no `vowels`, as in Hebrew, it refuses only a letter or pair three times in a row. */
export function sayableTest(
  vowels: string,
  sameLength: readonly string[],
): (word: string) => boolean {
  const tripled = /(..?)\1\1/;
  if (vowels === "") return (word) => !tripled.test(word);
  const shapeOf = (word: string): string => {
    let shape = "";
    for (const letter of word) shape += vowels.includes(letter) ? "v" : "c";
    return shape;
  };
  const short = sameLength.filter((word) => word.length <= LONGEST_WITH_SHAPE);
  const usual = usualAmong(short.map(shapeOf));
  return (word) => {
    const shape = shapeOf(word);
    const fits = usual.size > 0 ? usual.has(shape) : !/cccc|vvv/.test(shape);
    return fits && shape.includes("v") && !tripled.test(word);
  };
}

function usualAmong(shapes: readonly string[]): Set<string> {
  const counts = new Map<string, number>();
  for (const shape of shapes) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  const least = Math.max(...counts.values()) * USUAL_SHARE;
  return new Set([...counts].filter(([, count]) => count >= least).map(([shape]) => shape));
}

/** Detects a listed word with an end cut off (KANGAR) or added (EGREAT), which fools nobody. */
export function nearMissTest(
  byLength: WordsByLength,
  listed: ReadonlySet<string>,
  length: number,
): (word: string) => boolean {
  const cuts = new Set<string>();
  const longer =
    length < SHORTEST_NOTICED ? [] : byLength.slice(length + 1, length + 1 + NEAR_MISS);
  for (const words of longer) {
    for (const word of words ?? []) cuts.add(word.slice(0, length)).add(word.slice(-length));
  }
  const shortest = Math.max(length - NEAR_MISS, Math.min(length - 1, SHORTEST_NOTICED), 3);
  return (word) => {
    for (let kept = shortest; kept < length; kept++) {
      if (listed.has(word.slice(0, kept)) || listed.has(word.slice(-kept))) return true;
    }
    return cuts.has(word);
  };
}
