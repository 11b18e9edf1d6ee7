import { Directives } from "./directives.ts";
import { MAX_ENTRIES, SAMPLE_ROWS, tooManyEntries } from "./limits.ts";
import type { Line } from "./reading.ts";

/** "#1 apple" is numbering, and "#,word" heads a table. */
const COMMENT = /^(?:#(?!\d{1,7}[.):]?\s|[,;\t]\p{L})|\/\/|```)/u;
const REMARK = /^([^,;:=\t"#]{1,80})\s(?:#|\/\/)\s/;
/** What is left of a ruled line or an empty row holds none of these. */
const CONTENT = /[^\s,;|:=*_~+"\-–—─]/;
const EXCEL_SEPARATOR = /^"?sep=(.)"?$/;
/** A quoted cell with a line break in it: the line where it opens, and the one where it closes. */
const OPENS_CELL = /(?:^|[,;\t])"(?:[^"]|"")*$/;
const CLOSES_CELL = /^(?:[^"]|"")*"(?:[,;\t]|$)/;
const MAX_CELL_LINES = 10;
const MAX_CELL_LINE_LENGTH = 2000;

/** Parts the text into the lines that matter and the directives among its comments. */
export function readLines(text: string): { lines: Line[]; directives: Directives } {
  const directives = new Directives();
  const lines: Line[] = [];
  let afterGap = false;
  for (const raw of physicalLines(text)) {
    const line = raw.trim();
    const separator = lines.length === 0 ? EXCEL_SEPARATOR.exec(line) : null;
    if (separator) directives.read(`# separator: ${separator[1]}`);
    else if (COMMENT.test(line)) directives.read(line);
    else if (line.startsWith('"# ')) directives.read(line.replaceAll('"', ""));
    else if (!CONTENT.test(line)) afterGap = true;
    else {
      // Tabs at either end stand for empty cells, so they stay.
      const whole = raw.includes("\t") ? raw : line;
      lines.push({ text: REMARK.exec(line)?.[1].trim() ?? whole, tier: directives.tier, afterGap });
      afterGap = false;
      if (lines.length > MAX_ENTRIES + SAMPLE_ROWS) throw tooManyEntries();
    }
  }
  return { lines: text.includes('"') ? joinBrokenCells(lines) : lines, directives };
}

/** Yields one empty line for any run of them. */
function* physicalLines(text: string): Generator<string> {
  let end = 0;
  // biome-ignore lint/suspicious/noControlCharactersInRegex: DOS ends a file with Ctrl-Z
  for (const match of text.matchAll(/[^\r\n\v\f\x1a\x85\u2028\u2029]+/g)) {
    if (match.index - end > (text.startsWith("\r\n", end) ? 2 : 1)) yield "";
    end = match.index + match[0].length;
    yield match[0];
  }
}

function joinBrokenCells(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  for (let at = 0; at < lines.length; at++) {
    let line = lines[at];
    for (let more = linesToClose(line, lines, at); more > 0; more = linesToClose(line, lines, at)) {
      const rest = lines.slice(at + 1, at + 1 + more).map(({ text }) => text);
      line = { ...line, text: [line.text, ...rest].join(" ") };
      at += more;
    }
    joined.push(line);
  }
  return joined;
}

/** How many of the lines after `at` belong to a cell that `line` leaves open. */
function linesToClose({ text }: Line, lines: readonly Line[], at: number): number {
  if (text.length > MAX_CELL_LINE_LENGTH || !text.includes('"')) return 0;
  if (text.split('"').length % 2 === 1 || !OPENS_CELL.test(text)) return 0;
  const next = lines.slice(at + 1, at + MAX_CELL_LINES);
  return 1 + next.findIndex((line) => CLOSES_CELL.test(line.text.slice(0, MAX_CELL_LINE_LENGTH)));
}
