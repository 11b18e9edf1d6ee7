import { button, el } from "../dom.ts";
import type { Lesson } from "../state/lesson.ts";
import { open } from "../state/queue.ts";
import type { Content, Context } from "./context.ts";
import { table, tableRow } from "./parts.ts";

export function summary({ store, say, board }: Context, { list, results, words }: Lesson): Content {
  const text = say.summary;
  const won = results.replaceAll("l", "").length;
  const rows = Array.from(results, (result, at) =>
    tableRow(words[at] ?? text.unseenWord(at + 1), result === "w" ? text.guessed : text.missed),
  );
  const { theme } = store.state.settings;
  const again = (): void => store.apply(open, { from: "list", listToken: list.token, theme });
  return {
    title: list.title ?? text.untitled,
    body: [
      el("p", { class: "verdict-line" }, text.score(won, list.total)),
      table([say.list.word, board.labels.result], rows),
      button(text.again, again, { class: "primary" }),
    ],
  };
}
