/** Items to entries: keeps those that can be played, once each, and finds their alphabet. */
import {
  fold,
  isLetter,
  sortLetters,
  spell,
  standardAlphabet,
} from "../../engine/rules/alphabet.ts";
import * as limits from "../../engine/rules/limits.ts";
import { readClue, readPhrase, tidySpaces } from "../../engine/rules/phrase.ts";
import { Refusal } from "../../engine/rules/refusal.ts";
import type { Item } from "./columns.ts";
import { MAX_ENTRIES, type Reading, WordListError } from "./reading.ts";
import type { Entry, SetAsideReason, WordList } from "./types.ts";

/** A replacement character, UTF-8 that was once read as Western ("cafÃ©"), or HTML. */
const GARBLED = /\ufffd|Ã[¡-¿Ÿœ–„‰]|Å[“’]|â€|<\/\w|&#?\w{2,6};/;
/** Leaves room for loose accents. Normalising a long run of them takes quadratic time. */
const LONGEST_TEXT = 3 * limits.MAX_PHRASE_LENGTH;
const SCRIPTS = [/\p{sc=Latin}/u, /\p{sc=Greek}/u, /\p{sc=Cyrillic}/u];
/** A letter outside the standard alphabet is a stray if no more of the words than this have it. */
const STRAY_SHARE = 0.02;

export function readEntries(items: Item[], reading: Reading): Omit<WordList, "title" | "report"> {
  const { say } = reading;
  if (items.length > MAX_ENTRIES) throw new WordListError(say.tooManyEntries(MAX_ENTRIES));
  const ownLetters = readOwnLetters(reading);
  const byWord = collect(items, ownLetters, reading);
  const alphabet = chooseAlphabet([...byWord.keys()], ownLetters);
  if (alphabet.length > limits.MAX_ALPHABET) throw new WordListError(say.tooManyLetters(alphabet));
  const outside = new RegExp(`[^${alphabet}]`, "gu");
  const entries = [...byWord.values()].filter(({ word, spelling }) => {
    const isStray = word.match(outside)?.some(isLetter);
    if (isStray) reading.setAside("other-alphabet", spelling);
    return !isStray;
  });
  return { alphabet, entries };
}

function readOwnLetters({ say, options: { letters = "" } }: Reading): string {
  // Declaring the dotless ı also declares its dotted twin.
  const turkish = letters.includes("ı") ? "İ" : "";
  const capitals = [...spell(letters.replace(/[\s,;]/g, ""), turkish), ...turkish];
  const stranger = capitals.find((letter) => !isLetter(letter));
  if (stranger !== undefined) throw new WordListError(say.badLetter(stranger));
  return sortLetters(capitals);
}

function collect(items: Item[], ownLetters: string, reading: Reading): Map<string, Entry> {
  const faultOf = reading.options.keepPhrases ? faultOfPhrase : faultOfWord;
  const byWord = new Map<string, Entry>();
  for (const { text, clue, tier } of items) {
    const spelling = tidySpaces(spell(text.slice(0, LONGEST_TEXT), ownLetters));
    const word = fold(spelling, ownLetters);
    const fault =
      text.length > LONGEST_TEXT ? "too-long" : GARBLED.test(text) ? "garbled" : faultOf(word);
    const earlier = byWord.get(word);
    if (fault || earlier) reading.setAside(fault ?? "repeat", text);
    if (fault) continue;
    byWord.set(word, {
      word,
      spelling: earlier?.spelling ?? spelling,
      clue: earlier?.clue ?? checkedClue(clue, spelling, reading),
      tier: Math.min(tier, earlier?.tier ?? tier),
    });
  }
  return byWord;
}

function faultOfWord(word: string): SetAsideReason | null {
  const letters = /^[A-Z]+$/.test(word) ? word.length : [...word].filter(isLetter).length;
  if (letters === 0) return "no-word";
  if (word.includes(" ")) return "phrase";
  if (/\p{N}/u.test(word)) return "digits";
  if (letters < word.length) return /[\p{P}\p{S}]/u.test(word) ? "punctuation" : "unplayable";
  if (word.length < limits.MIN_WORD_LENGTH) return "too-short";
  return word.length > limits.MAX_WORD_LENGTH ? "too-long" : null;
}

function faultOfPhrase(word: string): SetAsideReason | null {
  if (word.length > limits.MAX_PHRASE_LENGTH) return "too-long";
  if (![...word].some(isLetter)) return "no-word";
  // The list's alphabet is not known yet, so the word's own letters stand in for it.
  return unlessRefused(() => readPhrase(word, word)) === undefined ? "unplayable" : null;
}

function checkedClue(text: string, spelling: string, reading: Reading): string | null {
  const clue = text === "" ? null : unlessRefused(() => readClue(text));
  if (clue === undefined) reading.setAside("bad-clue", text);
  const padded = (words: string): string => ` ${fold(words)} `.replace(/[^\p{L}\p{N}]+/gu, " ");
  const givesAway = clue && padded(clue).includes(padded(spelling));
  if (givesAway) reading.noteSome(reading.say.clueHoldsWord, spelling);
  return clue ?? null;
}

function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The alphabet of most of these words. It may leave out the letters of a few strays. */
function chooseAlphabet(words: readonly string[], ownLetters: string): string {
  // Scripts without a standard alphabet count as one.
  const scriptOf = (letter = ""): number => SCRIPTS.findIndex((script) => script.test(letter));
  const scripts = tally(words, (word) => [scriptOf(/\p{L}/u.exec(word)?.[0])]);
  const script = [...scripts].sort((a, b) => b[1] - a[1])[0]?.[0];
  const counts = tally(words, (word) => new Set(word));
  const used = [...counts.keys()].filter((each) => isLetter(each) && scriptOf(each) === script);
  const common = used.filter((letter) => (counts.get(letter) ?? 0) > STRAY_SHARE * words.length);
  const isUndeclared = (letter: string): boolean => !ownLetters.includes(letter);
  const standard = [used, common]
    .map((letters) => standardAlphabet(letters) ?? standardAlphabet(letters.filter(isUndeclared)))
    .find((alphabet) => alphabet !== null && scriptOf(alphabet[0]) === script);
  if (!standard) return sortLetters(used);
  const full = sortLetters(standard + ownLetters);
  if (full.length <= limits.MAX_ALPHABET) return full;
  return sortLetters(used.filter((letter) => full.includes(letter)));
}

/** How many of the words have each key. */
function tally<K>(words: readonly string[], keysOf: (word: string) => Iterable<K>): Map<K, number> {
  const counts = new Map<K, number>();
  for (const word of words) {
    for (const key of keysOf(word)) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}
