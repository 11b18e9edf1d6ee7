/** The letter keys, and the panel that takes their place while a person answers a guess by hand. */
import type { GameReply } from "../../api/replies.ts";
import { button, byId, fill } from "../dom.ts";
import { guess } from "../state/actions.ts";
import { isPressed } from "../state/queue.ts";
import { guessesNow } from "../state/state.ts";
import type { Store } from "../store.ts";
import type { Shown } from "./narration.ts";

const ROWS = 3;

/** It stays up while the computer thinks, so that the screen does not flicker between moves. */
function isScoring({ byHand, status, pending, guesser }: GameReply): boolean {
  return byHand && status === "playing" && (pending !== null || guesser !== "human");
}

export function showKeys({ game, state, say }: Shown, store: Store): void {
  const keys = byId("keys");
  if (keys.dataset.alphabet !== game.alphabet) {
    // Ñ goes beside N, and Ä beside A.
    const letters = [...game.alphabet].sort((a, b) => a.localeCompare(b, say.tag));
    keys.style.setProperty("--columns", `${Math.max(8, Math.ceil(letters.length / ROWS))}`);
    keys.dataset.alphabet = game.alphabet;
    fill(keys, ...letters.map((letter) => button(letter, () => store.apply(guess, letter))));
  }
  keys.hidden = game.status !== "playing" || isScoring(game);
  byId("scoring").hidden = !isScoring(game);
  fill(byId("instruction"), game.pending ? say.scoring.ask(game.pending) : say.scoring.askSoon);
  keys.classList.toggle("watching", game.guesser !== "human");
  const isOpen = guessesNow(game) === "person";
  for (const key of keys.querySelectorAll("button")) {
    const letter = key.textContent;
    const made = game.guesses.find((each) => each.letter === letter);
    const answer = made && (made.positions.length > 0 ? "hit" : "miss");
    const look = answer ?? (isOpen && isPressed(state, letter) ? "pressed" : "unused");
    key.dataset.state = look;
    key.setAttribute("aria-label", answer ? say.spoken[answer](letter) : letter);
    // Not `disabled`, which would throw the keyboard's focus off the key that was just used.
    key.setAttribute("aria-disabled", `${look !== "unused" || !isOpen}`);
  }
}
