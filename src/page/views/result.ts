import { byId, type Child, el, fill, joined } from "../dom.ts";
import type { Shown } from "./narration.ts";

export function showResult(shown: Shown): void {
  const { game, trail, say } = shown;
  const isOver = game.status !== "playing";
  byId("result").hidden = !isOver;
  const remark = isOver ? remarkOn(shown) : [];
  fill(byId("remark"), ...remark).hidden = remark.length === 0;
  const words = trail.map((word, at) => el(at < trail.length - 1 ? "s" : "strong", {}, word));
  fill(byId("trail"), say.trail, " ", ...joined(words, " → ")).hidden = trail.length < 2;
}

function remarkOn({ game, revenge, say }: Shown): Child[] {
  if (game.hangman === "inventor") {
    return [el("b", {}, revenge ? say.revenge(revenge.word) : say.confession)];
  }
  if (game.definition) return [el("b", {}, game.spelling), ` · ${game.definition}`];
  if (game.word === null && game.candidates === 0) return [say.noWordFitted];
  return game.spelling !== game.word ? [el("b", {}, game.spelling)] : [];
}
