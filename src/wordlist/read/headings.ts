import { fold } from "../../engine/rules/alphabet.ts";

export type HeadingKind = "word" | "clue" | "other";

const names = (list: string): ReadonlySet<string> => new Set(fold(list).split(/\s+/));

/** Above a single column these are safe to skip; "answer" or "term" could be the first entry. */
const LIST_HEADINGS = names(`word words wordlist vocabulary vocab spellings phrases wort wörter
  mots palabra palabras parola parole woord woorden palavra palavras слово слова λέξη λέξεις`);

const WORD_HEADINGS = names(`term terms phrase answer answers solution spelling headword lemma
  keyword entry mot begriff lösung kelime`);

const CLUE_HEADINGS = names(`clue clues hint hints definition definitions meaning meanings
  description question translation hinweis bedeutung indice pista definición significado
  подсказка значение`);

const OTHER_HEADINGS = names(`category topic theme group type pos speech count frequency freq rank
  id no nr number index length level difficulty tier score points example sentence note notes tags
  date week unit kategorie catégorie categoría`);

/** The heading as it is compared: "Spelling_word" and "spelling word" are the same. */
export const headingKey = (cell: string): string =>
  fold(cell.slice(0, 80))
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

export const isListHeading = (text: string): boolean => LIST_HEADINGS.has(headingKey(text));

/** Judged by the last word, so "English word" holds words and "word count" does not. */
export function headingKind(cell: string): HeadingKind | null {
  const words = headingKey(cell.slice(0, 80).replace(/\(.*\)/, "")).split(" ");
  // "a word" and "the answer" are clues.
  if (words.length > 3 || /^(A|AN|THE)$/.test(words[0])) return null;
  const last = words[words.length - 1];
  if (LIST_HEADINGS.has(last) || WORD_HEADINGS.has(last)) return "word";
  if (CLUE_HEADINGS.has(last)) return "clue";
  return OTHER_HEADINGS.has(last) || cell === "#" ? "other" : null;
}
