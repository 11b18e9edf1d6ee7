/** Turns a list into one link. */
import { MAX_CLUE_LENGTH, MAX_LIST_WORDS, MAX_LIVES } from "../../engine/rules/limits.ts";
import { WordListError } from "../../wordlist/read/index.ts";
import type { WordList } from "../../wordlist/read/types.ts";
import { button, type Child, el, fill } from "../dom.ts";
import { failureOf } from "../effects/api.ts";
import { editDraft, showDialog } from "../state/actions.ts";
import { isRefusal } from "../state/queue.ts";
import type { Draft } from "../state/state.ts";
import { checkbox, choices, field, filePicker, form, lettersInput, submitButton } from "./form.ts";
import { describeSetAside, draftFromFile, readDraft } from "./list-draft.ts";
import {
  alertLine,
  aside,
  type Content,
  type Context,
  complain,
  pair,
  row,
  table,
  tableRow,
} from "./parts.ts";

const TYPING_PAUSE_MS = 250;
const MAX_FILE_BYTES = 1_000_000;

export function classList(context: Context): Content {
  const { api, store, isOpen } = context;
  const say = context.say.list;
  const first = store.state.draft;
  const text = el(
    "textarea",
    { rows: 6, placeholder: say.example, spellcheck: "false" },
    first.text,
  );
  const letters = lettersInput({ placeholder: say.extraKeysExample, value: first.letters });
  const title = el("input", { type: "text", maxlength: MAX_CLUE_LENGTH, value: first.title });
  const lives = el("input", {
    type: "number",
    min: 1,
    max: MAX_LIVES,
    value: first.lives,
    required: true,
  });
  const picker = filePicker(takeFile);
  const reading = el("div", { class: "stack tight" });
  const alert = alertLine();
  let typing = 0;

  const edit = (fields: Partial<Draft>): void => store.apply(editDraft, fields);
  function editAndCheck(fields: Partial<Draft>): void {
    edit(fields);
    check();
  }

  /** Shows how the draft reads. Gives the list if it can become a link. */
  function check(): WordList | null {
    const { draft } = store.state;
    clearTimeout(typing);
    fill(alert);
    fill(reading);
    if (draft.text.trim() === "") return null;
    try {
      const list = readDraft(draft);
      const excess = draft.cut === null ? list.report.kept - list.entries.length : 0;
      fill(alert, excess > 0 && say.tooMany(MAX_LIST_WORDS, excess));
      fill(reading, excess > 0 && cutChoices(), ...describeReading(context, list, draft));
      return excess > 0 ? null : list;
    } catch (error) {
      if (!(error instanceof WordListError)) throw error;
      fill(alert, error.message);
      return null;
    }
  }

  function cutChoices(): HTMLElement {
    return row(
      button(say.useFirst(MAX_LIST_WORDS), () => editAndCheck({ cut: "first" })),
      button(say.useRandom, () => editAndCheck({ cut: Date.now() })),
    );
  }

  /** The file's text goes into the box, where it can be checked, cut and corrected. */
  async function takeFile(file: File): Promise<void> {
    try {
      if (file.size > MAX_FILE_BYTES) throw new WordListError(say.fileTooLarge(MAX_LIST_WORDS));
      editAndCheck(await draftFromFile(file));
      text.value = store.state.draft.text;
    } catch (error) {
      fill(reading);
      fill(alert, error instanceof WordListError ? error.message : say.fileUnreadable);
    }
  }

  async function makeLink(): Promise<void> {
    const read = check();
    if (!read) {
      alert.textContent ||= say.empty;
      return alert.scrollIntoView({ block: "nearest" });
    }
    const { title, lives, theme } = store.state.draft;
    const words = read.entries.map(({ spelling, clue }) => ({ word: spelling, clue }));
    const found = [...(read.title ?? "")].slice(0, MAX_CLUE_LENGTH).join("");
    try {
      const list = await api.makeList({
        words,
        title: title || found,
        letters: read.alphabet,
        lives,
        theme,
      });
      if (isOpen()) store.apply(showDialog, { name: "classLink", list });
    } catch (error) {
      const failure = failureOf(error);
      // Such as `words.2.clue`.
      const at = Number(isRefusal(failure) ? failure.field?.split(".")[1] : undefined);
      complain(context, alert, error, words[at] && say.checkEntry(at + 1, words[at].word));
    }
  }

  for (const control of [text, letters]) {
    control.oninput = () => {
      edit({ text: text.value, letters: letters.value, cut: null, fileNotes: [] });
      clearTimeout(typing);
      typing = window.setTimeout(check, TYPING_PAUSE_MS);
    };
  }
  title.oninput = () => edit({ title: title.value });
  lives.oninput = () => edit({ lives: lives.valueAsNumber });
  check();
  const fields = form(
    makeLink,
    field(say.words(MAX_LIST_WORDS), text),
    button(say.chooseFile, () => picker.click()),
    picker,
    checkbox(say.wholeLines, first.keepsLinesWhole, (isOn) =>
      editAndCheck({ keepsLinesWhole: isOn }),
    ),
    alert,
    reading,
    field(say.listTitle, title),
    pair(field(context.say.lives, lives), field(say.extraKeys, letters)),
    choices(context.say.drawing, classThemes(context), first.theme, (theme) => edit({ theme })),
    el("div", { class: "row way-on" }, submitButton(say.submit)),
  );
  return { title: say.title, body: [fields], onFile: takeFile };
}

/** The snowman comes first here. */
function classThemes({ say: { themes } }: Context): Context["say"]["themes"] {
  const { snowman, ...others } = themes;
  return { snowman, ...others };
}

function describeReading({ say }: Context, { entries, report }: WordList, draft: Draft): Child[] {
  const { read, readAndCut, word, clue } = say.list;
  const rows = entries.map((entry) => tableRow(entry.spelling, entry.clue));
  return [
    el("h3", {}, draft.cut === null ? read(report.kept) : readAndCut(report.kept, entries.length)),
    ...report.setAside.map((pile) => el("p", {}, describeSetAside(pile))),
    table([word, clue], rows),
    ...[...draft.fileNotes, ...report.notes].map((note) => aside(note)),
  ];
}
