import type { GameReply } from "../../api/replies.ts";
import { capitalised } from "../../text/voice.ts";
import { canUndo, goOn, share, undo } from "../actions.ts";
import { api } from "../api.ts";
import { dialogs } from "../dialogs.ts";
import { button, byId, type Child, el, fill, joined } from "../dom.ts";
import { isLastWord, lesson } from "../lesson.ts";
import { confession } from "../revenge.ts";
import { gameId } from "../session.ts";
import { voice } from "../settings.ts";

const panel = byId("result");
const remark = el("p", { id: "remark" });
const trailLine = el("p", { id: "trail", class: "aside" });
let shown: GameReply | null = null;
let trail: readonly string[] = [];

export function showResult(game: GameReply): void {
  panel.hidden = game.status === "playing";
  if (panel.hidden) return;
  if (game !== shown) {
    shown = game;
    trail = [];
    fill(panel, remark, trailLine, el("div", { class: "row" }, ...buttons(game)));
    void loadTrail(game);
  }
  fill(remark, ...remarkOn(game)).hidden = !remark.hasChildNodes();
  const words = trail.map((word, at) => el(at < trail.length - 1 ? "s" : "strong", {}, word));
  fill(trailLine, `${capitalised(voice().foe)}’s trail: `, ...joined(words, " → ")).hidden =
    trail.length < 2;
}

function remarkOn(game: GameReply): Child[] {
  if (game.hangman === "inventor") return [el("b", {}, confession(gameId()))];
  if (game.definition) return [el("b", {}, game.spelling), ` · ${game.definition}`];
  if (game.word === null && game.candidates === 0) {
    return ["No word in the dictionary fits those answers. If one was a slip, undo it."];
  }
  return game.spelling !== game.word ? [el("b", {}, game.spelling)] : [];
}

function buttons(game: GameReply): Child[] {
  if (lesson) {
    const next = button(isLastWord(lesson) ? "See the summary" : "Next word", goOn, {
      class: "primary",
    });
    next.append(el("kbd", { "aria-hidden": "true" }, "→"));
    return [next];
  }
  return [
    button("Play again", goOn, { class: "primary" }),
    button("Share", share),
    canUndo(game) && button("Undo", undo),
    game.guesses.length > game.given && button("Review", () => dialogs.review(game)),
  ];
}

async function loadTrail(game: GameReply): Promise<void> {
  if (game.hangman === "human") return;
  // The result is whole without it.
  const reply = await api.trail(game.token).catch(() => null);
  if (reply === null || shown !== game || panel.hidden) return;
  trail = reply.trail.map(({ word }) => word);
  showResult(game);
}
