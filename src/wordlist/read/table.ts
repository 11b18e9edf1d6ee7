/** A list as rows of cells, and what its first rows show of each column. */
import { countWords, filled, HALF, hasLetter, isOneWord, SAMPLE, share } from "./shape.ts";

export interface Row {
  readonly cells: readonly string[];
  readonly tier: number;
}

export interface Table {
  readonly rows: readonly Row[];
  /** Undefined while the first row could still be a header. */
  readonly headings?: readonly string[];
  readonly separator?: string;
  /** What the layout suggests, as "word - clue" and "word word word" do. */
  readonly words?: "first" | "all";
}

export interface Column {
  readonly index: number;
  readonly heading: string;
  readonly cells: readonly string[];
  readonly isText: boolean;
  readonly distinct: number;
  readonly meanWords: number;
}

/** "Hi" or "Bye" begins and ends with a quote, but is not in quotes. An apostrophe is no quote. */
const WRAPPED =
  /^(?:"([^"]*)"|['‘](.*)['’]|[“„]([^“”]*)[”“]|«([^»]*)»|`([^`]*)`|\*\*?([^*]*)\*\*?|_([^_]*)_)$/;

/** A cell without the spaces, quotes or emphasis around it. */
export const unwrap = (cell = ""): string =>
  (WRAPPED.exec(cell.trim())?.slice(1).join("") ?? cell).trim();

/** Not a figure, nor a code such as "A1". */
export const isText = (cell: string): boolean =>
  cell.length > 1 && hasLetter(cell) && !(isOneWord(cell) && /\d/.test(cell));

export const sampleCells = (rows: readonly Row[]): string[][] =>
  rows.slice(0, SAMPLE.rows).map(({ cells }) => cells.slice(0, SAMPLE.columns).map(unwrap));

export function describeColumns(rows: string[][], headings: readonly string[] = []): Column[] {
  const length = Math.max(headings.length, ...rows.map((cells) => cells.length));
  return Array.from({ length }, (_, index) => {
    const cells = filled(rows.map((row) => row[index] ?? ""));
    return {
      index,
      heading: headings[index] ?? "",
      cells,
      isText: share(cells, isText) >= HALF,
      distinct: new Set(cells).size,
      meanWords: countWords(cells.join(" ")) / (cells.length || 1),
    };
  });
}
