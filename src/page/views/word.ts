import type { GameReply } from "../../api/replies.ts";
import { BLANK } from "../../engine/rules/board.ts";
import { byId, el, refill } from "../dom.ts";
import { spelledOut } from "../narration.ts";
import { markButton } from "./scoring.ts";

/** More places than this on a line would be too small to read, or to tap. */
const MOST_TO_READ = 30;
const MOST_TO_TAP = 12;

const container = byId("word");

/** `fresh` holds the places that the last move filled. */
export function showWord(game: GameReply, fresh: readonly number[]): void {
  // ß takes two places, so such a spelling is told in the message only.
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
    if (isBlank && game.pending !== null) return markButton(game.pending, at);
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
  container.setAttribute("aria-label", `The word: ${game.spelling ?? spelledOut(game.pattern)}`);
  refill(
    container,
    ...words.map(({ 0: word, index }) =>
      el("span", {}, ...Array.from(word, (shown, at) => place(shown, index + at))),
    ),
  );
}
