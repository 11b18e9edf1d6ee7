/** Draws the game on the page, and keeps the address on it. */
import { tokenIn } from "../../api/links.ts";
import { byId, el, fill, joined, rich } from "../dom.ts";
import { addressOf } from "../state/address.ts";
import { isOpening } from "../state/queue.ts";
import type { App, Listener } from "../store.ts";
import { showButtons } from "./buttons.ts";
import { Drawing } from "./drawing.ts";
import { showKeys } from "./keys.ts";
import type { Shown } from "./narration.ts";
import { announcement, describeDrawing, message, showsCount, tagline } from "./narration.ts";
import { showResult } from "./result.ts";
import { showMarks, showWord } from "./word.ts";

const FEW_LIVES = 2;

export function gameView({ store, boardText }: App): Listener {
  const drawing = new Drawing(byId("drawing") as HTMLCanvasElement);
  return (state, previous) => {
    const { current, settings } = state;
    byId("game").hidden = current === null;
    if (current === null) return;
    const shown = { ...current, state, say: boardText(settings.theme) };
    const { game, say } = shown;
    const isNew = game !== previous?.current?.game;
    const isMove = isNew && current.before !== null;
    const focused = document.activeElement;

    if (isNew) showWord(shown, store);
    showMarks(shown);
    const clue = game.clue ? [el("strong", {}, say.clue), " ", el("bdi", {}, game.clue)] : [];
    fill(byId("clue"), ...clue);
    fill(byId("tagline"), tagline(shown));
    fill(byId("message"), message(shown));
    byId("drawing").setAttribute("aria-label", describeDrawing(shown));
    drawing.show(game, settings.theme, isMove);
    showMeters(shown);
    showKeys(shown, store);
    showResult(shown);
    showButtons(shown, store);
    if (!isOpening(state)) showAddress(shown);
    const news = announcement(shown);
    if (byId("announcer").textContent !== news) fill(byId("announcer"), news);
    if (isMove && game.status !== "playing") byId("result").focus({ preventScroll: true });
    else if (isNew) rescueFocus(focused);
  };
}

function showMeters(shown: Shown): void {
  const { game, say } = shown;
  const isDire = game.livesLeft <= FEW_LIVES && game.status !== "won";
  fill(byId("lives"), ...rich(say.livesMeter(game))).classList.toggle("dire", isDire);
  const count = showsCount(shown) ? rich(say.wordsMeter(game.candidates)) : [];
  fill(byId("count"), ...count).hidden = count.length === 0;
  const letters = Array.from(game.used, (letter) =>
    el(game.pattern.includes(letter) ? "strong" : "span", {}, letter),
  );
  fill(byId("used"), ...joined(letters.length > 0 ? [say.used, ...letters] : [], " "));
}

/**
 * It replaces the address, so that Back does not step through guesses. Only leaving a list adds an
 * entry, since a lesson's progress is nowhere else.
 */
function showAddress(shown: Shown): void {
  const { lesson, state } = shown;
  const address = location.origin + addressOf(shown, state.settings.theme);
  if (address === location.href) return;
  const isLeavingList = !lesson && tokenIn(location.pathname, "l") !== null;
  history[isLeavingList ? "pushState" : "replaceState"]({ words: lesson?.words }, "", address);
}

/** If the focused control has just gone, the focus moves to what took its place. */
function rescueFocus(focused: Element | null): void {
  if (!(focused instanceof HTMLElement) || focused === document.body || focused.offsetParent)
    return;
  const next =
    "#result:not([hidden]), #word button, #scoring:not([hidden]) button, #keys:not([hidden])";
  document.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
}
