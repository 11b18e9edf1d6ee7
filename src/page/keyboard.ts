import { isLetter, letterMeant } from "../engine/rules/alphabet.ts";
import * as actions from "./actions.ts";
import { lesson } from "./lesson.ts";
import { session } from "./session.ts";
import { confirmMarks } from "./views/scoring.ts";

const SHORTCUTS = new Map([
  ["~", actions.listWords],
  ["?", actions.hint],
  ["+", actions.toggleLargeType],
  ["Backspace", actions.undo],
]);

/** A presenter's clicker sends Page Down and Page Up. */
const LESSON_SHORTCUTS = new Map([
  ["ArrowRight", actions.goOn],
  ["PageDown", actions.goOn],
  ["ArrowLeft", actions.undo],
  ["PageUp", actions.undo],
  ["!", actions.resign],
  ["#", actions.showQrCode],
]);

/** The letter that a key press means in this alphabet, if any. */
function letterOf({ key, code }: KeyboardEvent, alphabet: string): string | null {
  const typed = letterMeant(key, alphabet);
  if (typed !== null) return typed;
  // The layout is another script's, or an input method took the key: go by the key's Latin label.
  const isForeign = key === "Process" || isLetter(key);
  return isForeign && code.startsWith("Key") ? letterMeant(code.slice(3), alphabet) : null;
}

function isShortcut(event: KeyboardEvent): boolean {
  // AltGr and the Mac's Option type characters such as ~ and Ł; Alt with a plain letter is a menu.
  if (event.getModifierState("AltGraph")) return false;
  return event.ctrlKey || event.metaKey || (event.altKey && /^\w+$/.test(event.key));
}

function actionFor(event: KeyboardEvent, alphabet: string): (() => void) | undefined {
  const letter = letterOf(event, alphabet);
  if (letter !== null) return () => actions.guess(letter);
  if (event.key !== "Enter") {
    return (lesson ? LESSON_SHORTCUTS.get(event.key) : undefined) ?? SHORTCUTS.get(event.key);
  }
  const isOnControl = event.target instanceof Element && event.target.closest("button, a");
  if (isOnControl) return undefined;
  return session.game?.turn === "hangman" ? confirmMarks : actions.goOn;
}

export function listenToKeyboard(): void {
  addEventListener("keydown", (event) => {
    // Every field is in a dialog.
    if (!session.game || isShortcut(event) || document.querySelector("dialog[open]")) return;
    const action = actionFor(event, session.game.alphabet);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
}
