const WRAPPERS: readonly (readonly [string, string])[] = [
  ['"', '"'],
  ["'", "'"],
  ["“", "”"],
  ["‘", "’"],
  ["„", "“"],
  ["«", "»"],
  ["`", "`"],
  ["**", "**"],
  ["*", "*"],
  ["_", "_"],
];

/** A cell without the spaces, quotes or emphasis around it. */
export function unwrap(cell: string): string {
  const text = cell.trim();
  if (!/^["'“‘„«`*_]/.test(text)) return text;
  for (const [open, close] of WRAPPERS) {
    if (text.length < 2 * open.length || !text.startsWith(open) || !text.endsWith(close)) continue;
    const inner = text.slice(open.length, -close.length);
    // "Hi" or "Bye" begins and ends with a quote, but is not in quotes. An apostrophe is no quote.
    if (/['’]/.test(close) || !inner.includes(close)) return inner.trim();
  }
  return text;
}

export const filled = (cells: readonly string[]): string[] => cells.filter((cell) => cell !== "");

export const columnOf = (rows: readonly string[][], index: number): string[] =>
  filled(rows.map((row) => row[index] ?? ""));
