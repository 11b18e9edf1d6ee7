import { byId, type Child, type Control, el, fill, joined, showButtons } from "../dom.ts";
import { goOn, share, showDialog, undo } from "../state/actions.ts";
import { isLastWord } from "../state/lesson.ts";
import { offersUndo } from "../state/state.ts";
import type { Store } from "../store.ts";
import type { Shown } from "./narration.ts";

export function showResult(shown: Shown, store: Store): void {
  const { game, trail, say } = shown;
  const isOver = game.status !== "playing";
  byId("result").hidden = !isOver;
  const remark = isOver ? remarkOn(shown) : [];
  fill(byId("remark"), ...remark).hidden = remark.length === 0;
  const words = trail.map((word, at) => el(at < trail.length - 1 ? "s" : "strong", {}, word));
  fill(byId("trail"), say.trail, " ", ...joined(words, " → ")).hidden = trail.length < 2;
  showButtons(byId("next"), isOver ? buttonsFor(shown, store) : []);
}

function remarkOn({ game, revenge, say }: Shown): Child[] {
  if (game.hangman === "inventor") {
    return [el("b", {}, revenge ? say.revenge(revenge.word) : say.confession)];
  }
  if (game.definition) return [el("b", {}, game.spelling), ` · ${game.definition}`];
  if (game.word === null && game.candidates === 0) return [say.noWordFitted];
  return game.spelling !== game.word ? [el("b", {}, game.spelling)] : [];
}

function buttonsFor(shown: Shown, store: Store): (Control | false)[] {
  const { game, lesson } = shown;
  const labels = shown.say.buttons;
  const next = { run: () => store.apply(goOn), isPrimary: true };
  if (lesson)
    return [{ ...next, label: isLastWord(lesson) ? labels.summary : labels.nextWord, key: "→" }];
  const review = (): void => store.apply(showDialog, { name: "review", game });
  return [
    { ...next, label: labels.playAgain },
    { label: labels.share, run: () => store.apply(share) },
    offersUndo(shown) && { label: labels.undo, run: () => store.apply(undo) },
    game.guesses.length > game.given && { label: labels.review, run: review },
  ];
}
