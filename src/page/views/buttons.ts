/** The buttons under the board: the tools, the answer given by hand, and what follows a game. */
import { byId, el, fill } from "../dom.ts";
import * as actions from "../state/actions.ts";
import { isLastWord } from "../state/lesson.ts";
import { guessesNow, offersUndo } from "../state/state.ts";
import type { Store } from "../store.ts";
import type { Shown } from "./narration.ts";

/** `key` is the keyboard's shortcut. */
type Button = readonly [label: string, action: actions.Action, key?: string, isOff?: boolean];

export function showButtons(shown: Shown, store: Store): void {
  const rows = { tools: tools(shown), scoring: [answerButton(shown)], next: waysOn(shown) };
  byId("tools").hidden = rows.tools.length === 0;
  for (const [id, row] of Object.entries(rows)) {
    // Buttons are kept and relabelled, so that a reply arriving mid-tap cannot swallow the tap.
    const elements = [...byId(id).querySelectorAll("button")];
    for (const spare of elements.slice(row.length)) spare.remove();
    row.forEach(([label, action, key, isOff = false], at) => {
      const element = elements[at] ?? byId(id).appendChild(el("button", { type: "button" }));
      element.onclick = () => store.apply(action);
      element.classList.toggle("primary", id !== "tools" && at === 0);
      element.setAttribute("aria-disabled", `${isOff}`);
      if (element.firstChild?.textContent === label) return;
      fill(element, label, key && el("kbd", { "aria-hidden": "true" }, key));
    });
  }
}

function tools(shown: Shown): Button[] {
  const { game, lesson, isPaused, state } = shown;
  const say = shown.say.buttons;
  const isOver = game.status !== "playing";
  const undo: Button = [say.undo, actions.undo, "⌫", !offersUndo(shown) && !lesson?.before];
  const words: Button = [say.words, actions.listWords, "~", game.candidates === 0];
  const share: Button = [say.share, actions.share];
  if (lesson) {
    return [
      undo,
      [say.reveal, actions.resign, "!", isOver],
      [state.settings.largeType ? say.smallType : say.largeType, actions.toggleLargeType, "+"],
      [say.qrCode, actions.showQrCode, "#"],
    ];
  }
  if (isOver) return [];
  if (game.guesser === "human") {
    const hint: Button = [say.hint, actions.hint, "?", guessesNow(game) !== "person"];
    const giveUp = state.notice?.type === "confirmGivingUp" ? say.really : say.giveUp;
    return [undo, hint, words, share, [giveUp, actions.giveUp]];
  }
  if (game.byHand) return [undo, words, share];
  const pause: Button = [isPaused ? say.resume : say.pause, actions.togglePause];
  return [pause, [say.step, actions.stepOnce], undo, words, share];
}

function answerButton({ game: { pending }, marks, say: { scoring } }: Shown): Button {
  if (pending === null) return [scoring.thinking, actions.confirmMarks, undefined, true];
  return [marks.length > 0 ? scoring.all(pending) : scoring.none(pending), actions.confirmMarks];
}

function waysOn(shown: Shown): Button[] {
  const { game, lesson } = shown;
  const say = shown.say.buttons;
  if (game.status === "playing") return [];
  if (lesson) return [[isLastWord(lesson) ? say.summary : say.nextWord, actions.goOn, "→"]];
  const review: actions.Action = (state) => actions.showDialog(state, { name: "review", game });
  const row: Button[] = [
    [say.playAgain, actions.goOn],
    [say.share, actions.share],
  ];
  if (offersUndo(shown)) row.push([say.undo, actions.undo]);
  if (game.guesses.length > game.given) row.push([say.review, review]);
  return row;
}
