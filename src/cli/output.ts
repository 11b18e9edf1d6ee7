/** All that the command writes passes through here, so that no text can drive the terminal. */
import { clearLine, cursorTo } from "node:readline";

/** Controls, line breaks, and the marks that reorder the text around them. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

export const plain = (text: string): string => text.replace(UNSAFE, "\ufffd");

const linesOf = (lines: string | readonly string[]): string =>
  [lines]
    .flat()
    .map((line) => `${plain(line)}\n`)
    .join("");

/** Results, on standard output. */
export function print(lines: string | readonly string[]): void {
  clearProgress();
  process.stdout.write(linesOf(lines));
}

/** Messages, on standard error. */
export function tell(lines: string | readonly string[]): void {
  clearProgress();
  process.stderr.write(linesOf(lines));
}

/** On one line. What is unsafe is escaped, so a parser gets it back whole. */
export function printJson(value: unknown): void {
  const escaped = (unit: string): string =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  print(JSON.stringify(value).replace(UNSAFE, escaped));
}

export const figure = (count: number): string => count.toLocaleString("en");

/** The first `textColumns` are set flush left, and the figures after them flush right. */
export function table(rows: readonly (readonly string[])[], textColumns: number): string[] {
  const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => row[at].length)));
  const pad = (cell: string, at: number): string =>
    at < textColumns ? cell.padEnd(widths[at]) : cell.padStart(widths[at]);
  return rows.map((row) => row.map(pad).join("  "));
}

/** Words of one length, as many to a line as fit. */
export function inColumns(words: readonly string[]): string[] {
  const width = process.stdout.columns || 80;
  const perLine = Math.max(1, Math.floor(width / ((words[0]?.length ?? 0) + 1)));
  return Array.from({ length: Math.ceil(words.length / perLine) }, (_, line) =>
    words.slice(line * perLine, (line + 1) * perLine).join(" "),
  );
}

let progress = "";

/** Shows what is being done, until the next output. Only a terminal gets it. */
export function showProgress(text: string): void {
  const { stderr, env } = process;
  if (!stderr.isTTY || env.TERM === "dumb" || text === progress) return;
  cursorTo(stderr, 0);
  stderr.write(plain(text).slice(0, (stderr.columns || 80) - 1));
  clearLine(stderr, 1);
  progress = text;
}

const clearProgress = (): void => showProgress("");

/** Shows progress while a word list, if there is one, is read and indexed. */
export async function whileIndexing<T>(
  words: string | undefined,
  work: () => Promise<T>,
): Promise<T> {
  if (words !== undefined) showProgress(`Indexing ${words}…`);
  return work().finally(clearProgress);
}
