import { quote } from "../../engine/rules/refusal.ts";
import { isListHeading } from "./headings.ts";
import { SAMPLE_ROWS, SAMPLE_WIDTH } from "./limits.ts";
import {
  addLine,
  countWords,
  isCapitalised,
  isOneWord,
  type Line,
  type Reading,
} from "./reading.ts";
import { shareASeparator } from "./separators.ts";

const MAX_TITLE_LINES = 3;
const MAX_TITLE_LENGTH = 80;

const PART = "(?:week|unit|lesson|chapter|grade|year|term|list|level|set|part|page) ?\\d{1,4}";
const NAMES_A_PART = new RegExp(`\\b${PART}\\b`, "i");
const NAMES_A_LIST = /^[^:=–—-]*\b(?:words|(?:word ?)?list|spellings?|vocab(?:ulary)?)\b/i;
const SECTION_HEADING = new RegExp(`^(?:[^:,;\\t]{1,60}:|\\[[^\\],]{1,60}\\]|${PART})$`, "i");

export function skipTitle(text: string, { log }: Reading): void {
  const title = tidyTitle(text);
  // A worksheet's "Name: ____" names nothing.
  if (!isListHeading(title) && !text.includes("___")) log.title ??= title;
  log.hasSkippedTitle = true;
  log.note(`Skipped ${quote(title)} as a title. If it is an entry, ${addLine("header: no")}.`);
}

export function noteDoubtfulTitle(text: string, { options, log }: Reading): void {
  if (options.header !== undefined || log.hasSkippedTitle) return;
  log.note(`${quote(text)} was kept. If it is a title or a header, ${addLine("header: yes")}.`);
}

/** One short line of plain text, without the marks that set it off. */
export function tidyTitle(text: string): string {
  const plain = text.slice(0, SAMPLE_WIDTH).replace(/[\s\p{C}]+/gu, " ");
  const start = [...plain.replace(/^[ *_="[]+/, "")].slice(0, MAX_TITLE_LENGTH).join("");
  return start.replace(/[ *_=":,;\]]+$/, "");
}

/** Leaves out title lines at the top, and headings such as "Fruit:" further down. */
export function dropHeadings(all: readonly Line[], reading: Reading): readonly Line[] {
  let start = 0;
  while (start < MAX_TITLE_LINES && reading.options.header !== false && isTitle(all, start)) {
    skipTitle(all[start++].text, reading);
  }
  const lines = all.slice(start);
  const isHeading = ({ text }: Line): boolean => SECTION_HEADING.test(text);
  return lines.filter((line, at) => {
    // Among "cat: a pet" and "fish: it swims", "dog:" only lacks its clue.
    const neighbour = lines[at + 1] ?? lines[at - 1];
    if (at === 0 && reading.options.header === false) return true;
    if (!isHeading(line) || (line.text.endsWith(":") && lacksClue(line, neighbour))) return true;
    reading.log.setAside("heading", line.text);
    return false;
  });
}

const lacksClue = (line: Line, neighbour: Line | undefined): boolean =>
  !line.afterGap && neighbour?.text.includes(":") === true;

function isTitle(lines: readonly Line[], at: number): boolean {
  if (at + 1 >= lines.length) return false;
  const [text, next] = [lines[at], lines[at + 1]].map((line) => line.text.slice(0, SAMPLE_WIDTH));
  if (SECTION_HEADING.test(text)) return isCapitalised(text) || !next.includes(":");
  if (shareASeparator(text, next)) return namesAPartAlone(text, next);
  if (/[,;\t]\s*\S.*[,;\t]\s*\S/.test(text.slice(0, 200))) return false;
  if (at === 0 && isListHeading(tidyTitle(text))) return true;
  if (isOneWord(text)) return isCapitalised(text) && standsApart(lines, at, !isCapitalised(next));
  if (NAMES_A_PART.test(text) || (isCapitalised(text) && NAMES_A_LIST.test(text))) return true;
  return standsApart(lines, at, isCapitalised(text));
}

/** "Week 3: Animals" above "cat: a pet", but not above "Week 4: Plants". */
const namesAPartAlone = (text: string, next: string): boolean =>
  text.search(NAMES_A_PART) === 0 && !/\d/.test(next);

/** A gap follows, and it is the only one unless the line also looks unlike the entries. */
function standsApart(lines: readonly Line[], at: number, looksDifferent: boolean): boolean {
  const later = lines.slice(at + 2, at + (looksDifferent ? 3 : SAMPLE_ROWS));
  if (!lines[at + 1].afterGap || later.some(({ afterGap }) => afterGap)) return false;
  return later.length > 0 || countWords(lines[at + 1].text.slice(0, SAMPLE_WIDTH)) > 2;
}
