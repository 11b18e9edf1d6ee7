import { BLANK } from "../../engine/rules/board.ts";
import { button, byId, el, fill } from "../dom.ts";
import { toggleMark } from "../state/actions.ts";
import type { Store } from "../store.ts";
import { type Shown, spelledOut } from "./narration.ts";

/** More places than this on a line would be too small to read, or to tap. */
const MOST_TO_READ = 30;
const MOST_TO_TAP = 12;

export function showWord(shown: Shown, store: Store): void {
  const { game, say } = shown;
  const container = byId("word");
  // ß takes two places, so a spelling with it does not fit the board.
  const final = game.spelling?.length === game.pattern.length ? game.spelling : game.word;
  const text = final ?? game.pattern;
  const words = [...text.matchAll(/\S+/g)];
  const lines = text.length > 40 ? 3 : text.length > 12 ? 1.8 : 1;
  const across = Math.max(...words.map(([word]) => word.length), Math.ceil(text.length / lines));
  const most = game.byHand ? MOST_TO_TAP : MOST_TO_READ;
  container.style.setProperty("--across", `${Math.min(across, most)}`);
  container.setAttribute("role", game.pending === null ? "img" : "group");
  const label = say.spoken.word(game.spelling ?? spelledOut(game.pattern, say));
  container.setAttribute("aria-label", label);

  function place(letter: string, at: number): HTMLElement {
    if (letter !== BLANK || game.pending === null) {
      return el("span", { class: `place ${kindOf(at, shown)}` }, letter !== BLANK && letter);
    }
    const name = { "aria-label": say.scoring.place(game.pending, at + 1) };
    return button("", () => store.apply(toggleMark, at), { class: "place", value: at, ...name });
  }
  const parts = words.map(({ 0: word, index }) =>
    el("span", {}, ...Array.from(word, (letter, at) => place(letter, index + at))),
  );
  // The keyboard's focus stays on the same blank.
  const focused = [...container.querySelectorAll("button")].findIndex((it) => it.matches(":focus"));
  fill(container, ...parts);
  container.querySelectorAll("button")[focused]?.focus();
}

function kindOf(at: number, { game, before }: Shown): string {
  if (game.pattern[at] === BLANK) return game.word === null ? "" : "unguessed";
  if (!game.alphabet.includes(game.pattern[at])) return "given";
  return before?.pattern[at] === BLANK ? "fresh" : "";
}

/** Shows the pending letter in each blank that a person has marked. */
export function showMarks({ game, marks }: Shown): void {
  for (const blank of byId("word").querySelectorAll("button")) {
    const isMarked = marks.includes(Number(blank.value));
    blank.textContent = isMarked ? game.pending : "";
    blank.setAttribute("aria-pressed", `${isMarked}`);
  }
}
