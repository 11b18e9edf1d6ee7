import { button, el } from "../dom.ts";
import { longDate } from "../narration.ts";
import { loadRecords, localDate } from "../records.ts";
import { voice } from "../settings.ts";
import { openDaily } from "../starting.ts";
import { tallyDailies } from "../tally.ts";
import { aside, closeDialog, showDialog } from "./dialog.ts";
import { figures } from "./figures.ts";
import { field, form } from "./form.ts";

function play(date: string): void {
  closeDialog();
  openDaily(date);
}

export function open(): void {
  const today = localDate();
  const dailies = loadRecords().filter(({ daily }) => daily !== null);
  const isDone = dailies.some(({ daily }) => daily === today);
  const date = el("input", { type: "date", required: true, min: "1970-01-01", max: today });
  const earlier = el(
    "div",
    { class: "pair ruled" },
    field("An earlier day", date),
    el("button", { type: "submit" }, "Play that day"),
  );
  showDialog(
    "Daily puzzle",
    el(
      "p",
      {},
      `One board a day, the same for everyone. It is half played, ${voice().foe} is at its best, and you have just enough lives. It can always be won, but the obvious letter is often wrong.`,
    ),
    figures(
      tallyDailies(
        dailies.filter(({ helped }) => !helped),
        today,
      ),
    ),
    button(`${isDone ? "See" : "Play"} ${longDate(today)}`, () => play(localDate()), {
      class: "primary",
    }),
    aside("The streak counts puzzles won on their own day, without help."),
    form(() => play(date.value), earlier),
  );
}
