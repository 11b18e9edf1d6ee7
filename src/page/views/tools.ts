import type { GameReply } from "../../api/replies.ts";
import * as actions from "../actions.ts";
import { isPaused, setPaused, step } from "../autoplay.ts";
import { button, byId, el } from "../dom.ts";
import { lesson } from "../lesson.ts";
import { session } from "../session.ts";
import { settings } from "../settings.ts";

interface Tool {
  readonly label: string;
  readonly run: () => void;
  readonly key?: string;
  readonly isOff?: boolean;
}

const container = byId("tools");
let tools: readonly Tool[] = [];
/** The position at which "Give up" was pressed once. A slip of the thumb should not end a game. */
let wavering: GameReply | null = null;

function giveUp(game: GameReply): Tool {
  if (wavering === game) return { label: "Really?", run: actions.resign };
  const ask = (): void => {
    wavering = game;
    session.say("Press again to give up and see the word.");
  };
  return { label: "Give up", run: ask };
}

function toolsFor(game: GameReply): Tool[] {
  const isOver = game.status !== "playing";
  const undo = {
    label: "Undo",
    key: "⌫",
    run: actions.undo,
    isOff: !actions.canUndo(game) && !lesson?.before,
  };
  const words = { label: "Words", key: "~", run: actions.listWords, isOff: game.candidates === 0 };
  const share = { label: "Share", run: actions.share };
  if (lesson) {
    return [
      undo,
      { label: "Reveal", key: "!", run: actions.resign, isOff: isOver },
      {
        label: settings.largeType ? "Small type" : "Large type",
        key: "+",
        run: actions.toggleLargeType,
      },
      { label: "QR code", key: "#", run: actions.showQrCode },
    ];
  }
  if (isOver) return [];
  if (game.guesser === "human") {
    const hint = {
      label: "Hint",
      key: "?",
      run: actions.hint,
      isOff: !actions.isPersonsGuess(game),
    };
    return [undo, hint, words, share, giveUp(game)];
  }
  if (game.byHand) return [undo, words, share];
  const pause = { label: isPaused ? "Resume" : "Pause", run: () => setPaused(!isPaused) };
  const stepOnce = (): void => {
    setPaused(true);
    step();
  };
  return [pause, { label: "Step", run: stepOnce }, undo, words, share];
}

/** The buttons are kept and relabelled, so that a reply arriving mid-tap cannot swallow the tap. */
export function showTools(game: GameReply): void {
  tools = toolsFor(game);
  container.hidden = tools.length === 0;
  while (container.children.length > tools.length) container.lastChild?.remove();
  tools.forEach(({ label, key, isOff = false }, at) => {
    const element =
      container.children[at] ?? container.appendChild(button("", () => tools[at].run()));
    element.setAttribute("aria-disabled", `${isOff}`);
    if (element.firstChild?.textContent === label) return;
    element.replaceChildren(label, key ? el("kbd", { "aria-hidden": "true" }, key) : "");
  });
}
