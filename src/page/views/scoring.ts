/** Answering a guess by hand: mark the blanks where the letter stands, then confirm. */
import type { GameReply } from "../../api/replies.ts";
import { answer } from "../actions.ts";
import { button, byId, el, fill } from "../dom.ts";
import { session } from "../session.ts";

const panel = byId("scoring");
const instruction = el("p");
const confirm = button("", confirmMarks, { class: "primary" });
fill(panel, instruction, confirm);

const marks = new Set<number>();

session.listen((happening) => {
  if (happening !== "updated") marks.clear();
});

export function confirmMarks(): void {
  if (session.game?.pending) answer(session.game.pending, [...marks]);
}

export function markButton(letter: string, position: number): HTMLButtonElement {
  const toggle = (): void => {
    if (!marks.delete(position)) marks.add(position);
    showMark();
    if (session.game) showScoring(session.game);
  };
  const mark = button("", toggle, {
    class: "place",
    "aria-label": `${letter} in place ${position + 1}`,
  });
  const showMark = (): void => {
    mark.textContent = marks.has(position) ? letter : "";
    mark.setAttribute("aria-pressed", `${marks.has(position)}`);
  };
  showMark();
  return mark;
}

/** It stays up while the computer thinks, so that the screen does not flicker between moves. */
export function isScoring(game: GameReply): boolean {
  return (
    game.byHand && game.status === "playing" && (game.pending !== null || game.guesser !== "human")
  );
}

export function showScoring(game: GameReply): void {
  const { pending } = game;
  panel.hidden = !isScoring(game);
  instruction.textContent = `Tap each blank where ${pending ?? "its guess"} stands.`;
  confirm.setAttribute("aria-disabled", `${pending === null}`);
  if (pending === null) confirm.textContent = "Thinking…";
  else confirm.textContent = marks.size === 0 ? `There’s no ${pending}` : `That’s every ${pending}`;
}
