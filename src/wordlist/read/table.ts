import { quote } from "../../engine/rules/refusal.ts";
import { filled, unwrap } from "./cells.ts";
import {
  type Column,
  findColumn,
  guessClueColumn,
  guessWordColumn,
  isText,
  nameOf,
  profileColumns,
} from "./columns.ts";
import { findTop } from "./header.ts";
import { SAMPLE_WIDTH } from "./limits.ts";
import {
  addLine,
  countWords,
  hasLetter,
  type Item,
  isCapitalised,
  isOneWord,
  type Reading,
  share,
} from "./reading.ts";
import { noteDoubtfulTitle, skipTitle } from "./title.ts";

/** As in "abate (v.) - lessen". */
const PART_OF_SPEECH = / \((?:n|v|adj|adv|prep|conj|pron|noun|verb|adjective|adverb)\.?\)$/i;

export interface Row {
  readonly cells: readonly string[];
  readonly tier: number;
}

export interface Table {
  readonly size: number;
  /** The first rows, each cut to a bounded length. */
  readonly sample: readonly (readonly string[])[];
  /** Every row, made as it is needed. */
  readonly rows: Iterable<Row>;
  /** Given if the layout names its columns outside the rows, as JSON does. */
  readonly headings?: readonly string[];
  /** True if the layout suggests that the word comes first, as in "word - clue". */
  readonly wordFirst?: boolean;
  /** The separator, if a typed clue may hold it without quotes. */
  readonly looseSeparator?: string;
}

/** Finds the table's header, words and clues. */
export function* readTable(table: Table, reading: Reading): Generator<Item> {
  const sample = table.sample.map((row) => row.map((cell) => cell.slice(0, SAMPLE_WIDTH)));
  const tidy = sample.map((row) => row.map(unwrap));
  const { headings, start } = readTop(table, tidy, reading);
  if (start === table.size) return;
  const rows = body(table, start, headings, reading);
  const choice = reading.options.column?.toString();
  const isPlain = choice === undefined && headings.length === 0 && !table.wordFirst;
  const isGrid = isPlain && flowsOn(tidy.slice(start));
  if (isGrid || choice?.toLowerCase() === "all") return yield* readEveryCell(rows, reading);

  const mend = overflowMender(table, headings, start, reading);
  const columns = profileColumns(sample.slice(start).map(mend), headings);
  const words = choice
    ? findColumn(columns, choice)
    : guessWordColumn(columns, table.wordFirst ?? false);
  const clues = chooseClues(table, columns, words, reading);
  if (columns.filter(({ size }) => size > 0).length > 1) noteColumns(words, clues, reading);
  for (const row of rows) {
    const cells = mend(row.cells);
    const text = (cells[words.index] ?? "").replace(PART_OF_SPEECH, "");
    if (text === "") reading.log.setAside("no-word", filled(cells).join(" "));
    else yield { text, clue: (clues && cells[clues.index]) ?? "", tier: row.tier };
  }
}

function readTop(
  table: Table,
  sample: readonly string[][],
  reading: Reading,
): { headings: readonly string[]; start: number } {
  if (table.headings) return { headings: table.headings, start: 0 };
  const { titles, hasHeader } = findTop(sample, table.wordFirst ?? false, reading);
  for (const row of sample.slice(0, titles)) skipTitle(filled(row).join(" "), reading);
  const top = filled(sample[titles] ?? []);
  if (!hasHeader) {
    const couldBeOne =
      sample.length > 1 && top.every((cell) => isCapitalised(cell) && isOneWord(cell));
    if (couldBeOne) noteDoubtfulTitle(top.join(", "), reading);
    return { headings: [], start: titles };
  }
  const wayOut = `If it is an entry, ${addLine("header: no")}.`;
  reading.log.note(`Skipped ${quote(top.join(", "))} as a header. ${wayOut}`);
  return { headings: sample[titles], start: titles + 1 };
}

/** The rows from `start` on, without a repeated header or a spreadsheet's closing total. */
function* body(
  table: Table,
  start: number,
  headings: readonly string[],
  { log }: Reading,
): Generator<Row> {
  const repeatsHeader = (cells: readonly string[]): boolean =>
    headings.length > 1 && headings.every((heading, at) => heading === cells[at]?.trim());
  const isTotal = (cells: readonly string[]): boolean =>
    headings.length > 1 && /^\s*(Total|TOTAL)$/.test(cells.filter(hasLetter).join());
  let count = 0;
  for (const row of table.rows) {
    if (++count <= start) continue;
    if (!repeatsHeader(row.cells) && !(count === table.size && isTotal(row.cells))) yield row;
    else log.setAside("heading", row.cells.join(" "));
  }
}

/** True if the rows are only a long list of words, wrapped. */
function flowsOn(rows: readonly string[][]): boolean {
  const cells = rows.flatMap(filled);
  if (rows.length < 2) return cells.length !== 2 || countWords(cells[1]) < 3;
  const widths = rows.map((row) => filled(row).length);
  const widest = Math.max(...widths);
  const runsOn = rows.every((row, at) => (row.at(-1) === "") === at < rows.length - 1);
  const isTooWide = widest >= 5 || (widest >= 3 && new Set(widths).size > 1);
  if (!isTooWide && !(runsOn && widths[0] > 1)) return false;
  const isLikeTheRest = ({ size, distinct, meanWords, isText }: Column): boolean =>
    size < 3 || (isText && distinct > 0.75 * size && meanWords < 2);
  const isWord = (cell: string): boolean => isOneWord(cell) && isText(cell);
  return profileColumns(rows, []).every(isLikeTheRest) && share(cells, isWord) >= 0.75;
}

function* readEveryCell(rows: Iterable<Row>, { log }: Reading): Generator<Item> {
  log.note("Every cell was taken as an entry.");
  for (const { cells, tier } of rows) {
    const texts = filled(cells.map(unwrap));
    for (const [at, text] of texts.entries()) {
      // A list typed as a sentence ends in a full stop.
      const endsSentence = at > 0 && at === texts.length - 1 && /^[^.\s]{1,60}\.$/.test(text);
      yield { text: endsSentence ? text.slice(0, -1) : text, clue: "", tier };
    }
  }
}

/** Tidies a row, and rejoins a last cell that was cut at a comma for want of quotes. */
function overflowMender(
  { looseSeparator, sample }: Table,
  headings: readonly string[],
  start: number,
  { options }: Reading,
): (cells: readonly string[]) => string[] {
  const widths = sample
    .slice(start)
    .map((row) => row.length)
    .filter((width) => width > 1);
  const chosen = [options.column, options.clues].map((choice) => Number(choice) || 0);
  const last = Math.max(headings.length || Math.min(...widths), ...chosen) - 1;
  return (cells) => {
    if (looseSeparator === undefined || cells.length <= last + 1) return cells.map(unwrap);
    return [...cells.slice(0, last), filled(cells.slice(last)).join(looseSeparator)].map(unwrap);
  };
}

function chooseClues(
  table: Table,
  columns: readonly Column[],
  words: Column,
  { options }: Reading,
): Column | undefined {
  const choice = options.clues?.toString();
  if (!options.keepPhrases || choice?.toLowerCase() === "none") return undefined;
  if (choice) return findColumn(columns, choice);
  // After a dash, even a figure is a clue.
  const isPair = table.wordFirst && table.headings === undefined;
  return isPair ? columns[1 - words.index] : guessClueColumn(columns, words);
}

function noteColumns(words: Column, clues: Column | undefined, { log, options }: Reading): void {
  const found = `Words are from ${nameOf(words)}${clues ? `, clues from ${nameOf(clues)}` : ""}.`;
  const isCertain = options.column !== undefined || words.kind === "word";
  const other = words.index === 0 ? 2 : 1;
  const wayOut = `If that is wrong, ${addLine(`column: ${other}`)}, say, or "# column: all".`;
  log.note(isCertain ? found : `${found} ${wayOut}`);
}
