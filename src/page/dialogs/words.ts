import type { GameReply } from "../../api/replies.ts";
import { counted } from "../../text/voice.ts";
import { wordsThatFit } from "../api.ts";
import { el } from "../dom.ts";
import { alertLine, aside, complain, showDialog } from "./dialog.ts";
import { wordBlocks } from "./word-blocks.ts";

export async function open(game: GameReply): Promise<void> {
  const list = el("div", { class: "words" });
  const alert = alertLine();
  const note =
    game.candidates === 0 ? "The word is not in the dictionary." : "Looking costs no life.";
  const dialog = showDialog(
    counted(game.candidates, "word fits", "words fit"),
    aside(note),
    list,
    alert,
  );
  try {
    for await (const words of wordsThatFit(game.token)) {
      if (!dialog.open) return;
      list.append(...wordBlocks(words));
    }
  } catch (error) {
    complain(alert, error);
  }
}
