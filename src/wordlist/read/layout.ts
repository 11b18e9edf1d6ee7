import { quote } from "../../engine/rules/refusal.ts";
import { unwrap } from "./cells.ts";
import { WordListError } from "./error.ts";
import { readJson, unbracket } from "./json.ts";
import { checkPieces, SAMPLE_WIDTH } from "./limits.ts";
import { stripMarkers } from "./markers.ts";
import {
  addLine,
  hasLetter,
  type Item,
  isCapitalised,
  isOneWord,
  type Line,
  type Reading,
  sampleOf,
  share,
} from "./reading.ts";
import {
  DASH,
  detectSeparator,
  type Separator,
  SPACE,
  separatorNamed,
  splitLine,
} from "./separators.ts";
import { readSpellChecker } from "./spell-checker.ts";
import { type Row, readTable } from "./table.ts";
import { dropHeadings, noteDoubtfulTitle, skipTitle } from "./title.ts";

/** "Animals: cat, dog, horse" */
const LABELLED_LIST = /^([^,;:\t]{1,60}):\s(?=(?:[^,;:\s]{1,30}(?: [^,;:\s]{1,30})?[,;] ?){2})/;
/** "cat - a pet; dog - it barks" */
const PAIRS_ON_A_LINE = /^[^,;]{1,60}(?::| [-–=]) [^;:]{1,200}?([,;]) ?[^,;]{1,60}(?::| [-–=]) /;

/** "cat, dog and horse" */
const SENTENCE = /^(?:[^\s,:]+, )+(?:[^\s,]+ )?and \S+$/;

/** Works out how the lines are laid out, and cuts them into items. */
export function readLayout(all: readonly Line[], reading: Reading): Iterable<Item> {
  if (all.length === 0) return [];
  const special = readJson(all, reading) ?? readSpellChecker(all, reading);
  if (special) return special;

  const listed = dropHeadings(stripMarkers(unbracket(all), reading), reading);
  if (listed.length === 0) return [];
  const chosen = reading.options.separator;
  const lines = chosen === undefined ? unpack(listed, reading) : listed;
  const separator =
    chosen === undefined ? detectSeparator(sampleOf(lines)) : separatorNamed(chosen);
  return separator ? readSeparated(lines, separator, reading) : readWholeLines(lines, reading);
}

/** Takes apart the lines that hold a list inside a list. */
function unpack(lines: readonly Line[], reading: Reading): readonly Line[] {
  const [first] = lines;
  const boundary = lines.length === 1 ? boundaryWithin(first.text) : null;
  if (boundary) {
    checkPieces(first.text, boundary);
    return first.text.split(boundary).map((text) => ({ ...first, text }));
  }
  if (lines.length === 1 && first.text.length < SAMPLE_WIDTH && SENTENCE.test(first.text)) {
    return [{ ...first, text: first.text.replace(/,? and (?=\S+$)/, ", ") }];
  }
  const column = reading.options.column?.toString();
  const sample = sampleOf(lines);
  if (column === "1" || !sample.every((text) => LABELLED_LIST.test(text))) return lines;
  if (lines.length > 1 && column?.toLowerCase() !== "all") {
    throw new WordListError(
      `${quote(sample[0])} could be a word and its clue, or a topic and its words. For the first, ${addLine("column: 1")}; for the second, "# column: all".`,
    );
  }
  return lines.map((line) => {
    const [prefix = "", label] = LABELLED_LIST.exec(line.text) ?? [];
    if (lines.length === 1) skipTitle(label, reading);
    else if (label) reading.log.setAside("heading", label);
    return { ...line, text: line.text.slice(prefix.length) };
  });
}

/** What parts the entries of a one-line list, where marks make it look like a single entry. */
function boundaryWithin(text: string): RegExp | null {
  const between = PAIRS_ON_A_LINE.exec(text)?.[1];
  if (between) return new RegExp(`${between}(?=[^,;]{1,60}(?::| [-–=]) )`);
  const partsWords = (boundary: RegExp): boolean => {
    const parts = text.split(boundary, 4);
    return parts.length > 2 && parts.every(isOneWord);
  };
  return [DASH.pattern, /\//].find(partsWords) ?? null;
}

function readSeparated(lines: readonly Line[], by: Separator, reading: Reading): Iterable<Item> {
  const wayOut = `To keep each line whole, ${addLine("separator: none")}.`;
  reading.log.note(`Layout: separated by ${by.plural}. ${wayOut}`);
  function* rows(): Generator<Row> {
    for (const { text, tier } of lines) yield { cells: splitLine(text, by), tier };
  }
  const sample = sampleOf(lines).map((text) => splitLine(text, by));
  const isRunningText = by === SPACE && share(sample.flat(), hasLetter) > 0.75;
  const options = isRunningText
    ? { column: "all", header: false, ...reading.options }
    : reading.options;
  const isMark = by.kind === "mark";
  const looseSeparator = /[,;]/.test(by.symbol) ? by.symbol : undefined;
  return readTable(
    { size: lines.length, sample, rows: rows(), wordFirst: isMark, looseSeparator },
    { ...reading, options },
  );
}

function readWholeLines(all: readonly Line[], reading: Reading): Item[] {
  const { options, log } = reading;
  log.note("Layout: one entry a line.");
  if (options.column !== undefined && !/^(1|all)$/i.test(String(options.column))) {
    throw new WordListError(
      `There is no column ${quote(String(options.column))}: no separator was found. If there is one, ${addLine("separator: comma")} or the like.`,
    );
  }
  const skipsFirst = options.header === true && !log.hasSkippedTitle;
  if (skipsFirst) skipTitle(all[0].text, reading);
  const lines = all.slice(skipsFirst ? 1 : 0);
  if (options.separator === undefined) raiseDoubts(sampleOf(lines), reading);
  return lines.map(({ text, tier }) => ({ text: unwrap(text), clue: "", tier }));
}

/** Only the author knows whether spaces part words, or whether an odd first line is a title. */
function raiseDoubts(sample: readonly string[], reading: Reading): void {
  const { options, log } = reading;
  const [first, ...rest] = sample;
  if (rest.length === 0) return;
  const standsOut = isOneWord(first)
    ? isCapitalised(first) && !rest.some(isCapitalised)
    : options.keepPhrases && rest.every(isOneWord);
  if (!sample.slice(0, -1).some(isOneWord) && (rest.length > 1 || !isOneWord(rest[0]))) {
    const wayOut = `If they are separate words, ${addLine("separator: space")}.`;
    const doubt = `Lines such as ${quote(first)} were taken for phrases`;
    if (!options.keepPhrases)
      throw new WordListError(`${doubt}, which a dictionary leaves out. ${wayOut}`);
    log.note(`${doubt}. ${wayOut}`);
  } else if (standsOut) {
    noteDoubtfulTitle(first, reading);
  }
}
