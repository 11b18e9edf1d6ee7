/** The words that a teacher is putting together, and how they were read, here in the browser. */

import { MAX_LIST_WORDS } from "../../engine/rules/limits.ts";
import { randomFrom, shuffled } from "../../engine/rules/random.ts";
import { counted } from "../../text/voice.ts";
import { decode } from "../../wordlist/read/decode.ts";
import { readWordList, WordListError } from "../../wordlist/read/index.ts";
import { describeSetAside, Log } from "../../wordlist/read/report.ts";
import type { Entry, WordList } from "../../wordlist/read/types.ts";
import { button, el, fill } from "../dom.ts";
import { alertLine, aside, table, tableRow } from "./dialog.ts";
import { checkbox, field, filePicker, lettersInput } from "./form.ts";

const EXAMPLE = "volcano - a mountain that erupts\nglacier\nsolar system";
const TYPING_PAUSE_MS = 250;
const MAX_FILE_BYTES = 1_000_000;

type Order = (entries: readonly Entry[]) => readonly Entry[];

const text = el("textarea", { rows: 6, placeholder: EXAMPLE, spellcheck: "false" });
const reading = el("div", { class: "stack tight" });
const picker = filePicker(takeFile);
export const ownLetters = lettersInput({ placeholder: "Ñ, or Ä Ö Ü" });
export const draftAlert = alertLine();

let typing = 0;
let keepsLinesWhole = false;
/** Which entries come first, once someone has chosen to keep only as many as a link holds. */
let order: Order | null = null;
/** How the last file was turned into the box's text. */
let decodingNotes: readonly string[] = [];

export const draft = el(
  "div",
  { class: "stack" },
  field(`Up to ${MAX_LIST_WORDS} words or phrases, with clues if you like`, text),
  button("Choose a file, or drop one here", () => picker.click()),
  picker,
  checkbox("Each line is one phrase, with no clue", false, (isOn) => {
    keepsLinesWhole = isOn;
    readDraft();
  }),
  draftAlert,
  reading,
);

/** Shows how the draft reads. Gives the list if it can become a link. */
export function readDraft(): WordList | null {
  clearTimeout(typing);
  fill(draftAlert);
  fill(reading);
  if (text.value.trim() === "") return null;
  try {
    const whole = readWordList(text.value, {
      keepPhrases: true,
      letters: ownLetters.value || undefined,
      separator: keepsLinesWhole ? "none" : undefined,
    });
    const list = {
      ...whole,
      entries: (order?.(whole.entries) ?? whole.entries).slice(0, MAX_LIST_WORDS),
    };
    showReading(list);
    if (order || whole.entries.length <= MAX_LIST_WORDS) return list;
    offerToCut(whole.entries.length - MAX_LIST_WORDS);
  } catch (error) {
    if (!(error instanceof WordListError)) throw error;
    draftAlert.textContent = error.message;
  }
  return null;
}

function showReading({ entries, report }: WordList): void {
  const using = order ? `, using ${entries.length}` : "";
  fill(
    reading,
    el("h3", {}, `Read ${counted(report.kept, "entry", "entries")}${using}`),
    ...report.setAside.map((pile) => el("p", {}, describeSetAside(pile))),
    table(
      ["Word", "Clue"],
      entries.map(({ spelling, clue }) => tableRow(spelling, clue)),
    ),
    ...[...decodingNotes, ...report.notes].map((note) => aside(note)),
  );
}

function offerToCut(excess: number): void {
  draftAlert.textContent = `A link holds ${MAX_LIST_WORDS} words. Cut ${excess.toLocaleString("en")}, or:`;
  const choice = (label: string, chosen: Order): HTMLElement =>
    button(label, () => {
      order = chosen;
      readDraft();
    });
  // One draw, so that the link holds the very words that were shown.
  const salt = Date.now();
  const first = choice(`Use the first ${MAX_LIST_WORDS}`, (entries) => entries);
  const drawn = choice("Pick at random", (entries) => shuffled(entries, randomFrom(salt, "list")));
  reading.prepend(el("div", { class: "row" }, first, drawn));
}

/** The file's text goes into the box, where it can be checked, cut and corrected. */
export async function takeFile(file: File): Promise<void> {
  try {
    if (file.size > MAX_FILE_BYTES) {
      throw new WordListError(
        `That file is over 1 MB. A link holds ${MAX_LIST_WORDS} words, so save just those.`,
      );
    }
    const log = new Log();
    text.value = decode(new Uint8Array(await file.arrayBuffer()), undefined, log);
    decodingNotes = log.report(0).notes;
    order = null;
    readDraft();
  } catch (error) {
    fill(reading);
    draftAlert.textContent =
      error instanceof WordListError ? error.message : "That file could not be opened.";
  }
}

for (const control of [text, ownLetters]) {
  control.addEventListener("input", () => {
    decodingNotes = [];
    order = null;
    clearTimeout(typing);
    typing = window.setTimeout(readDraft, TYPING_PAUSE_MS);
  });
}
