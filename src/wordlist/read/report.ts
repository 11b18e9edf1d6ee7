import { MAX_CLUE_LENGTH } from "../../engine/rules/limits.ts";
import { quote } from "../../engine/rules/refusal.ts";
import { figure, SAMPLE_WIDTH } from "./limits.ts";
import type { ReadReport, SetAside, SetAsideReason, WordList } from "./types.ts";

const EXAMPLES = 3;

/** Each follows a count. */
const REASONS: Readonly<Record<SetAsideReason, string>> = {
  repeat: "already in the list",
  phrase: "of more than one word",
  punctuation: "with punctuation",
  digits: "with digits",
  "too-short": "too short",
  "too-long": "too long",
  "other-alphabet": "with letters from another alphabet",
  unplayable: "with a character that cannot be shown",
  garbled: "garbled by markup or a change of encoding",
  "no-word": "with no word to guess",
  heading: "taken for a heading or a remark",
  "bad-clue": `over ${MAX_CLUE_LENGTH} characters or not plain text (the words stay)`,
};

/** Gathers the report while a list is read. */
export class Log {
  /** The first title line found, if any. */
  title: string | null = null;
  hasSkippedTitle = false;
  readonly #notes: string[] = [];
  readonly #setAside = new Map<SetAsideReason, { count: number; examples: string[] }>();

  note(sentence: string): void {
    this.#notes.push(sentence);
  }

  setAside(reason: SetAsideReason, text: string): void {
    const pile = this.#setAside.get(reason) ?? { count: 0, examples: [] };
    this.#setAside.set(reason, pile);
    if (pile.count++ < EXAMPLES)
      pile.examples.push(quote(text.slice(0, SAMPLE_WIDTH).replaceAll("\t", " ")));
  }

  report(kept: number): ReadReport {
    const setAside = Array.from(this.#setAside, ([reason, pile]) => ({ reason, ...pile }));
    return { notes: this.#notes, kept, setAside: setAside.sort((a, b) => b.count - a.count) };
  }
}

export function describeSetAside({ reason, count, examples }: SetAside): string {
  const clues = count === 1 ? "clue " : "clues ";
  const what = `${figure(count)} ${reason === "bad-clue" ? clues : ""}${REASONS[reason]}`;
  return `Set aside ${what}: ${examples.join(", ")}${count > examples.length ? ", …" : "."}`;
}

/** The report as lines that are safe to print on a terminal. */
export function describeReport({ report }: WordList): string[] {
  const kept = `Kept ${figure(report.kept)} ${report.kept === 1 ? "entry" : "entries"}.`;
  return [...report.notes, kept, ...report.setAside.map(describeSetAside)];
}
