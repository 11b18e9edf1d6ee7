/** The two dialogs that show a player's figures. */
import { localDate } from "../../api/links.ts";
import type { DialogText } from "../../text/language.ts";
import { button, type Child, el, fill } from "../dom.ts";
import { addRecords, exportOf, type GameRecord, loadRecords, recordsIn } from "../saved/records.ts";
import { type Tally, tally, tallyDailies } from "../saved/tally.ts";
import { open } from "../state/queue.ts";
import type { Content, Context } from "./context.ts";
import { field, fileButton, form } from "./form.ts";
import { aside, row, stack, statusLine, table, tableRow } from "./parts.ts";

/** A hundred thousand games. */
const MAX_IMPORT_BYTES = 16 * 2 ** 20;

function winRate({ played, won }: Tally, say: DialogText): string {
  return played === 0 ? "–" : say.statistics.percent(won / played);
}

function figures(counts: Tally, say: DialogText): HTMLElement {
  const items = (["played", "won", "streak", "bestStreak"] as const).map((name) => {
    const value = name === "won" ? winRate(counts, say) : `${counts[name]}`;
    return el("div", {}, el("dt", {}, say.statistics[name]), el("dd", {}, value));
  });
  return el("dl", { class: "figures" }, ...items);
}

function dailyFigures(records: readonly GameRecord[], say: DialogText): HTMLElement {
  const unaided = records.filter(({ helped, daily }) => !helped && daily !== null);
  return figures(tallyDailies(unaided, localDate()), say);
}

export function daily({ store, saved, say, board }: Context): Content {
  const text = say.daily;
  const [records, today] = [loadRecords(saved), localDate()];
  const label = records.some(({ daily }) => daily === today) ? text.see : text.play;
  const play = (date: string): void => store.apply(open, { from: "daily", date });
  const date = el("input", { type: "date", required: true, min: "1970-01-01", max: today });
  const earlier = [field(text.earlier, date), el("button", { type: "submit" }, text.playEarlier)];
  return {
    title: board.labels.daily,
    body: [
      el("p", {}, text.about),
      dailyFigures(records, say),
      button(label(today), () => play(localDate()), { class: "primary" }),
      aside(text.streakRule),
      form(() => play(date.value), el("div", { class: "pair ruled" }, ...earlier)),
    ],
  };
}

function report({ saved, say, board }: Context): Child[] {
  const text = say.statistics;
  const records = loadRecords(saved);
  const helped = records.filter((game) => game.helped);
  const games = records.filter((game) => !game.helped && game.daily === null);
  const atLevel = (wanted: number | null): GameRecord[] =>
    games.filter(({ level }) => level === wanted);
  const line = (name: string, some: readonly GameRecord[]): HTMLElement =>
    tableRow(name, `${some.length}`, winRate(tally(some), say));
  const lines = [
    ...say.levels.map((name, at) => line(`${at + 1}: ${name}`, atLevel(at + 1))),
    line(text.otherRules, atLevel(null)),
    line(text.withHelp, helped),
  ];
  return [
    figures(tally(games), say),
    table([text.level, text.played, text.won], lines),
    aside(text.helpRule),
    el("h3", {}, board.labels.daily),
    dailyFigures(records, say),
  ];
}

function download(records: readonly GameRecord[]): void {
  const file = new Blob([JSON.stringify(exportOf(records))], { type: "application/json" });
  const href = URL.createObjectURL(file);
  el("a", { href, download: `twisted-statistics-${localDate()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function readExport(file: File): Promise<GameRecord[] | null> {
  try {
    return file.size > MAX_IMPORT_BYTES ? null : recordsIn(JSON.parse(await file.text()));
  } catch {
    return null;
  }
}

export function statistics(context: Context): Content {
  const { saved, board } = context;
  const text = context.say.statistics;
  const content = stack(...report(context));
  const status = statusLine();
  const importer = fileButton(text.import, async (file) => {
    const games = await readExport(file);
    fill(status, games ? text.imported(addRecords(saved, games), games.length) : text.badFile);
    fill(content, ...report(context));
  });
  const exporter = button(text.export, () => download(loadRecords(saved)));
  return { title: board.labels.statistics, body: [content, row(exporter, ...importer), status] };
}
