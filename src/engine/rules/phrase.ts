import { fold, isLetter, spell, standardAlphabet } from "./alphabet.ts";
import { BLANK } from "./board.ts";
import { MAX_CLUE_LENGTH, MAX_PHRASE_LENGTH } from "./limits.ts";
import { quote, Refusal } from "./refusal.ts";

/** A person's own word, name or phrase, checked and ready to be played. */
export interface Phrase {
  /** As it is guessed. */
  readonly word: string;
  /** As it is shown at the end. */
  readonly spelling: string;
  readonly alphabet: string;
}

const tidySpaces = (text: string): string => text.trim().replace(/\s+/g, " ");

const refuse = (detail: string): Refusal => new Refusal("invalid-request", detail);

/** Reads `text` in the preferred alphabet or, if it is in another script, in that script's own. */
export function readPhrase(text: string, preferredAlphabet: string): Phrase {
  const spelling = tidySpaces(spell(text, preferredAlphabet));
  for (const character of new Set(spelling)) {
    if (!isLetter(character) && !isShownFromTheStart(character)) {
      throw refuse(`A word cannot hold ${quote(character)}. Use letters, digits and punctuation.`);
    }
  }
  const alphabet = alphabetOf(spelling, preferredAlphabet);
  const word = fold(spelling, alphabet);
  if (word.length > MAX_PHRASE_LENGTH) {
    const excess = word.length - MAX_PHRASE_LENGTH;
    throw refuse(`That is too long by ${excess}: the limit is ${MAX_PHRASE_LENGTH} characters.`);
  }
  return { word, spelling, alphabet };
}

function isShownFromTheStart(character: string): boolean {
  return (
    character.length === 1 && character !== BLANK && /[ \p{N}\p{P}\p{S}\p{Lm}]/u.test(character)
  );
}

function alphabetOf(spelling: string, preferred: string): string {
  const letters = [...new Set(fold(spelling, preferred))].filter(isLetter);
  if (letters.length === 0) throw refuse("There is nothing to guess. Use at least one letter.");
  const stranger = letters.find((letter) => !preferred.includes(letter));
  if (stranger === undefined) return preferred;
  const alphabet = standardAlphabet([...fold(spelling)].filter(isLetter));
  if (alphabet !== null) return alphabet;
  throw refuse(`${quote(stranger)} cannot be guessed. Keep to one of Latin, Greek and Cyrillic.`);
}

/** A clue on one line, or null if it says nothing. */
export function readClue(text: string): string | null {
  const clue = tidySpaces(text);
  // Controls could drive a terminal, and overrides could reorder the text around the clue.
  if (/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u.test(clue)) {
    throw refuse("A clue cannot hold control characters. Use plain text.");
  }
  const excess = [...clue].length - MAX_CLUE_LENGTH;
  if (excess > 0) {
    throw refuse(`The clue is too long by ${excess}: the limit is ${MAX_CLUE_LENGTH} characters.`);
  }
  return clue === "" ? null : clue;
}
