/** The two dialogs that list the words that fit: for this game, and for any board. */
import { wordsThatFit } from "../../api/client.ts";
import type { GameReply, Reply } from "../../api/replies.ts";
import type { DialogText } from "../../text/language.ts";
import { type Child, el, fill } from "../dom.ts";
import { sentences } from "../views/narration.ts";
import { type Content, type Context, complain, findDictionary, loadSite } from "./context.ts";
import { dictionaryOptions, field, form, lettersInput, menu, submitButton } from "./form.ts";
import { alertLine, aside, pair } from "./parts.ts";

const WORDS_PER_BLOCK = 200;

/** Words as a few runs of plain text. An element for each word would be too slow. */
function wordBlocks(all: readonly string[]): HTMLElement[] {
  return Array.from({ length: Math.ceil(all.length / WORDS_PER_BLOCK) }, (_, block) => {
    const start = block * WORDS_PER_BLOCK;
    return el("p", {}, `${all.slice(start, start + WORDS_PER_BLOCK).join(" ")} `);
  });
}

export function words(context: Context, game: GameReply): Content {
  const { api, say, isOpen } = context;
  const list = el("div", { class: "words" });
  const alert = alertLine();
  async function load(): Promise<void> {
    for await (const page of wordsThatFit(api, game.token)) {
      if (!isOpen()) return;
      list.append(...wordBlocks(page));
    }
  }
  load().catch((error) => complain(context, alert, error));
  return { title: say.wordsFit(game.candidates), body: [aside(say.lookingIsFree), list, alert] };
}

function verdict(reply: Reply<"Solution">, say: DialogText["solve"]): Child[] {
  const { letter, candidates, par, words } = reply;
  const proof = par === null ? say.unproven : say.proven(par);
  const reason =
    candidates === 0 ? say.noWordFits : sentences(proof, say.fit(candidates, words.length));
  return [el("p", { class: "verdict-line" }, say.guess(letter)), el("p", {}, reason)];
}

export async function solve(context: Context): Promise<Content> {
  const { api, say } = context;
  const site = await loadSite(context);
  const capitals = { autocapitalize: "characters" };
  const pattern = lettersInput({ ...capitals, placeholder: "__Y__", required: true });
  const misses = lettersInput({ ...capitals, placeholder: "AEIOU" });
  const dictionary = menu(dictionaryOptions(site, say), findDictionary(site).id);
  const alert = alertLine();
  const answer = el("div", { role: "status" });
  const list = el("div", { class: "words" });

  async function ask(): Promise<void> {
    for (const part of [alert, answer, list]) fill(part);
    try {
      const board = { pattern: pattern.value, misses: misses.value, dictionary: dictionary.value };
      const reply = await api.solve(board);
      fill(answer, ...verdict(reply, say.solve)).scrollIntoView({ block: "nearest" });
      fill(list, ...wordBlocks(reply.words));
    } catch (error) {
      complain(context, alert, error);
    }
  }

  const fields = [
    pair(field(say.solve.pattern, pattern), field(say.solve.misses, misses)),
    field(say.dictionary, dictionary),
  ];
  const question = form(ask, ...fields, submitButton(say.solve.submit));
  return { title: say.solve.title, body: [aside(say.solve.about), question, alert, answer, list] };
}
