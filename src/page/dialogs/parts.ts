/** What dialogs are given, and the pieces that several of them are made of. */
import type { BoardText, DialogText } from "../../text/language.ts";
import { type Child, el } from "../dom.ts";
import { failureOf } from "../effects/api.ts";
import { isRefusal } from "../state/queue.ts";
import { type Site, set } from "../state/state.ts";
import type { App } from "../store.ts";
import { explain, sentences } from "../views/narration.ts";

export interface Context extends App {
  readonly say: DialogText;
  readonly board: BoardText;
  /** False once this dialog is closed or replaced, when a late reply must change nothing. */
  isOpen(): boolean;
  close(): void;
}

export interface Content {
  readonly title: string;
  readonly body: readonly Child[];
  /** Takes a file that is dropped on the dialog. */
  readonly onFile?: (file: File) => void;
}

/** A line that screen readers speak when it is filled. */
export const statusLine = (): HTMLElement => el("p", { class: "feedback", role: "status" });
export const alertLine = (): HTMLElement => el("p", { class: "feedback", role: "alert" });

export const aside = (...text: Child[]): HTMLElement => el("p", { class: "aside" }, ...text);
export const stack = (...parts: Child[]): HTMLElement => el("div", { class: "stack" }, ...parts);
export const row = (...parts: Child[]): HTMLElement => el("div", { class: "row" }, ...parts);
export const pair = (...parts: Child[]): HTMLElement => el("div", { class: "pair" }, ...parts);

/** Says in `line` why a request failed, after the sentence `lead` if there is one. */
export function complain(
  { say, board }: Context,
  line: HTMLElement,
  error: unknown,
  lead = "",
): void {
  const failure = failureOf(error);
  const reason = explain(failure, board, say.errors);
  line.textContent = sentences(lead, reason, !isRefusal(failure) && say.tryAgain);
  line.scrollIntoView({ block: "nearest" });
}

export function table(headings: readonly string[], rows: readonly HTMLElement[]): HTMLElement {
  const head = el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)));
  return el("table", {}, el("thead", {}, head), el("tbody", {}, ...rows));
}

export function tableRow(...cells: Child[]): HTMLElement {
  return el("tr", {}, ...cells.map((cell) => el("td", {}, cell)));
}

export async function loadSite({ api, store }: App): Promise<Site> {
  if (store.state.site) return store.state.site;
  const [dictionaries, levels] = await Promise.all([api.dictionaries(), api.levels()]);
  const site = { ...dictionaries, ...levels };
  store.apply(set, { site });
  return site;
}

/** The dictionary with this id, or else the site's default. */
export function findDictionary(
  { dictionaries }: Site,
  id?: string | null,
): Site["dictionaries"][number] {
  return dictionaries.find((each) => (id ? each.id === id : each.default)) ?? dictionaries[0];
}
