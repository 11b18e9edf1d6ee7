import Papa from "papaparse";
import { quote } from "../../engine/rules/refusal.ts";
import { WordListError } from "./error.ts";
import { checkPieces, MAX_ENTRIES, SAMPLE_WIDTH } from "./limits.ts";
import { countWords, hasLetter, isOneWord, share } from "./reading.ts";

export interface Separator {
  readonly name: string;
  /** In a report: "separated by …". */
  readonly plural: string;
  /** A mark is typed between a word and its clue; a delimiter parts any number of cells. */
  readonly kind: "delimiter" | "mark";
  readonly symbol: string;
  readonly pattern: RegExp;
}

const separator =
  (kind: Separator["kind"]) =>
  (name: string, plural: string, symbol: string, pattern: RegExp): Separator => ({
    name,
    plural,
    kind,
    symbol,
    pattern,
  });
const delimiter = separator("delimiter");
const mark = separator("mark");

const TAB = delimiter("tab", "tabs", "\t", /\t/);
const COLON = mark("colon", "colons", ":", /:(?!\d|\/\/)/);
const BRACKETS = mark("brackets", "brackets", "(", /\s\((?=[^()]*\)\s?$)/);
export const DASH = mark("dash", "dashes", "-", /\s(?:->|--?|→)|--?\s|[–—]/);
const EQUALS = mark("equals", "equals signs", "=", /=>?/);
const GAP = delimiter("gap", "wide gaps", "  ", /\s\s+/);
export const SPACE = delimiter("space", "spaces", " ", /\s+/);

const PUNCTUATION = [
  TAB,
  delimiter("bar", "bars", "|", /\|/),
  delimiter("semicolon", "semicolons", ";", /;/),
  delimiter("comma", "commas", ",", /[,，、]/),
  DASH,
  COLON,
  EQUALS,
  BRACKETS,
];

/** The separator that someone asked for; null for "none". */
export function separatorNamed(name: string): Separator | null {
  const wanted = name.toLowerCase();
  const all = [...PUNCTUATION, SPACE];
  const found = all.find((each) => [each.name, each.plural, each.symbol].includes(wanted));
  if (found || wanted === "none") return found ?? null;
  const names = all.map((each) => each.name).join(", ");
  throw new WordListError(`${quote(name)} is no separator. Use ${names} or none.`);
}

export const shareASeparator = (one: string, other: string): boolean =>
  PUNCTUATION.some(({ pattern }) => pattern.test(one) && pattern.test(other));

/** What parts the words from each other or from their clues, or null if nothing does. */
export function detectSeparator(lines: readonly string[]): Separator | null {
  // Punctuation inside quotes separates nothing.
  const sample = lines.map((line) => line.replace(/"[^"]*"/g, "Q").trim());
  const firsts = sample.map(firstSeparator);
  const ranked = PUNCTUATION.map((each) => ({
    each,
    lines: share(sample, (line) => each.pattern.test(line)),
    leads: share(firsts, (first) => first === each),
  })).filter(({ each, lines }) => lines > 0 && separates(each, lines, sample));
  // Clues are full of commas, so coming first in a line counts as much as being there.
  const score = ({ each, lines, leads }: (typeof ranked)[number]): number =>
    each === TAB && lines >= 0.5 ? 3 : lines + 0.9 * leads;
  const best = ranked.sort((a, b) => score(b) - score(a))[0];
  const alignedInColumns =
    sample.length > 1 && share(sample, (line) => GAP.pattern.test(line)) >= 0.75;
  if (alignedInColumns && (best?.lines ?? 0) < 0.75) return GAP;
  return best?.each ?? (isPartedBySpaces(sample) ? SPACE : null);
}

function firstSeparator(line: string): Separator | undefined {
  const found = PUNCTUATION.map((each) => ({ each, at: line.search(each.pattern) }));
  return found.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at)[0]?.each;
}

/** A few commas or colons in a list of phrases belong to the phrases. */
function separates(candidate: Separator, lines: number, sample: readonly string[]): boolean {
  if (lines > 0.5 || candidate === TAB || candidate === DASH) return true;
  const others = sample.filter((line) => firstSeparator(line) === undefined);
  if (others.length > 0 && share(others, isOneWord) < 0.75) return false;
  return candidate.kind === "mark" || lines >= 0.2;
}

/** One line, lines too long to be phrases, or a word and its figures on each line. */
function isPartedBySpaces(sample: readonly string[]): boolean {
  if (sample.length === 1) return !isOneWord(sample[0]);
  const isWordWithFigures = (line: string): boolean =>
    !isOneWord(line) && line.split(SPACE.pattern).filter(hasLetter).length === 1;
  const isLong = (line: string): boolean => line.length > 60 && countWords(line) > 5;
  return share(sample, isWordWithFigures) >= 0.9 || share(sample.slice(0, -1), isLong) >= 0.9;
}

/** The line's cells, untrimmed. A mark parts it only once. */
export function splitLine(text: string, by: Separator): string[] {
  if (by.kind === "mark") return splitAtMark(text, by);
  checkPieces(text, by.pattern);
  if (by === SPACE || by === GAP) return text.trim().split(by.pattern);
  return (text.includes('"') ? splitQuoted(text, by.symbol) : null) ?? text.split(by.pattern);
}

/** People mix their marks, so a line without the list's usual one may have another. */
function splitAtMark(line: string, usual: Separator): string[] {
  // Markdown's bold may take in the mark: "**cat:** a pet".
  const text = line.slice(0, SAMPLE_WIDTH).replaceAll("**", "");
  const by = [usual, TAB, DASH, COLON, EQUALS].find(({ pattern }) => pattern.test(text));
  const match = by?.pattern.exec(text);
  if (!match) return [text];
  const clue = text.slice(match.index + match[0].length).trim();
  return [text.slice(0, match.index), by === BRACKETS ? clue.slice(0, -1) : clue];
}

/** Null if the quotes are not CSV's but part of the text, as in: "Moo" is what it says. */
function splitQuoted(text: string, symbol: string): string[] | null {
  checkPieces(text, /"/, 3 * MAX_ENTRIES);
  // Papa takes a quote after a space for text, and rescans a run of spaces at every stray quote.
  const tight = text
    .replace(symbol === "\t" ? /[^\S\t]{2,}/g : /\s{2,}/g, " ")
    .replaceAll(`${symbol} "`, (gap, at, whole) => (whole[at + 3] === '"' ? gap : `${symbol}"`));
  const parser = new Papa.Parser({ delimiter: symbol, newline: "\n" });
  const { data, errors }: Papa.ParseResult<string[]> = parser.parse(tight, 0, false);
  return errors.length === 0 ? data[0] : null;
}
