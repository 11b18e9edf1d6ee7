import { el } from "../dom.ts";
import type { Tally } from "../tally.ts";

export const winRate = ({ played, won }: Tally): string =>
  played === 0 ? "–" : `${Math.round((100 * won) / played)}%`;

export function figures(tally: Tally): HTMLElement {
  const { played, streak, bestStreak } = tally;
  const named = { Played: played, Won: winRate(tally), Streak: streak, "Best streak": bestStreak };
  const items = Object.entries(named).map(([name, value]) =>
    el("div", {}, el("dt", {}, name), el("dd", {}, `${value}`)),
  );
  return el("dl", { class: "figures" }, ...items);
}
