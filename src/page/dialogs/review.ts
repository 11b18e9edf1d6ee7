import type { GameReply, ReviewedMove } from "../../api/replies.ts";
import type { DialogText } from "../../text/language.ts";
import { el, fill } from "../dom.ts";
import { sentences } from "../views/narration.ts";
import { type Content, type Context, complain } from "./context.ts";
import { alertLine, aside, table, tableRow, tight } from "./parts.ts";
import { wordsLeftChart } from "./review-chart.ts";

function moveDetails(move: ReviewedMove, { review: say, figure }: DialogText): HTMLElement {
  const { letter, positions, wordsBefore, wordsAfter, verdict, otherFamilies } = move;
  const rows = move.families.map(({ pattern, miss, size, example, taken }) => {
    const answer = miss ? say.no(letter) : [...pattern].join("\u2009");
    const row = tableRow(taken ? `${answer} ✓` : answer, figure(size), example);
    row.classList.toggle("taken", taken);
    return row;
  });
  const counts = `${figure(wordsBefore)} → ${figure(wordsAfter)}`;
  const heading = [
    el("b", {}, letter),
    ` ${positions.length > 0 ? say.hit : say.miss} · ${counts} `,
    el("span", { class: `verdict ${verdict}` }, say.verdicts[verdict]),
  ];
  const details = tight(
    el("p", {}, say.comments[verdict](move.bestLetter, letter)),
    rows.length > 0 && table([say.columns.answer, say.columns.words, say.columns.example], rows),
    otherFamilies > 0 && aside(say.others(otherFamilies)),
  );
  return el("details", { class: "move" }, el("summary", {}, ...heading), details);
}

export function review(context: Context, game: GameReply): Content {
  const { api, board, isOpen } = context;
  const say = context.say.review;
  const [chart, list, alert] = [el("div"), el("div"), alertLine()];
  const end = el("p", { class: "verdict-line", role: "status" }, say.working);

  async function load(): Promise<void> {
    const moves: ReviewedMove[] = [];
    // Each page is as much thinking as one request may do.
    for (let from: number | null = 0; from !== null && isOpen(); ) {
      const page = await api.review(game.token, { from });
      moves.push(...page.moves);
      list.append(...page.moves.map((move) => moveDetails(move, context.say)));
      if (moves.length > 0) fill(chart, wordsLeftChart(moves, context.say));
      from = page.next;
    }
    const made = game.status === "lost" ? say.madeInVain : say.made;
    const total = made[game.guesser === "human" ? "you" : "computer"](game.misses);
    fill(end, sentences(total, game.par !== null && say.par(game.par)));
  }

  load().catch((error) => {
    fill(end);
    complain(context, alert, error);
  });
  return { title: board.buttons.review, body: [chart, aside(say.legend), list, end, alert] };
}
