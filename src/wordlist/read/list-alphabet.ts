import { isLetter, sortLetters, spell, standardAlphabet } from "../../engine/rules/alphabet.ts";
import { MAX_ALPHABET } from "../../engine/rules/limits.ts";
import { quote } from "../../engine/rules/refusal.ts";
import { WordListError } from "./error.ts";

const SCRIPTS = ["Latin", "Greek", "Cyrillic"].map((name) => new RegExp(`\\p{sc=${name}}`, "u"));

/** A letter outside the standard alphabet is a stray if no more of the words than this have it. */
const STRAY_SHARE = 0.02;

/** The letters that a list declares as its own, as capitals. */
export function readOwnLetters(declared: string): string {
  // Declaring the dotless ı also declares its dotted twin.
  const turkish = declared.includes("ı") ? "İ" : "";
  const letters = [...spell(declared.replace(/[\s,;]/g, ""), turkish), ...turkish];
  const stranger = letters.find((letter) => !isLetter(letter));
  if (stranger === undefined) return sortLetters(letters);
  throw new WordListError(
    `${quote(stranger)} is no letter. Declare letters like this: "# letters: Ä Ö Ü".`,
  );
}

/** The alphabet of most of these folded words. It may leave out the letters of a few strays. */
export function chooseAlphabet(words: readonly string[], ownLetters: string): string {
  const counts = countWordsByLetter(words);
  const script = mainScript(words, [...counts.keys()]);
  const used = [...counts.keys()].filter((letter) => scriptOf(letter) === script);

  const common = used.filter((letter) => (counts.get(letter) ?? 0) > STRAY_SHARE * words.length);
  const isUndeclared = (letter: string): boolean => !ownLetters.includes(letter);
  const standard = [used, common]
    .map((letters) => standardAlphabet(letters) ?? standardAlphabet(letters.filter(isUndeclared)))
    .find((alphabet) => alphabet !== null && scriptOf(alphabet[0]) === script);

  const full = sortLetters((standard ?? "") + ownLetters);
  if (standard && full.length <= MAX_ALPHABET) return full;
  const occurring = sortLetters(used.filter((letter) => !standard || full.includes(letter)));
  if (occurring.length <= MAX_ALPHABET) return occurring;
  throw new WordListError(
    `The words use ${occurring.length} letters, and the limit is ${MAX_ALPHABET}: ${quote(occurring)}. Declare fewer with "# letters:", or remove the words with the rarest.`,
  );
}

/** Scripts without a standard alphabet count as one. */
const scriptOf = (letter: string): number => SCRIPTS.findIndex((script) => script.test(letter));

function countWordsByLetter(words: readonly string[]): Map<string, number> {
  const counts = new Uint32Array(2 ** 16);
  const lastWord = new Int32Array(2 ** 16).fill(-1);
  words.forEach((word, index) => {
    for (let at = 0; at < word.length; at++) {
      const code = word.charCodeAt(at);
      if (lastWord[code] !== index) counts[code]++;
      lastWord[code] = index;
    }
  });
  const byLetter = new Map<string, number>();
  counts.forEach((count, code) => {
    const character = count > 0 ? String.fromCharCode(code) : "";
    if (isLetter(character)) byLetter.set(character, count);
  });
  return byLetter;
}

/** The script that most words begin in; of equals, the one that comes first. */
function mainScript(words: readonly string[], letters: readonly string[]): number {
  const scripts = new Set(letters.map(scriptOf));
  if (scripts.size === 1) return scriptOf(letters[0]);
  const votes = new Map<number, number>();
  for (const word of words) {
    const script = scriptOf([...word].find(isLetter) ?? "");
    votes.set(script, (votes.get(script) ?? 0) + 1);
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0][0];
}
