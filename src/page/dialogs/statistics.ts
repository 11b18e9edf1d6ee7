import { LEVELS } from "../../engine/play/levels.ts";
import { counted } from "../../text/voice.ts";
import { button, type Child, el, fill } from "../dom.ts";
import {
  addRecords,
  exportOf,
  type GameRecord,
  loadRecords,
  localDate,
  recordsIn,
} from "../records.ts";
import { tally, tallyDailies } from "../tally.ts";
import { aside, showDialog, statusLine, table, tableRow } from "./dialog.ts";
import { figures, winRate } from "./figures.ts";
import { filePicker } from "./form.ts";

/** A hundred thousand games. */
const MAX_IMPORT_BYTES = 16 * 2 ** 20;

function report(): Child[] {
  const records = loadRecords();
  const unaided = records.filter(({ helped }) => !helped);
  const games = unaided.filter(({ daily }) => daily === null);
  const row = (name: string, some: readonly GameRecord[]): HTMLTableRowElement =>
    tableRow(name, `${some.length}`, winRate(tally(some)));
  const rows = LEVELS.map(({ level, name }) =>
    row(
      `${level}: ${name}`,
      games.filter((game) => game.level === level),
    ),
  );
  return [
    figures(tally(games)),
    table(
      ["Level", "Played", "Won"],
      [
        ...rows,
        row(
          "Other rules",
          games.filter(({ level }) => level === null),
        ),
        row(
          "With help",
          records.filter(({ helped }) => helped),
        ),
      ],
    ),
    aside("Games with a hint, the list of words or undo count only under “With help”."),
    el("h3", {}, "Daily puzzle"),
    figures(
      tallyDailies(
        unaided.filter(({ daily }) => daily !== null),
        localDate(),
      ),
    ),
  ];
}

function download(): void {
  const file = new Blob([JSON.stringify(exportOf(loadRecords()))], { type: "application/json" });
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

export function open(): void {
  const content = el("div", { class: "stack" }, ...report());
  const status = statusLine();
  const picker = filePicker(async (file) => {
    const records = await readExport(file);
    status.textContent = records
      ? `Added ${counted(addRecords(records), "game")} of ${records.length}. None counts twice.`
      : "That isn’t a file made by Export, or it is damaged. Your statistics are as they were.";
    fill(content, ...report());
  });
  const buttons = [button("Export", download), button("Import", () => picker.click())];
  showDialog("Statistics", content, el("div", { class: "row" }, ...buttons, picker), status);
}
