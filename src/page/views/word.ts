import { BLANK } from "../../engine/rules/board.ts";
import { button, byId, el, refill } from "../dom.ts";
import { toggleMark } from "../state/actions.ts";
import type { Store } from "../store.ts";
import { type Shown, spelledOut } from "./narration.ts";

/** More places than this on a line would be too small to read, or to tap. */
const MOST_TO_READ = 30;
const MOST_TO_TAP = 12;

export function showWord({ game, before, say }: Shown, store: Store): void {
  const container = byId("word");
  const isForward = before !== null && game.guesses.length > before.guesses.length;
  const fresh = (isForward && game.guesses.at(-1)?.positions) || [];
  // ß takes two places, so a spelling with it does not fit the board.
  const final = game.spelling?.length === game.pattern.length ? game.spelling : game.word;
  const text = final ?? game.pattern;
  const words = [...text.matchAll(/\S+/g)];
  const longest = Math.max(...words.map(([word]) => word.length));
  const across = Math.max(
    longest,
    Math.ceil(text.length / (text.length > 40 ? 3 : text.length > 12 ? 1.8 : 1)),
  );
  container.style.setProperty(
    "--across",
    `${Math.min(across, game.byHand ? MOST_TO_TAP : MOST_TO_READ)}`,
  );

  const place = (shown: string, at: number): HTMLElement => {
    const isBlank = game.pattern[at] === BLANK;
    if (isBlank && game.pending !== null) {
      const mark = {
        class: "place",
        value: at,
        "aria-label": say.scoring.place(game.pending, at + 1),
      };
      return button("", () => store.apply(toggleMark, at), mark);
    }
    const isGiven = !isBlank && !game.alphabet.includes(game.pattern[at]);
    const kind = isGiven
      ? "given"
      : isBlank && final
        ? "unguessed"
        : fresh.includes(at)
          ? "fresh"
          : "";
    return el("span", { class: `place ${kind}` }, shown === BLANK ? "" : shown);
  };
  container.setAttribute("role", game.pending === null ? "img" : "group");
  container.setAttribute(
    "aria-label",
    say.spoken.word(game.spelling ?? spelledOut(game.pattern, say)),
  );
  refill(
    container,
    ...words.map(({ 0: word, index }) =>
      el("span", {}, ...Array.from(word, (shown, at) => place(shown, index + at))),
    ),
  );
}

/** Shows the pending letter in each blank that a person has marked. */
export function showMarks({ game, marks }: Shown): void {
  for (const blank of byId("word").querySelectorAll("button")) {
    const isMarked = marks.includes(Number(blank.value));
    blank.textContent = isMarked ? game.pending : "";
    blank.setAttribute("aria-pressed", `${isMarked}`);
  }
}
