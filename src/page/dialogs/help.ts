import { el, rich } from "../dom.ts";
import { sentences } from "../views/narration.ts";
import { type Content, type Context, findDictionary, loadSite } from "./context.ts";
import { aside } from "./parts.ts";

export function help(context: Context): Content {
  const say = context.say.help;
  const twist = el("p", {}, sentences(say.noWordYet, say.startsWith(null)));
  loadSite(context).then(
    (site) =>
      twist.replaceChildren(sentences(say.noWordYet, say.startsWith(findDictionary(site).words))),
    // Help works offline too, without the dictionary's size.
    () => undefined,
  );
  const shortcuts = Object.values(say.shortcuts).flatMap(({ key, does }) => [
    el("dt", {}, el("kbd", {}, key)),
    el("dd", {}, does),
  ]);
  return {
    title: context.board.labels.help,
    body: [
      el("p", {}, say.basics),
      el("h3", {}, say.twist),
      twist,
      el("p", {}, ...rich(say.example)),
      el("h3", {}, say.winning),
      el("p", {}, say.advice),
      el("h3", {}, say.keys),
      el("dl", { class: "shortcuts" }, ...shortcuts),
      aside(...rich(say.credits)),
    ],
  };
}
