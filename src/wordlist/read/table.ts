import { quote } from "../../game/errors.ts";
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
import { addLine, countWords, type Item, isOneWord, type Reading, share } from "./reading.ts";
import { skipTitle } from "./title.ts";

export interface Row {
  readonly cells: readonly string[];
  readonly tier: number;
}

export interface Table {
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
  const sample = table.sample.map((row) => row.map((cell) => unwrap(cell.slice(0, SAMPLE_WIDTH))));
  const { headings, start } = readTop(table, sample, reading);
  const body = sample.slice(start);
  const columns = profileColumns(body, headings);
  const rows = below(table.rows, start);
  const choice = reading.options.column?.toString();
  const isGrid = choice === undefined && headings.length === 0 && flowsOn(body, columns);
  if (isGrid || choice?.toLowerCase() === "all") return yield* readEveryCell(rows, reading);

  const words = choice
    ? findColumn(columns, choice)
    : guessWordColumn(columns, table.wordFirst ?? false);
  const width = trueWidth(table, body, headings, words);
  const clues = chooseClues(columns.slice(0, width), words, reading);
  if (columns.filter(({ size }) => size > 0).length > 1) noteColumns(words, clues, reading);
  for (const { cells, tier } of rows) {
    const text = unwrap(cells[words.index] ?? "");
    const end = clues?.index === width - 1 ? cells.length : (clues?.index ?? 0) + 1;
    const clue = clues ? filled(cells.slice(clues.index, end)).join(table.looseSeparator) : "";
    if (repeats(headings, cells)) reading.log.setAside("heading", cells.join(" "));
    else if (text === "") reading.log.setAside("no-word", filled(cells).join(" "));
    else yield { text, clue: unwrap(clue), tier };
  }
}

function readTop(
  table: Table,
  sample: readonly string[][],
  reading: Reading,
): { headings: readonly string[]; start: number } {
  if (table.headings) return { headings: table.headings, start: 0 };
  const { titles, hasHeader } = findTop(sample, reading);
  for (const row of sample.slice(0, titles)) skipTitle(filled(row).join(" "), reading);
  if (!hasHeader) return { headings: [], start: titles };
  const header = quote(filled(sample[titles]).join(", "));
  reading.log.note(`Skipped ${header} as a header. If it is an entry, ${addLine("header: no")}.`);
  return { headings: sample[titles], start: titles + 1 };
}

function* below(rows: Iterable<Row>, start: number): Generator<Row> {
  let at = 0;
  for (const row of rows) if (at++ >= start) yield row;
}

const repeats = (headings: readonly string[], cells: readonly string[]): boolean =>
  headings.length > 1 && headings.every((heading, at) => heading === cells[at]?.trim());

/** True if the rows are only a long list of words, wrapped. */
function flowsOn(rows: readonly string[][], columns: readonly Column[]): boolean {
  const cells = rows.flatMap(filled);
  if (rows.length === 1) return cells.length !== 2 || countWords(cells[1]) < 3;
  const widths = rows.map((row) => filled(row).length);
  const widest = Math.max(...widths);
  if (widest < 3 || (widest < 5 && new Set(widths).size === 1)) return false;
  const isLikeTheRest = ({ size, distinct, meanWords, isText }: Column): boolean =>
    size < 3 || (isText && distinct > 0.75 * size && meanWords < 2);
  const isWord = (cell: string): boolean => isOneWord(cell) && isText(cell);
  return columns.every(isLikeTheRest) && share(cells, isWord) >= 0.75;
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

/** Cells past this many are pieces of the last, cut at a comma that should have been in quotes. */
function trueWidth(
  { looseSeparator }: Table,
  rows: readonly string[][],
  headings: readonly string[],
  words: Column,
): number {
  if (looseSeparator === undefined) return Number.POSITIVE_INFINITY;
  const narrowest = Math.min(...rows.map((row) => row.length).filter((width) => width > 1));
  return Math.max(headings.length || narrowest, words.index + 2);
}

function chooseClues(
  columns: readonly Column[],
  words: Column,
  { options }: Reading,
): Column | undefined {
  const choice = options.clues?.toString();
  if (!options.keepPhrases || choice?.toLowerCase() === "none") return undefined;
  return choice ? findColumn(columns, choice) : guessClueColumn(columns, words);
}

function noteColumns(words: Column, clues: Column | undefined, { log, options }: Reading): void {
  const found = `Words are from ${nameOf(words)}${clues ? `, clues from ${nameOf(clues)}` : ""}.`;
  const isCertain = options.column !== undefined || words.kind === "word";
  const other = words.index === 0 ? 2 : 1;
  log.note(isCertain ? found : `${found} For another, ${addLine(`column: ${other}`)} or the like.`);
}
