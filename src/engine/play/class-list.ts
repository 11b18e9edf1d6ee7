import { fold, isLetter, sortLetters, spell, standardAlphabet } from "../rules/alphabet.ts";
import { MAX_ALPHABET } from "../rules/limits.ts";
import type { Theme } from "../rules/names.ts";
import { readClue, readPhrase } from "../rules/phrase.ts";
import { randomFrom, shuffled } from "../rules/random.ts";
import { quote, Refusal } from "../rules/refusal.ts";
import { newRound } from "../rules/round.ts";
import type { Game } from "./game.ts";
import { LIST_LIVES } from "./levels.ts";

/** Someone's own words, each played once against an honest hangman. */
export interface ClassList {
  readonly title: string | null;
  readonly theme: Theme;
  readonly lives: number;
  readonly alphabet: string;
  readonly entries: readonly { readonly spelling: string; readonly clue: string | null }[];
}

export interface ListOptions {
  readonly words: readonly (string | { readonly word: string; readonly clue?: string | null })[];
  readonly title?: string;
  readonly theme?: Theme;
  readonly lives?: number;
  /** Letters that are guessed as themselves, such as Ñ. */
  readonly letters?: string;
}

/** Checks each entry, and keeps the first of any that are guessed alike. */
export function makeClassList(options: ListOptions): ClassList {
  const given = options.words.map((each) => (typeof each === "string" ? { word: each } : each));
  const alphabet = alphabetFor(given.map(({ word }) => word).join(""), options.letters ?? "");
  const entries = new Map<string, ClassList["entries"][number]>();
  given.forEach((entry, at) => {
    naming(`Word ${at + 1}, ${quote(entry.word)}`, () => {
      const { word, spelling } = readPhrase(entry.word, alphabet);
      const clue = readClue(entry.clue ?? "");
      if (!entries.get(word)?.clue) entries.set(word, { spelling, clue });
    });
  });
  return {
    title: naming("The title", () => readClue(options.title ?? "")),
    theme: options.theme ?? "snowman",
    lives: options.lives ?? LIST_LIVES,
    alphabet,
    entries: [...entries.values()],
  };
}

/** Says which part of the list a refusal is about. */
function naming<T>(part: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.code, `${part}: ${error.message}`) : error;
  }
}

/** One alphabet for the whole list, so that the keys give no single word away. */
function alphabetFor(allWords: string, ownLetters: string): string {
  const own = sortLetters([...spell(ownLetters)].filter(isLetter));
  const used = [...new Set(fold(allWords, own))].filter((at) => isLetter(at) && !own.includes(at));
  const alphabet = sortLetters([...(standardAlphabet(used) ?? used), ...own]);
  if (alphabet.length <= MAX_ALPHABET) return alphabet;
  const detail = `The list needs ${alphabet.length} letters, and the limit is ${MAX_ALPHABET}. Keep to one script, and declare fewer letters.`;
  throw new Refusal("invalid-request", detail);
}

/** The game at `index` in the order that `salt` deals. */
export function startListGame(
  list: ClassList,
  index: number,
  salt: number,
  dictionaryKey: number,
): Game {
  const entry = shuffled(list.entries, randomFrom(salt, "order"))[index];
  if (!entry) {
    const detail = `"index" counts from 0 to ${list.entries.length - 1} in this list.`;
    throw new Refusal("invalid-request", detail);
  }
  const { alphabet, lives } = list;
  const word = fold(entry.spelling, alphabet);
  const round = newRound({ alphabet, word, lives, charge: "miss" });
  const seats = { hangman: "human", guesser: "human" } as const;
  return { round, ...seats, level: 1, dictionaryKey, salt, ...entry, daily: null };
}
