import { checkPieces, MAX_ENTRIES, tooManyEntries } from "./limits.ts";
import { type Line, type Reading, sampleOf, share } from "./reading.ts";
import { skipTitle } from "./title.ts";

/** Word pastes its bullets from the private use area, and its hollow one as an o. */
const BULLET = /^(?:[•◦▪▫■□●○‣⁃·☐☑✓✔➢➤►→\uf0a7-\uf0fc]|[-*+>–—](?:\s\[[ xX]?\])?\s|o\t)\s*/;
const NUMBER = /^(?:[#(]?\d{1,7}(?:\.?\)|\.(?!\d))|#\d{1,7}:?\s)\s*(?=[^\s,;])/;

/** These can begin an entry too ("101 Dalmatians", "-ing"), so most lines must have them. */
const DOUBTFUL_MARKERS = [
  /^\d{1,7}(?: ?[-–:] | )\s*(?=\D)/,
  /^\(?(?:[a-z]|[ivx]{2,6})[.)]\s+/i,
  /^[-*–](?=\p{L})(?![^*]{0,80}\*)/u,
];

const FIRST_NUMBER = /^\(?[1a][.)]/;
const NEXT_NUMBER = /\s(?=\d{1,3}[.)]\s{1,9}\p{L})/u;

/** Takes off numbers and bullets. Where most lines have one, those above them are a title. */
export function stripMarkers(all: readonly Line[], reading: Reading): readonly Line[] {
  const lines = unpackNumbered(all);
  const sample = sampleOf(lines).map((text) => text.trim());
  const markers = [NUMBER, BULLET, ...DOUBTFUL_MARKERS.filter((each) => marksAList(each, sample))];
  const markerOf = (text: string): RegExp | undefined => markers.find((each) => each.test(text));
  const isMarked = (text: string): boolean => markerOf(text.trimStart()) !== undefined;
  if (!sample.some(isMarked)) return lines;

  reading.log.note("Numbers and bullets in front of the entries were left out.");
  const strip = (line: Line): Line => {
    const text = line.text.trimStart();
    const marker = markerOf(text);
    return marker ? { ...line, text: text.replace(marker, "") } : line;
  };
  if (alternates(sample.map(isMarked))) return pairUp(lines.map(strip));
  const first = sample.findIndex(isMarked);
  if (share(sample.slice(first), isMarked) < 0.6 || first > 5 || reading.options.header === false) {
    return lines.map(strip);
  }
  for (const line of lines.slice(0, first)) skipTitle(line.text, reading);
  const listed = lines.slice(first).filter(({ text, afterGap }, at, rest) => {
    const next = rest[at + 1]?.text.trimStart() ?? "";
    const startsARun = FIRST_NUMBER.test(next) || (first > 0 && BULLET.test(next));
    // In the middle of a run, an unmarked line is more likely an entry that lost its number.
    const isEntry = isMarked(text) || !(afterGap || startsARun);
    if (!isEntry) reading.log.setAside("heading", text);
    return isEntry;
  });
  return listed.map(strip);
}

function marksAList(marker: RegExp, sample: readonly string[]): boolean {
  const marks = sample.flatMap((text) => marker.exec(text)?.[0] ?? []);
  if (marks.length < 2 || marks.length < 0.6 * sample.length) return false;
  return /^[-*–]/.test(marks[0]) || /^\(?[01ai]\b/i.test(marks[0]) || countsUp(marks);
}

const countsUp = ([first, second]: readonly string[]): boolean =>
  Number.parseInt(second, 10) === Number.parseInt(first, 10) + 1;

/** Worksheets set numbered words side by side: "1. apple   6. fig". */
function unpackNumbered(lines: readonly Line[]): readonly Line[] {
  const isPacked = (text: string): boolean => NUMBER.test(text) && NEXT_NUMBER.test(text);
  if (share(sampleOf(lines), isPacked) < 0.5) return lines;
  const unpacked: Line[] = [];
  for (const line of lines) {
    checkPieces(line.text, NEXT_NUMBER);
    for (const text of line.text.split(NEXT_NUMBER)) unpacked.push({ ...line, text: text.trim() });
    if (unpacked.length > MAX_ENTRIES) throw tooManyEntries();
  }
  return unpacked;
}

/** Every second line is marked: each word has its clue on the line below. */
function alternates(marked: readonly boolean[]): boolean {
  const changes = marked.every((each, at) => at === 0 || each !== marked[at - 1]);
  return changes && marked.length >= 4 && marked.length % 2 === 0;
}

function pairUp(lines: readonly Line[]): Line[] {
  return lines.flatMap((line, at) =>
    at % 2 === 0 ? { ...line, text: `${line.text.trim()} - ${lines[at + 1]?.text ?? ""}` } : [],
  );
}
