import { quote } from "../../engine/rules/refusal.ts";
import { WordListError } from "./error.ts";
import { headingKind } from "./headings.ts";
import { checkPieces, MAX_ENTRIES, SAMPLE_ROWS, tooManyEntries } from "./limits.ts";
import { addLine, type Item, type Line, type Reading } from "./reading.ts";
import { readTable, type Table } from "./table.ts";
import { tidyTitle } from "./title.ts";

type Fields = Readonly<Record<string, unknown>>;

const MAX_VALUES = 5 * MAX_ENTRIES;
const MAX_FIELDS = 100;
const MAX_DEPTH = 8;

/** An array in a program's source, such as: words = ['cat', 'dog'] */
const ARRAY_OPENING = /^(?:[\w :<>[\]]{1,60}= ?)?\[\s*(?=["']|$)/;
const ARRAY_CLOSING = /\];?$/;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The items of JSON or JSON Lines, or null if the lines are neither. */
export function readJson(lines: readonly Line[], reading: Reading): Iterable<Item> | null {
  if (!/^[\s\ufeff]*(?:\{\s*(?:["}]|$)|\[\s*(?:["[\]{]|$))/.test(lines[0].text)) return null;
  const value = parse(lines.map(({ text }) => text));
  if (value === undefined) return null;
  reading.log.note("Layout: JSON.");
  return readValue(value, lines[0].tier, reading, 0);
}

/** The lines of an array that is not quite JSON, without its brackets. */
export function unbracket(lines: readonly Line[]): readonly Line[] {
  const last = lines.length - 1;
  if (!ARRAY_OPENING.test(lines[0].text) || !ARRAY_CLOSING.test(lines[last].text)) return lines;
  const inner = lines.map(({ text }, at) => {
    const opened = at === 0 ? text.replace(ARRAY_OPENING, "") : text;
    return at === last ? opened.replace(ARRAY_CLOSING, "") : opened;
  });
  return [{ ...lines[0], text: inner.join(" ") }];
}

function parse(lines: readonly string[]): unknown {
  const text = lines.join("\n").trim();
  checkPieces(text, /[,[{]/, MAX_VALUES);
  try {
    const isJsonLines = lines.length > 1 && lines.every((line) => /[}\]]$/.test(line));
    return JSON.parse(isJsonLines ? `[${lines.join(",")}]` : text);
  } catch {
    // A flat array with a comma too many is still read, as text.
    if (!/[[{]/.test(text.slice(1)) && ARRAY_CLOSING.test(text)) return undefined;
    throw new WordListError(
      "The list begins as JSON but is not valid JSON. Look for a missing bracket, quote or comma, or write one word a line.",
    );
  }
}

function readValue(value: unknown, tier: number, reading: Reading, depth: number): Iterable<Item> {
  if (depth > MAX_DEPTH)
    throw new WordListError("The JSON nests too deeply. Use an array of words.");
  if (Array.isArray(value)) return readArray(value, tier, reading);
  if (Object.keys(value as Fields).length > MAX_ENTRIES) throw tooManyEntries();
  const fields = Object.entries(value as Fields);
  const nested = fields.filter(([, each]) => typeof each === "object" && each !== null);
  const named = nested.filter(([key]) => headingKind(key) === "word");
  // A wrapper, such as {"title": "Pets", "words": […]}.
  const wrapped = named.length === 1 ? named : nested;
  if (wrapped.length === 1 && fields.length < 20) {
    const { title, name } = value as Fields;
    reading.log.title ??= tidyTitle(textOf(title ?? name)) || null;
    reading.log.note(`The entries are those under ${quote(wrapped[0][0])}.`);
    return readValue(wrapped[0][1], tier, reading, depth + 1);
  }
  const lists = nested.flatMap(([, each]) => (Array.isArray(each) ? [each] : []));
  if (lists.length > 1 && reading.options.column?.toString() !== "1") {
    reading.log.note(`The entries are those in the arrays. For the keys, ${addLine("column: 1")}.`);
    return readArray(lists.flat(), tier, reading);
  }
  if (nested.length > lists.length) {
    const keyed = fields.map(([key, each]) => ({ key, ...(isFields(each) ? each : {}) }));
    return readArray(keyed, tier, reading);
  }
  return readTable({ ...tableOf(fields, tier), headings: [], wordFirst: true }, reading);
}

function readArray(values: readonly unknown[], tier: number, reading: Reading): Iterable<Item> {
  if (values.length > MAX_ENTRIES) throw tooManyEntries();
  if (values.some(Array.isArray)) {
    const rows = values.map((each) => (Array.isArray(each) ? each : [each]));
    return readTable(tableOf(rows, tier), reading);
  }
  const records = values.filter(isFields);
  if (records.length === 0) return values.map((each) => ({ text: textOf(each), clue: "", tier }));

  // Categories, such as [{"name": "Pets", "words": […]}].
  const keys = [...new Set(records.slice(0, SAMPLE_ROWS).flatMap(Object.keys))];
  const group = keys.find((key) => headingKind(key) === "word" && Array.isArray(records[0][key]));
  if (group)
    return readArray(
      records.flatMap((each) => each[group] ?? []),
      tier,
      reading,
    );
  const headings = keys.slice(0, MAX_FIELDS);
  const cellsOf = (each: unknown): unknown[] =>
    headings.map((key) => (isFields(each) ? each[key] : headingKind(key) === "word" && each));
  return readTable({ ...tableOf(values, tier, cellsOf), headings }, reading);
}

function tableOf(
  values: readonly unknown[],
  tier: number,
  cellsOf = (each: unknown): readonly unknown[] => each as unknown[],
): Table {
  const textsOf = (each: unknown): string[] => cellsOf(each).map(textOf);
  function* rows(): Generator<{ cells: string[]; tier: number }> {
    for (const each of values) yield { cells: textsOf(each), tier };
  }
  const sample = values.slice(0, SAMPLE_ROWS).map((each) => textsOf(each).slice(0, MAX_FIELDS));
  return { size: values.length, sample, rows: rows() };
}

/** Null, true and false are no words; of several meanings, the first will do. */
function textOf(value: unknown): string {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  return typeof first === "string" || typeof first === "number" ? String(first).trim() : "";
}
