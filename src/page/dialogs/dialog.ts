import { explain, isRefusal } from "../api.ts";
import { button, type Child, el } from "../dom.ts";
import { inVoice } from "../settings.ts";

/** Opens a modal dialog in place of any other. Escape, the cross and the backdrop close it. */
export function showDialog(title: string, ...content: Child[]): HTMLDialogElement {
  closeDialog();
  const dialog = el(
    "dialog",
    { "aria-labelledby": "dialog-title" },
    el(
      "div",
      { class: "dialog-top" },
      el("h2", { id: "dialog-title" }, title),
      button("×", closeDialog, { "aria-label": "Close" }),
    ),
    // Focusable, so that the keyboard can scroll it.
    el(
      "div",
      { class: "dialog-body", tabindex: 0, role: "group", "aria-labelledby": "dialog-title" },
      ...content,
    ),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // A drag that starts in a field and ends outside must not lose what was typed.
  let isPressOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    isPressOutside = target === dialog;
  });
  dialog.addEventListener("click", () => isPressOutside && closeDialog());
  document.body.appendChild(dialog).showModal();
  return dialog;
}

export function closeDialog(): void {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
}

/** A line that screen readers speak when it is filled. */
export const statusLine = (): HTMLElement => el("p", { class: "feedback", role: "status" });
export const alertLine = (): HTMLElement => el("p", { class: "feedback", role: "alert" });

export const aside = (...text: Child[]): HTMLElement => el("p", { class: "aside" }, ...text);

export function complain(line: HTMLElement, error: unknown): void {
  line.textContent = inVoice(explain(error)) + (isRefusal(error) ? "" : " Try again.");
  line.scrollIntoView({ block: "nearest" });
}

export function table(
  headings: readonly string[],
  rows: readonly HTMLTableRowElement[],
): HTMLElement {
  const head = el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)));
  return el("table", {}, el("thead", {}, head), el("tbody", {}, ...rows));
}

export function tableRow(...cells: Child[]): HTMLTableRowElement {
  return el("tr", {}, ...cells.map((cell) => el("td", {}, cell)));
}
