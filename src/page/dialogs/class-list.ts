/** Turns a list into one link. Its controls outlive the dialog, so closing it loses nothing. */
import type { ListReply } from "../../api/replies.ts";
import { LIST_LIVES, MAX_CLUE_LENGTH, MAX_LIVES } from "../../engine/rules/limits.ts";
import type { Theme } from "../../engine/rules/names.ts";
import { counted } from "../../text/voice.ts";
import { api } from "../api.ts";
import { button, el } from "../dom.ts";
import { openAddress } from "../starting.ts";
import { closeDialog, complain, showDialog } from "./dialog.ts";
import { choices, field, form, type Options, submitButton } from "./form.ts";
import { draft, draftAlert, ownLetters, readDraft, takeFile } from "./list-draft.ts";
import { qrCode } from "./qr.ts";
import { linkButton } from "./send-link.ts";

const THEMES: Options<Theme> = [
  ["snowman", "Snowman"],
  ["gallows", "Gallows"],
];

const title = el("input", { type: "text", maxlength: MAX_CLUE_LENGTH });
const lives = el("input", {
  type: "number",
  min: 1,
  max: MAX_LIVES,
  value: LIST_LIVES,
  required: true,
});
let theme: Theme = "snowman";

async function makeLink(): Promise<void> {
  const list = readDraft();
  if (!list) {
    draftAlert.textContent ||= "Paste some words first.";
    draftAlert.scrollIntoView({ block: "nearest" });
    return;
  }
  try {
    const made = await api.makeList({
      words: list.entries.map(({ spelling, clue }) => ({ word: spelling, clue })),
      title: title.value || [...(list.title ?? "")].slice(0, MAX_CLUE_LENGTH).join(""),
      letters: list.alphabet,
      lives: lives.valueAsNumber,
      theme,
    });
    if (draft.isConnected) showLink(made);
  } catch (error) {
    complain(draftAlert, error);
  }
}

/** Without loading the page anew, so that the draft is still there to be corrected. */
function play(url: string): void {
  closeDialog();
  history.pushState(null, "", url);
  openAddress();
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
      button("Play it now", () => play(url)),
      button("Back to the list", open),
    ),
    qrCode(url),
  );
}

export function open(): void {
  const dialog = showDialog(
    "A list for a class",
    form(
      makeLink,
      draft,
      field("Title (optional)", title),
      el(
        "div",
        { class: "pair" },
        field("Lives", lives),
        field("Extra keys (optional)", ownLetters),
      ),
      choices("Drawing", THEMES, theme, (chosen) => {
        theme = chosen;
      }),
      el("div", { class: "row way-on" }, submitButton("Make the link")),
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
