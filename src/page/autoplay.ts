/** Asks a computer guesser for its moves, at a pace that a person can follow. */
import { api } from "./api.ts";
import { session } from "./session.ts";

const WATCHING_PACE_MS = 1100;
const SCORING_PACE_MS = 450;

export let isPaused = false;
let timer: number | null = null;

export function setPaused(paused: boolean): void {
  isPaused = paused;
  session.tell();
}

export function step(): void {
  session.request((game) =>
    game.turn === "guesser" && game.guesser !== "human" ? api.step(game.token) : null,
  );
}

/** Behind a dialog nobody is watching, so it waits another beat. */
function stepIfWatched(): void {
  if (document.querySelector("dialog[open]")) session.tell();
  else step();
}

session.listen((happening) => {
  if (happening === "opened") isPaused = false;
  const { game } = session;
  const isDue =
    game?.turn === "guesser" && game.guesser !== "human" && !isPaused && !session.isBusy;
  if (timer !== null) clearTimeout(timer);
  timer = isDue
    ? window.setTimeout(stepIfWatched, game.byHand ? SCORING_PACE_MS : WATCHING_PACE_MS)
    : null;
});
