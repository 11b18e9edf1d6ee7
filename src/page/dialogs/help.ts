import { capitalised, counted } from "../../text/voice.ts";
import { el } from "../dom.ts";
import { voice } from "../settings.ts";
import { aside, showDialog } from "./dialog.ts";
import { findDictionary, loadOffer } from "./offer.ts";

const KEYS = [
  ["A–Z", "guess"],
  ["~", "list the words that fit"],
  ["?", "hint"],
  ["Backspace", "undo"],
  ["Enter", "play again"],
  ["+", "large type"],
];

export async function open(): Promise<void> {
  const { foe } = voice();
  const size = el("span", {}, "every word");
  showDialog(
    "How to play",
    el("p", {}, "Guess the word one letter at a time. Each miss costs a life."),
    el("h3", {}, "The twist"),
    el(
      "p",
      {},
      `${capitalised(foe)} hasn’t picked a word. It starts with `,
      size,
      " in the dictionary, and answers each guess to suit itself.",
    ),
    el(
      "p",
      {},
      "Say the board shows ",
      el("b", {}, "_ILL"),
      " and you guess ",
      el("b", {}, "B"),
      ". “No,” it says, and slips over to FILL. It never lies: there is always a word that fits every answer it has given.",
    ),
    el("h3", {}, "How to win"),
    el(
      "p",
      {},
      "Corner it. Choose letters that cut down the words that fit, until it has nowhere left to go. Par is the fewest misses that flawless play can guarantee.",
    ),
    el("h3", {}, "Keys"),
    el(
      "dl",
      { class: "shortcuts" },
      ...KEYS.flatMap(([key, effect]) => [el("dt", {}, el("kbd", {}, key)), el("dd", {}, effect)]),
    ),
    aside(
      "Words from SCOWL and the Dale–Chall list, meanings from Princeton’s WordNet (",
      el("a", { href: "/licences.txt" }, "licences"),
      "). Writing a bot? ",
      el("a", { href: "/reference" }, "Here is the API"),
      ".",
    ),
  );
  const offer = await loadOffer().catch(() => null);
  if (offer) size.textContent = `all ${counted(findDictionary(offer).words, "word")}`;
}
