import { counted } from "../../text/voice.ts";
import { button, el } from "../dom.ts";
import { type Lesson, restartLesson } from "../lesson.ts";
import { closeDialog, showDialog, table, tableRow } from "./dialog.ts";

export function open(finished: Lesson): void {
  const { list, results, words } = finished;
  const won = results.replaceAll("l", "").length;
  const rows = Array.from(results, (result, at) =>
    tableRow(words[at] ?? `Word ${at + 1}`, result === "w" ? "✓ Guessed" : "✗ Missed"),
  );
  const again = (): void => {
    closeDialog();
    restartLesson(finished);
  };
  showDialog(
    list.title ?? "That’s the list",
    el("p", { class: "verdict-line" }, `You guessed ${won} of ${counted(list.total, "word")}.`),
    table(["Word", "Result"], rows),
    button("Play the list again", again, { class: "primary" }),
  );
}
