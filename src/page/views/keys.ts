import type { GameReply } from "../../api/replies.ts";
import { guess, isPersonsGuess } from "../actions.ts";
import { button, byId, fill } from "../dom.ts";
import { session } from "../session.ts";
import { isScoring } from "./scoring.ts";

const ROWS = 3;
const SPOKEN = { hit: ", in the word", miss: ", not in the word", pressed: "", unused: "" };

const container = byId("keys");
let keys = new Map<string, HTMLButtonElement>();

function layOut(alphabet: string): void {
  // Ñ goes beside N, and Ä beside A.
  const letters = [...alphabet].sort((a, b) => a.localeCompare(b, "en"));
  keys = new Map(letters.map((letter) => [letter, button(letter, () => guess(letter))]));
  container.style.setProperty("--columns", `${Math.max(8, Math.ceil(letters.length / ROWS))}`);
  container.dataset.alphabet = alphabet;
  fill(container, ...keys.values());
}

function stateOf(letter: string, game: GameReply): keyof typeof SPOKEN {
  const made = game.guesses.find((each) => each.letter === letter);
  if (made) return made.positions.length > 0 ? "hit" : "miss";
  return isPersonsGuess(game) && session.pressed.includes(letter) ? "pressed" : "unused";
}

export function showKeys(game: GameReply): void {
  if (container.dataset.alphabet !== game.alphabet) layOut(game.alphabet);
  container.hidden = game.status !== "playing" || isScoring(game);
  container.classList.toggle("watching", game.guesser !== "human");
  for (const [letter, key] of keys) {
    const state = stateOf(letter, game);
    key.dataset.state = state;
    key.setAttribute("aria-label", letter + SPOKEN[state]);
    // Not `disabled`, which would throw the keyboard's focus off the key that was just used.
    key.setAttribute("aria-disabled", `${state !== "unused" || !isPersonsGuess(game)}`);
  }
}
