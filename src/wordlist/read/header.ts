import { columnOf, filled } from "./cells.ts";
import { isText } from "./columns.ts";
import { headingKey, headingKind } from "./headings.ts";
import { countWords, hasLetter, isCapitalised, isOneWord, type Reading, share } from "./reading.ts";

const MAX_ROWS_ABOVE = 6;

/** The rows at the top of a table that are not entries. */
export interface Top {
  readonly titles: number;
  readonly hasHeader: boolean;
}

/** Where people type "word - clue" they seldom add a header, so only a plain one counts. */
export function findTop(rows: readonly string[][], isTyped: boolean, { options }: Reading): Top {
  if (options.header === false) return { titles: 0, hasHeader: false };
  if (rows.length < 2) return { titles: 0, hasHeader: rows.some(namesWordsAndClues) };
  const chosen = [options.column, options.clues].map((choice) => headingKey(String(choice ?? "")));
  const isChosen = (cell: string): boolean =>
    hasLetter(cell) && !/^(all|none)$/i.test(cell) && chosen.includes(headingKey(cell));
  const named = rows
    .slice(0, Math.min(MAX_ROWS_ABOVE, rows.length - 1))
    .findIndex((row, at) => row.some(isChosen) || namesColumns(row, rows.slice(0, at)));
  if (named >= 0) return { titles: named, hasHeader: true };

  const isAlone = filled(rows[0]).length === 1;
  if (options.header) return { titles: isAlone ? 1 : 0, hasHeader: !isAlone };
  const titles = isTitleRow(rows) ? 1 : 0;
  const [row, ...below] = rows.slice(titles);
  const hasHeader = isTyped
    ? row.every(isOneWord) && headsLowerCase(row, below)
    : looksLikeHeader(row, below);
  return { titles, hasHeader };
}

/** Two or more well-known headings, below nothing that could be an entry of the same table. */
function namesColumns(row: readonly string[], above: readonly string[][]): boolean {
  const kinds = row.map(headingKind).filter((kind) => kind !== null);
  const width = filled(row).length;
  if (new Set(kinds).size < 2 || kinds.length < width / 2) return false;
  return namesWordsAndClues(row) || above.every((cells) => filled(cells).length < width);
}

function namesWordsAndClues(row: readonly string[]): boolean {
  const kinds = filled(row).map(headingKind);
  const known = share(kinds, (kind) => kind !== null);
  return kinds.includes("word") && kinds.includes("clue") && known > 0.5;
}

/** A capitalised cell on its own, above rows that all have more. */
function isTitleRow([first, ...rest]: readonly string[][]): boolean {
  const [title, ...others] = filled(first);
  if (title === undefined || others.length > 0) return false;
  const looksLikeOne = isCapitalised(title) || !isOneWord(title);
  const fullRows = share(rest, (row) => filled(row).length > 1);
  return looksLikeOne && fullRows >= 0.9 && (rest.length > 1 || filled(rest[0]).length > 2);
}

function looksLikeHeader(row: readonly string[], below: readonly string[][]): boolean {
  const cells = filled(row);
  if (below.length === 0 || !cells.every((cell) => hasLetter(cell) || cell === "#")) return false;
  const under = (index: number): string[] => columnOf(below, index);
  if (row.some((cell, index) => under(index).includes(cell))) return false;
  const headsFigures = (cell: string, index: number): boolean =>
    isText(cell) && below.length > 1 && share(under(index), (each) => !hasLetter(each)) === 1;
  if (row.some(headsFigures)) return true;
  if (cells.some((cell) => countWords(cell) > 4)) return false;

  const isKnown = (cell: string): boolean =>
    isOneWord(cell) && /word|clue/.test(headingKind(cell) ?? "");
  if (cells.some(isKnown) && (cells.every(isOneWord) || cells.every(isCapitalised))) return true;
  return headsLowerCase(row, below);
}

function headsLowerCase(row: readonly string[], below: readonly string[][]): boolean {
  const standsOut = (cell: string, index: number): boolean =>
    cell === "" || (isCapitalised(cell) && !columnOf(below, index).some(isCapitalised));
  return filled(row).length > 1 && below.length > 1 && row.every(standsOut);
}
