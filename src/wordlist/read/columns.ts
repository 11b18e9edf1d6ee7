import { quote } from "../../engine/rules/refusal.ts";
import { columnOf } from "./cells.ts";
import { WordListError } from "./error.ts";
import { type HeadingKind, headingKey, headingKind } from "./headings.ts";
import { addLine, countWords, hasLetter, share } from "./reading.ts";

const MAX_COLUMNS = 100;

/** What a sample of the rows shows of one column. */
export interface Column {
  readonly index: number;
  readonly heading: string;
  readonly kind: HeadingKind | null;
  readonly example: string;
  readonly isText: boolean;
  readonly size: number;
  readonly distinct: number;
  readonly meanWords: number;
}

export function profileColumns(rows: readonly string[][], headings: readonly string[]): Column[] {
  const width = Math.max(1, headings.length, ...rows.map((cells) => cells.length));
  return Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, index) => {
    const cells = columnOf(rows, index);
    const heading = headings[index] ?? "";
    return {
      index,
      heading,
      kind: headingKind(heading),
      example: cells[0] ?? "",
      isText: share(cells, isText) >= 0.5,
      size: cells.length,
      distinct: new Set(cells).size,
      meanWords: cells.reduce((sum, cell) => sum + countWords(cell), 0) / (cells.length || 1),
    };
  });
}

/** Not a figure, nor a code such as "A1". */
export const isText = (cell: string): boolean =>
  cell.length > 1 && hasLetter(cell) && !/^\S{0,20}\d\S{0,20}$/.test(cell);

export const nameOf = ({ index, heading }: Column): string =>
  `column ${index + 1}${heading === "" ? "" : ` (${quote(heading)})`}`;

/** The column that someone chose by number or heading. */
export function findColumn(columns: readonly Column[], choice: string): Column {
  const found = /^\d+$/.test(choice)
    ? columns[Number(choice) - 1]
    : columns.find(({ heading }) => heading !== "" && headingKey(heading) === headingKey(choice));
  if (found) return found;
  const offer = columns.slice(0, 8).map(nameOf).join(", ");
  throw new WordListError(`There is no column ${quote(choice)}. The list has ${offer}.`);
}

/** The column of the words. With `wordFirst`, the layout itself suggests that it is the first. */
export function guessWordColumn(columns: readonly Column[], wordFirst: boolean): Column {
  const named = columns.filter(({ kind, isText }) => kind === "word" && isText);
  if (named.length > 1) throw ambiguous(named);
  const texts = columns.filter(({ isText }) => isText);
  const unnamed = texts.filter(({ kind }) => kind === null);
  const rivals = withoutCategories(
    [named, unnamed, texts, columns].find((some) => some.length) ?? [],
  );
  const [first, ...others] = rivals;
  if (others.length === 0) return first;

  const [shortest, second] = rivals.toSorted((a, b) => a.meanWords - b.meanWords);
  const lead = second.meanWords - shortest.meanWords;
  // A short column after a longer one may be the clue to a phrase, so it must be much shorter.
  const isMuchShorter = shortest !== first && lead >= 2;
  if (wordFirst && !isMuchShorter) return first;
  if (!wordFirst && (isMuchShorter || (shortest === first && lead >= 0.5))) return shortest;
  throw ambiguous(rivals);
}

/** Categories repeat, and remarks are few. The first column is given more benefit of the doubt. */
function withoutCategories(columns: readonly Column[]): Column[] {
  const most = Math.max(...columns.map(({ distinct }) => distinct));
  return columns.filter(
    ({ distinct }, at) => most === 0 || distinct > most * (at === 0 ? 0.5 : 0.75),
  );
}

export function guessClueColumn(columns: readonly Column[], words: Column): Column | undefined {
  const others = columns.filter((column) => column !== words);
  const wordiest = others.filter(({ isText }) => isText).sort((a, b) => b.meanWords - a.meanWords);
  return others.find(({ kind }) => kind === "clue") ?? wordiest[0];
}

function ambiguous(rivals: readonly Column[]): WordListError {
  const options = rivals
    .slice(0, 4)
    .map((each) => `${nameOf(each)}, such as ${quote(each.example)}`);
  return new WordListError(
    `The words could be in ${options.join(", or in ")}. To choose, ${addLine(`column: ${rivals[0].index + 1}`)} or another number; "# column: all" takes every cell, and "# separator: none" keeps each line whole.`,
  );
}
