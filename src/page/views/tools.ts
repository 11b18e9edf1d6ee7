import { byId, type Control, showButtons } from "../dom.ts";
import * as actions from "../state/actions.ts";
import { guessesNow, offersUndo } from "../state/state.ts";
import type { Store } from "../store.ts";
import type { Shown } from "./narration.ts";

export function showTools(shown: Shown, store: Store): void {
  const tools = toolsFor(shown, store);
  byId("tools").hidden = tools.length === 0;
  showButtons(byId("tools"), tools);
}

function toolsFor(shown: Shown, store: Store): Control[] {
  const { game, lesson, isPaused, state } = shown;
  const labels = shown.say.buttons;
  function tool(label: string, action: actions.Action, key?: string, isOff = false): Control {
    return { label, run: () => store.apply(action), key, isOff };
  }
  const isOver = game.status !== "playing";
  const undo = tool(labels.undo, actions.undo, "⌫", !offersUndo(shown) && !lesson?.before);
  const words = tool(labels.words, actions.listWords, "~", game.candidates === 0);
  const share = tool(labels.share, actions.share);
  if (lesson) {
    const otherType = state.settings.largeType ? labels.smallType : labels.largeType;
    return [
      undo,
      tool(labels.reveal, actions.resign, "!", isOver),
      tool(otherType, actions.toggleLargeType, "+"),
      tool(labels.qrCode, actions.showQrCode, "#"),
    ];
  }
  if (isOver) return [];
  if (game.guesser === "human") {
    const hint = tool(labels.hint, actions.hint, "?", guessesNow(game) !== "person");
    const label = state.notice?.type === "confirmGivingUp" ? labels.really : labels.giveUp;
    return [undo, hint, words, share, tool(label, actions.giveUp)];
  }
  if (game.byHand) return [undo, words, share];
  const pause = tool(isPaused ? labels.resume : labels.pause, actions.togglePause);
  return [pause, tool(labels.step, actions.stepOnce), undo, words, share];
}
