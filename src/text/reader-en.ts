import { MAX_ALPHABET, MAX_CLUE_LENGTH } from "../engine/rules/limits.ts";
import { quote } from "../engine/rules/refusal.ts";
import { counted } from "./voice.ts";

export type SetAsideReason =
  | "repeat"
  | "phrase"
  | "punctuation"
  | "digits"
  | "too-short"
  | "too-long"
  | "other-alphabet"
  | "unplayable"
  | "garbled"
  | "no-word"
  | "heading"
  | "bad-clue";

/** All that the reader of word lists says. The directives in it are not translated. */
export const reader = {
  encoding: (name: string) => `Encoding: ${name}.`,
  guessedEncoding: (name: string, example: string) =>
    `Encoding: probably ${name}. If ${quote(example)} looks wrong, save the list as UTF-8, or add a line such as "# encoding: windows-1252" or "# encoding: cp852".`,
  oneEntryALine: "Layout: one entry a line.",
  separated: (separator: string) =>
    `Layout: the separator is "${separator}". To keep each line whole, add the line "# separator: none".`,
  json: "Layout: JSON.",
  jsonWrapper: (key: string) => `The entries are those under ${quote(key)}.`,
  jsonArrays: 'The entries are those in the arrays. For the keys, add the line "# column: 1".',
  spellChecker: "Layout: a spell-checker's list. Only the stems were read.",
  markers: "Numbers and bullets in front of the entries were left out.",
  joined: (line: string) => `${quote(line)} was taken for a clue to the line above.`,
  strayQuotes: "Some quotes do not enclose a cell, so all were read as text. Check the entries.",
  skipped: (line: string) =>
    `Skipped ${quote(line)} as a title or header. If it is an entry, add the line "# header: no".`,
  mayBeHeading: (line: string) =>
    `${quote(line)} was kept. If it is a heading, add the line "# header: yes".`,
  mayBeRemark: (line: string) =>
    `${quote(line)} was kept. If it is no entry, put "# " in front of its line.`,
  mayBeWords: (line: string) =>
    `Lines such as ${quote(line)} were taken for phrases. If they are separate words, add the line "# separator: space".`,
  everyCell: "Every cell was taken as an entry.",
  wordColumn: (column: number, other: number) =>
    `Words are from column ${column}. If that is wrong, add a line such as "# column: ${other}" or "# column: all".`,
  clueColumn: (column: number) => `Clues are from column ${column}.`,
  clueHoldsWord: (word: string) => `The clue for ${quote(word)} gives the word away.`,

  kept: (count: number) => `Kept ${counted(count, "entry", "entries")}.`,
  setAside(pile: { reason: SetAsideReason; count: number; examples: readonly string[] }): string {
    const { reason, count, examples } = pile;
    const figure = count.toLocaleString("en");
    const list = examples.join(", ") + (count > examples.length ? ", …" : ".");
    const sentences: Record<SetAsideReason, string> = {
      repeat: `Set aside ${figure} already in the list: ${list}`,
      phrase: `Set aside ${figure} of more than one word: ${list}`,
      punctuation: `Set aside ${figure} with punctuation: ${list}`,
      digits: `Set aside ${figure} with digits: ${list}`,
      "too-short": `Set aside ${figure} too short: ${list}`,
      "too-long": `Set aside ${figure} too long: ${list}`,
      "other-alphabet": `Set aside ${figure} with letters from another alphabet: ${list}`,
      unplayable: `Set aside ${figure} with a character that cannot be shown: ${list}`,
      garbled: `Set aside ${figure} garbled by markup or a wrong encoding: ${list}`,
      "no-word": `Set aside ${figure} with no word to guess: ${list}`,
      heading: `Set aside ${figure} taken for a heading or a remark: ${list}`,
      "bad-clue": `Set aside ${counted(count, "clue")} over ${MAX_CLUE_LENGTH} characters or not plain text (the words stay): ${list}`,
    };
    return sentences[reason];
  },

  empty: "The list is empty. Write one word a line.",
  nothingPlayable: "The list has no word that can be played. Write one word a line.",
  tooLarge: (megabytes: number) =>
    `The list is over the limit of ${megabytes} MB. Split or shorten it.`,
  tooManyEntries: (limit: number) =>
    `The list is over the limit of ${counted(limit, "entry", "entries")}. Split or shorten it.`,
  binary:
    "This is not plain text but binary data, such as a spreadsheet, a document or a PDF. Save the words as plain text or CSV in UTF-8.",
  markup:
    "This is not plain text but HTML, XML or RTF. Save the words as plain text or CSV in UTF-8.",
  wrongEncoding: (name: string) =>
    `The list cannot be read as ${quote(name)}. Save the words as plain text or CSV in UTF-8.`,
  badJson:
    "The list begins as JSON but is not valid JSON, or nests too deeply. Look for a missing bracket, quote or comma, or write one word a line.",
  directivesDisagree: (name: string) =>
    `Two "# ${name}:" lines disagree. Keep one: it holds for the whole list.`,
  badTier: (value: string) => `"# tier:" takes a number from 1 to 9, not ${quote(value)}.`,
  badHeader: (value: string) => `"# header:" takes yes or no, not ${quote(value)}.`,
  badSeparator: (value: string) =>
    `${quote(value)} is no separator. Use tab, bar, semicolon, comma, dash, colon, equals, brackets, space or none.`,
  badLetter: (value: string) =>
    `${quote(value)} is no letter. Declare letters like this: "# letters: Ä Ö Ü".`,
  noSuchColumn: (value: string, columns: number) =>
    `There is no column ${quote(value)}. The list has ${counted(columns, "column")}. If it should have more, add a line such as "# separator: comma".`,
  whichColumn: (first: number, firstCell: string, second: number, secondCell: string) =>
    `The words could be in column ${first}, such as ${quote(firstCell)}, or in column ${second}, such as ${quote(secondCell)}. To choose, add the line "# column: ${first}" or another number; "# column: all" takes every cell, and "# separator: none" keeps each line whole.`,
  clueOrTopic: (line: string) =>
    `${quote(line)} could be a word and its clue, or a topic and its words. For the first, add the line "# column: 1"; for the second, "# column: all".`,
  tooManyLetters: (letters: string) =>
    `The words use ${letters.length} letters, and the limit is ${MAX_ALPHABET}: ${quote(letters)}. Declare fewer with "# letters:", or remove the words with the rarest.`,
};

export type ReaderText = typeof reader;
