/** The pieces that several dialogs are made of. */
import { type Child, el } from "../dom.ts";

/** A line that screen readers speak when it is filled. */
export const statusLine = (): HTMLElement => el("p", { class: "feedback", role: "status" });
export const alertLine = (): HTMLElement => el("p", { class: "feedback", role: "alert" });

export const aside = (...text: Child[]): HTMLElement => el("p", { class: "aside" }, ...text);
export const stack = (...parts: Child[]): HTMLElement => el("div", { class: "stack" }, ...parts);
export const tight = (...parts: Child[]): HTMLElement =>
  el("div", { class: "stack tight" }, ...parts);
export const row = (...parts: Child[]): HTMLElement => el("div", { class: "row" }, ...parts);
export const pair = (...parts: Child[]): HTMLElement => el("div", { class: "pair" }, ...parts);

export function table(headings: readonly string[], rows: readonly HTMLElement[]): HTMLElement {
  const head = el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)));
  return el("table", {}, el("thead", {}, head), el("tbody", {}, ...rows));
}

export function tableRow(...cells: Child[]): HTMLElement {
  return el("tr", {}, ...cells.map((cell) => el("td", {}, cell)));
}
