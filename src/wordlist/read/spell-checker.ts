import { type Item, type Line, type Reading, sampleOf, share } from "./reading.ts";

/** Hunspell begins with a count of its words; Aspell names itself. */
const FIRST_LINE = /^(?:\d{1,8}\s*$|personal_ws-)/;
const FLAGGED = /^[^\s/]+\/\S/;
const SURELY_FLAGGED = /^[^\s/]*\p{Ll}\/[A-Z\d,]+$/u;

/** The stems of a spell-checker's list, or null if the lines are not one. */
export function readSpellChecker(lines: readonly Line[], { log }: Reading): Item[] | null {
  const [first, ...sample] = sampleOf(lines);
  const isHeaded = FIRST_LINE.test(first);
  const isOne = isHeaded
    ? first.startsWith("p") || sample.some((text) => FLAGGED.test(text))
    : share(sample, (text) => SURELY_FLAGGED.test(text)) >= 0.25;
  if (!isOne) return null;
  log.note(
    "Layout: a spell-checker's list. Only the stems were read, not the forms made by flags.",
  );
  // Hunspell takes a line that begins with a tab for a comment.
  const stems = lines.slice(isHeaded ? 1 : 0).filter(({ text }) => !text.startsWith("\t"));
  return stems.map(({ text, tier }) => ({
    text: text.split(/\/|\t| \w\w:/, 1)[0],
    clue: "",
    tier,
  }));
}
