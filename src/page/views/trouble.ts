/** What shows when there is no game to show, or no way to reach it. */
import { button, byId, el, fill } from "../dom.ts";
import { session } from "../session.ts";
import { inVoice } from "../settings.ts";
import { startUsualGame } from "../starting.ts";

const DAMAGED =
  "It may have been cut short on its way here, or it is too old for this site. Ask for it again, or start afresh.";

let shownTrouble: string | null = null;
let shownDeadEnd: object | null = null;

export function showTrouble(): void {
  const { trouble, deadEnd } = session;
  if (trouble !== shownTrouble) {
    shownTrouble = trouble;
    const retry = button("Retry", () => session.retry(), { class: "primary" });
    fill(byId("trouble"), ...(trouble ? [el("p", {}, inVoice(trouble)), retry] : []));
  }
  const panel = byId("dead-end");
  panel.hidden = deadEnd === null;
  if (deadEnd === null || deadEnd === shownDeadEnd) return;
  shownDeadEnd = deadEnd;
  const isDamaged = deadEnd.code === "invalid-token";
  fill(
    panel,
    el("h2", {}, isDamaged ? "This link got tangled" : "There’s no game here"),
    el("p", {}, isDamaged ? DAMAGED : inVoice(deadEnd.detail)),
    button("Start a new game", startUsualGame, { class: "primary" }),
  );
}
