import { readWordList, WordListError } from "../../../src/wordlist/read/index.ts";

/** The words of a list read as a dictionary. */
export const words = (input, options = {}) =>
  readWordList(input, options).entries.map(({ word }) => word);

export const classList = (input, options = {}) =>
  readWordList(input, { keepPhrases: true, ...options });

/** The entries of a class list, each as "WORD" or "WORD=clue". */
export const pairs = (input, options = {}) =>
  classList(input, options).entries.map(({ word, clue }) => (clue ? `${word}=${clue}` : word));

export const counts = ({ report }) =>
  Object.fromEntries(report.setAside.map(({ reason, count }) => [reason, count]));

/** The message with which a list is refused. */
export function refusal(input, options = {}) {
  try {
    return `not refused: ${words(input, options).slice(0, 9)}`;
  } catch (error) {
    if (error instanceof WordListError) return error.message;
    throw error;
  }
}
