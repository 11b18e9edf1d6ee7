/** Turns a pasted or dropped list into one link. The list is read here, in the browser. */
import type { ListReply } from "../../client/types.ts";
import { counted } from "../../drawing/voice.ts";
import { MAX_CLUE_LENGTH, MAX_LIST_WORDS, MAX_LIVES } from "../../game/limits.ts";
import type { Theme } from "../../match/names.ts";
import { decode } from "../../wordlist/read/decode.ts";
import { readWordList, WordListError } from "../../wordlist/read/index.ts";
import { describeSetAside, Log } from "../../wordlist/read/report.ts";
import type { WordList } from "../../wordlist/types.ts";
import { api } from "../api.ts";
import { button, el, fill } from "../dom.ts";
import { alertLine, aside, complain, showDialog, table, tableRow } from "./dialog.ts";
import { choices, field, filePicker, form, lettersInput, submitButton } from "./form.ts";
import { qrCode } from "./qr.ts";
import { linkButton } from "./send-link.ts";

const EXAMPLE = "volcano - a mountain that erupts\nglacier\nsolar system";
const TYPING_PAUSE_MS = 250;
const MAX_FILE_BYTES = 1_000_000;

/** The controls outlive the dialog, so closing it by accident loses nothing. */
const text = el("textarea", { rows: 6, placeholder: EXAMPLE, spellcheck: "false" });
const title = el("input", { type: "text", maxlength: MAX_CLUE_LENGTH });
const lives = el("input", { type: "number", min: 1, max: MAX_LIVES, value: 10, required: true });
const letters = lettersInput({ placeholder: "Ñ, or Ä Ö Ü" });
const reading = el("div", { class: "stack tight" });
const alert = alertLine();
let theme: Theme = "snowman";
/** How the last file was turned into the box's text. */
let decodingNotes: readonly string[] = [];

function read(): WordList | null {
  fill(alert);
  fill(reading);
  if (text.value.trim() === "") return null;
  try {
    const list = readWordList(text.value, {
      keepPhrases: true,
      letters: letters.value || undefined,
    });
    showReading(list);
    const excess = list.entries.length - MAX_LIST_WORDS;
    if (excess <= 0) return list;
    alert.textContent = `A link holds ${MAX_LIST_WORDS} words. Cut ${excess.toLocaleString("en")}, or split the list.`;
  } catch (error) {
    if (!(error instanceof WordListError)) throw error;
    alert.textContent = error.message;
  }
  return null;
}

function showReading(list: WordList): void {
  title.placeholder = list.title ?? "";
  const rows = list.entries
    .slice(0, MAX_LIST_WORDS)
    .map(({ spelling, clue }) => tableRow(spelling, clue));
  fill(
    reading,
    el("h3", {}, `Read ${counted(list.entries.length, "entry", "entries")}`),
    ...list.report.setAside.map((pile) => el("p", {}, describeSetAside(pile))),
    table(["Word", "Clue"], rows),
    ...[...decodingNotes, ...list.report.notes].map((note) => aside(note)),
  );
}

/** The file's text goes into the box, where it can be checked, cut and corrected. */
async function takeFile(file: File): Promise<void> {
  try {
    if (file.size > MAX_FILE_BYTES) {
      throw new WordListError(
        `That file is over 1 MB. A link holds ${MAX_LIST_WORDS} words, so save just those.`,
      );
    }
    const log = new Log();
    text.value = decode(new Uint8Array(await file.arrayBuffer()), undefined, log);
    decodingNotes = log.report(0).notes;
    read();
  } catch (error) {
    alert.textContent =
      error instanceof WordListError ? error.message : "That file could not be opened.";
  }
}

async function makeLink(): Promise<void> {
  const list = read();
  if (!list) {
    alert.textContent ||= "Paste some words first.";
    alert.scrollIntoView({ block: "nearest" });
    return;
  }
  try {
    showLink(
      await api.makeList({
        words: list.entries.map(({ spelling, clue }) => ({ word: spelling, clue })),
        title: title.value || (list.title ?? "").slice(0, MAX_CLUE_LENGTH),
        letters: list.alphabet,
        lives: lives.valueAsNumber,
        theme,
      }),
    );
  } catch (error) {
    complain(alert, error);
  }
}

function showLink({ url, total }: ListReply): void {
  const note = `${counted(total, "word")}, sealed in the link. Nothing is stored here, so keep it somewhere safe.`;
  showDialog(
    "Your link",
    linkButton("Send the link", note, { url, text: "" }, true),
    field("The link", el("input", { type: "text", readonly: true, value: url })),
    el(
      "div",
      { class: "row" },
      button("Play it now", () => location.assign(url)),
      button("Back to the list", open),
    ),
    qrCode(url),
  );
}

let typing = 0;
for (const control of [text, letters]) {
  control.addEventListener("input", () => {
    decodingNotes = [];
    clearTimeout(typing);
    typing = window.setTimeout(read, TYPING_PAUSE_MS);
  });
}

export function open(): void {
  const picker = filePicker(takeFile);
  const themes = [
    ["snowman", "Snowman"],
    ["gallows", "Gallows"],
  ] as const;
  const dialog = showDialog(
    "A list for a class",
    form(
      makeLink,
      field(`Up to ${MAX_LIST_WORDS} words or phrases, with clues if you like`, text),
      el(
        "div",
        { class: "row" },
        button("Choose a file, or drop one here", () => picker.click()),
        picker,
      ),
      alert,
      reading,
      field("Title (optional)", title),
      el("div", { class: "pair" }, field("Lives", lives), field("Extra keys (optional)", letters)),
      choices("Drawing", themes, theme, (chosen) => {
        theme = chosen;
      }),
      submitButton("Make the link"),
    ),
  );
  dialog.addEventListener("dragover", (event) => event.preventDefault());
  dialog.addEventListener("drop", (event) => {
    const dropped = event.dataTransfer?.files[0];
    if (!dropped) return;
    event.preventDefault();
    void takeFile(dropped);
  });
}
