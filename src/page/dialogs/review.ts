import type { GameReply, Reply, ReviewedMove } from "../../api/replies.ts";
import { capitalised, counted } from "../../text/voice.ts";
import { api } from "../api.ts";
import { el, fill } from "../dom.ts";
import { countedMisses } from "../narration.ts";
import { alertLine, aside, complain, showDialog, table, tableRow } from "./dialog.ts";
import { wordsLeftChart } from "./review-chart.ts";

const VERDICT_LABELS: Readonly<Record<ReviewedMove["verdict"], string>> = {
  best: "Best",
  mistake: "Cost a miss",
  lucky: "Lucky",
  unknown: "",
};

function comment({ verdict, letter, bestLetter }: ReviewedMove): string {
  switch (verdict) {
    case "best":
      return "No letter was better.";
    case "mistake":
      return `This provably cost a miss. ${bestLetter} was best.`;
    case "lucky":
      return `This could have cost a miss. ${bestLetter} was best.`;
    case "unknown":
      return bestLetter === letter
        ? "The solver’s choice too."
        : `The solver would try ${bestLetter}, but nothing is proven against ${letter}.`;
  }
}

function moveDetails(move: ReviewedMove): HTMLElement {
  const { letter, positions, wordsBefore, wordsAfter, verdict, otherFamilies } = move;
  const rows = move.families.map(({ pattern, miss, size, example, taken }) => {
    const answer = `${miss ? `No ${letter}` : [...pattern].join("\u2009")}${taken ? " ✓" : ""}`;
    const row = tableRow(answer, size.toLocaleString("en"), example);
    row.classList.toggle("taken", taken);
    return row;
  });
  const counts = `${wordsBefore.toLocaleString("en")} → ${wordsAfter.toLocaleString("en")}`;
  return el(
    "details",
    { class: "move" },
    el(
      "summary",
      {},
      el("b", {}, letter),
      ` ${positions.length > 0 ? "hit" : "miss"} · ${counts} `,
      el("span", { class: `verdict ${verdict}` }, VERDICT_LABELS[verdict]),
    ),
    el(
      "div",
      { class: "stack tight" },
      el("p", {}, comment(move)),
      rows.length > 0 && table(["Possible answer", "Words", "Such as"], rows),
      otherFamilies > 0 &&
        aside(`And ${counted(otherFamilies, "smaller family", "smaller families")}.`),
    ),
  );
}

function closing({ misses, par }: Reply<"Review">, game: GameReply): string {
  const who = game.guesser === "human" ? "you" : "the computer";
  const made = `${capitalised(who)} made ${countedMisses(misses)}${game.status === "lost" ? " without finishing" : ""}.`;
  return par === null ? made : `${made} Par is ${par}.`;
}

export async function open(game: GameReply): Promise<void> {
  const chart = el("div");
  const list = el("div");
  const end = el("p", { class: "verdict-line", role: "status" }, "Analysing…");
  const alert = alertLine();
  const legend = aside(
    "Words left after each guess; hollow bars are misses. Open a guess to see the answers on offer.",
  );
  const dialog = showDialog("Review", chart, legend, list, end, alert);
  const moves: ReviewedMove[] = [];
  try {
    // Each page is as much thinking as one request may do.
    for (let from: number | null = 0; from !== null && dialog.open; ) {
      const page = await api.review(game.token, { from });
      moves.push(...page.moves);
      list.append(...page.moves.map(moveDetails));
      if (moves.length > 0) fill(chart, wordsLeftChart(moves));
      if (page.next === null) end.textContent = closing(page, game);
      from = page.next;
    }
  } catch (error) {
    end.textContent = "";
    complain(alert, error);
  }
}
