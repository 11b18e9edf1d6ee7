import { fold, isLetter, spell } from "../../engine/rules/alphabet.ts";
import { MAX_PHRASE_LENGTH, MAX_WORD_LENGTH, MIN_WORD_LENGTH } from "../../engine/rules/limits.ts";
import { readClue, readPhrase } from "../../engine/rules/phrase.ts";
import { Refusal } from "../../engine/rules/refusal.ts";
import { MAX_ENTRIES, SAMPLE_WIDTH, tooManyEntries } from "./limits.ts";
import type { Item, Reading } from "./reading.ts";
import type { Entry, SetAsideReason } from "./types.ts";

/** A replacement character, UTF-8 that was once read as Western ("cafÃ©"), or HTML. */
const GARBLED = /\ufffd|Ã[¡-¿Ÿœ–„‰]|Å[“’]|â€|<\/\w|&#?\w{2,6};/;

/** Leaves room for loose accents. Normalising a long run of them takes quadratic time. */
const LONGEST_TEXT = 3 * MAX_PHRASE_LENGTH;

/** Checks and normalises the items, and merges repeats. */
export function collectEntries(
  items: Iterable<Item>,
  ownLetters: string,
  reading: Reading,
): Entry[] {
  const { options, log } = reading;
  const faultOf = options.keepPhrases ? faultOfPhrase : faultOfWord;
  const byWord = new Map<string, Entry>();
  let count = 0;
  for (const { text, clue, tier } of items) {
    if (++count > MAX_ENTRIES) throw tooManyEntries();
    if (text.length > LONGEST_TEXT) {
      log.setAside("too-long", text);
      continue;
    }
    const spelling = spell(text, ownLetters).trim().replace(/\s+/g, " ");
    const word = fold(spelling, ownLetters);
    const fault = GARBLED.test(text) ? "garbled" : faultOf(word);
    const earlier = byWord.get(word);
    if (fault || earlier) log.setAside(fault ?? "repeat", text);
    if (fault) continue;
    byWord.set(word, {
      word,
      spelling: earlier?.spelling ?? spelling,
      clue: earlier?.clue ?? checkedClue(clue, reading),
      tier: Math.min(tier, earlier?.tier ?? tier),
    });
  }
  return [...byWord.values()];
}

function faultOfWord(word: string): SetAsideReason | null {
  if (!/^[A-Z]+$/.test(word)) {
    const letters = [...word].filter(isLetter).length;
    if (letters === 0) return "no-word";
    if (word.includes(" ")) return "phrase";
    if (/\p{N}/u.test(word)) return "digits";
    if (letters < word.length) return /[\p{P}\p{S}]/u.test(word) ? "punctuation" : "unplayable";
  }
  if (word.length < MIN_WORD_LENGTH) return "too-short";
  return word.length > MAX_WORD_LENGTH ? "too-long" : null;
}

function faultOfPhrase(word: string): SetAsideReason | null {
  if (word.length > MAX_PHRASE_LENGTH) return "too-long";
  if (![...word].some(isLetter)) return "no-word";
  // The list's alphabet is not known yet, so the word's own letters stand in for it.
  return unlessRefused(() => readPhrase(word, word)) === undefined ? "unplayable" : null;
}

function checkedClue(text: string, { log }: Reading): string | null {
  if (text === "") return null;
  const clue = unlessRefused(() => readClue(text.slice(0, SAMPLE_WIDTH)));
  if (clue === undefined) log.setAside("bad-clue", text);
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
