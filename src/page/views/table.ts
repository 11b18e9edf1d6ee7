/** Draws the session. Every view is a function of what the API last said. */
import type { GameReply } from "../../api/replies.ts";
import { showAddress } from "../address.ts";
import { byId, el, fill } from "../dom.ts";
import { announcement, describeDrawing, message, tagline } from "../narration.ts";
import { type Happening, session } from "../session.ts";
import { inVoice } from "../settings.ts";
import { showProgress } from "./easel.ts";
import { showKeys } from "./keys.ts";
import { showMeters } from "./meters.ts";
import { showResult } from "./result.ts";
import { showScoring } from "./scoring.ts";
import { showTools } from "./tools.ts";
import { showTrouble } from "./trouble.ts";
import { showWord } from "./word.ts";

export function showTable(happening: Happening, previous: GameReply | null): void {
  const { game } = session;
  showTrouble();
  byId("game").hidden = game === null;
  if (game === null) return;
  const focused = document.activeElement;
  const notice = session.notice && inVoice(session.notice);

  if (happening !== "updated") {
    const isForward =
      happening === "moved" && game.guesses.length > (previous?.guesses.length ?? 0);
    showWord(game, (isForward && game.guesses.at(-1)?.positions) || []);
    fill(
      byId("clue"),
      game.clue && el("strong", {}, "Clue: "),
      game.clue && el("bdi", {}, game.clue),
    );
  }
  byId("tagline").textContent = tagline(game);
  byId("message").textContent = notice ?? message(game);
  byId("drawing").setAttribute("aria-label", describeDrawing(game));
  showProgress(game, happening === "moved");
  showMeters(game);
  showKeys(game);
  showScoring(game);
  showResult(game);
  showTools(game);
  if (!session.isOpening) showAddress(game);
  announce(notice ?? announcement(game));
  if (happening === "moved" && game.status !== "playing")
    byId("result").focus({ preventScroll: true });
  else if (happening !== "updated") rescueFocus(focused);
}

function announce(text: string): void {
  const announcer = byId("announcer");
  if (announcer.textContent !== text) announcer.textContent = text;
}

/** If the focused control has just gone, the focus moves to what took its place. */
function rescueFocus(focused: Element | null): void {
  if (!(focused instanceof HTMLElement) || focused === document.body || focused.offsetParent)
    return;
  const next =
    "#result:not([hidden]), #word button, #scoring:not([hidden]) button, #keys:not([hidden])";
  document.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
}
