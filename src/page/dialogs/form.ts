import type { DialogText } from "../../text/language.ts";
import { type Child, el, fill } from "../dom.ts";
import type { Site } from "../state/state.ts";

export type Options = readonly (readonly [value: string, label: string])[];

export function field(label: string, control: HTMLElement): HTMLLabelElement {
  return el("label", { class: "field" }, el("span", {}, label), control);
}

/** A box for letters, which no browser should correct, remember or suggest. */
export function lettersInput(
  attributes: Record<string, string | number | boolean> = {},
): HTMLInputElement {
  const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  return el("input", { type: "text", ...plain, ...attributes });
}

/** Fills a menu, keeping `chosen` if it is still among the options. */
export function setOptions(
  menu: HTMLSelectElement,
  options: Options,
  chosen = menu.value,
): HTMLSelectElement {
  return fill(
    menu,
    ...options.map(([value, label]) => el("option", { value, selected: value === chosen }, label)),
  );
}

export function dictionaryOptions({ dictionaries }: Site, say: DialogText): Options {
  return dictionaries.map(({ id, name, words }) => [id, say.dictionaryOption(name, words)]);
}

export function checkbox(
  label: string,
  checked: boolean,
  onChoice: (checked: boolean) => void,
): HTMLElement {
  const input = el("input", { type: "checkbox", checked });
  input.addEventListener("change", () => onChoice(input.checked));
  return el("label", { class: "check" }, input, label);
}

/** Radio buttons that look like a row of tabs. */
export function choices<Value extends string>(
  legend: string,
  options: Readonly<Record<Value, string>>,
  chosen: NoInfer<Value>,
  onChoice: (value: Value) => void,
): HTMLFieldSetElement {
  const labels = (Object.entries(options) as [Value, string][]).map(([value, label]) => {
    const radio = { type: "radio", name: legend, checked: value === chosen };
    return el("label", {}, el("input", { ...radio, onchange: () => onChoice(value) }), label);
  });
  return el("fieldset", { class: "choices" }, el("legend", {}, legend), el("div", {}, ...labels));
}

export function form(onSubmit: () => void, ...content: Child[]): HTMLFormElement {
  const onsubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    onSubmit();
  };
  return el("form", { class: "stack", onsubmit }, ...content);
}

export const submitButton = (label: string): HTMLButtonElement =>
  el("button", { type: "submit", class: "primary" }, label);

/** Calls back with each file chosen. The input itself stays out of sight, behind a button. */
export function filePicker(onFile: (file: File) => void): HTMLInputElement {
  const input = el("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) onFile(file);
    input.value = "";
  });
  return input;
}
