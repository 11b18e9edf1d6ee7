import type { Reply } from "../../api/replies.ts";
import { counted } from "../../text/voice.ts";
import { api } from "../api.ts";
import { type Child, el, fill } from "../dom.ts";
import { countedMisses } from "../narration.ts";
import { alertLine, aside, complain, showDialog } from "./dialog.ts";
import { field, form, lettersInput, setOptions, submitButton } from "./form.ts";
import { dictionaryOptions, findDictionary, loadOffer } from "./offer.ts";
import { wordBlocks } from "./word-blocks.ts";

function verdict({ letter, candidates, par, words }: Reply<"Solution">): Child[] {
  const fit = `${counted(candidates, "word fits", "words fit")}${candidates > words.length ? `; the first ${words.length} are below` : ""}.`;
  const proof =
    par === null
      ? "A good letter, though not proven the best."
      : `Proven best: from here you need at most ${countedMisses(par)}.`;
  return [
    el("p", { class: "verdict-line" }, `Guess ${letter}.`),
    el(
      "p",
      {},
      candidates === 0
        ? "No word in this dictionary fits, so this goes by the language’s habits."
        : `${proof} ${fit}`,
    ),
  ];
}

export async function open(): Promise<void> {
  const offer = await loadOffer();
  const pattern = lettersInput({
    required: true,
    placeholder: "__Y__",
    autocapitalize: "characters",
  });
  const misses = lettersInput({ placeholder: "AEIOU", autocapitalize: "characters" });
  const dictionary = setOptions(el("select"), dictionaryOptions(offer), findDictionary(offer).id);
  const alert = alertLine();
  const answer = el("div", { role: "status" });
  const words = el("div", { class: "words" });

  async function solve(): Promise<void> {
    for (const part of [alert, answer, words]) fill(part);
    try {
      const reply = await api.solve({
        pattern: pattern.value,
        misses: misses.value,
        dictionary: dictionary.value,
      });
      fill(answer, ...verdict(reply)).scrollIntoView({ block: "nearest" });
      fill(words, ...wordBlocks(reply.words));
    } catch (error) {
      complain(alert, error);
    }
  }

  showDialog(
    "Solve any board",
    aside("Stuck in a game somewhere else? Write _ or a full stop for each blank."),
    form(
      solve,
      el("div", { class: "pair" }, field("Pattern", pattern), field("Letters missed", misses)),
      field("Dictionary", dictionary),
      submitButton("Find the best letter"),
    ),
    alert,
    answer,
    words,
  );
}
