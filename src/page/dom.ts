/** Builds elements. Strings always become text nodes, so nobody's words can become markup. */

export type Child = Node | string | null | false | undefined;

type Listeners = {
  [Type in keyof HTMLElementEventMap as `on${Type}`]?: (event: HTMLElementEventMap[Type]) => void;
};
export type Attributes = Record<string, string | number | boolean | undefined | object> & Listeners;

function configure<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, `${value}`);
  }
  return fill(element, ...children);
}

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return configure(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return configure(element, attributes, children);
}

/** Replaces an element's children, leaving out the absent ones. */
export function fill<E extends Element>(element: E, ...children: Child[]): E {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function button(label: Child, run: () => void, more: Attributes = {}): HTMLButtonElement {
  return el("button", { type: "button", onclick: () => run(), ...more }, label);
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** The items with a separator between each two. */
export function joined(items: readonly Child[], separator: string): Child[] {
  return items.flatMap((item, at) => (at === 0 ? [item] : [separator, item]));
}

/** Shows the *bold* and [links](/path) of one of the game's own sentences, never of a user's. */
export function rich(sentence: string): Child[] {
  return sentence.split(/(\*.+?\*|\[.+?\]\(.+?\))/).map((part) => {
    const [, text, href] = /^\[(.+)\]\((.+)\)$/.exec(part) ?? [];
    if (href) return el("a", { href }, text);
    return part.startsWith("*") ? el("b", {}, part.slice(1, -1)) : part;
  });
}

export interface Control {
  readonly label: string;
  readonly run: () => void;
  /** The keyboard's shortcut. */
  readonly key?: string;
  readonly isPrimary?: boolean;
  readonly isOff?: boolean;
}

/** Buttons are kept and relabelled, so that a reply arriving mid-tap cannot swallow the tap. */
export function showButtons(container: HTMLElement, wanted: readonly (Control | false)[]): void {
  const controls = wanted.filter((each) => each !== false);
  const buttons = [...container.querySelectorAll("button")];
  for (const spare of buttons.slice(controls.length)) spare.remove();
  controls.forEach(({ label, run, key, isPrimary = false, isOff = false }, at) => {
    const element = buttons[at] ?? container.appendChild(el("button", { type: "button" }));
    element.onclick = run;
    element.classList.toggle("primary", isPrimary);
    element.setAttribute("aria-disabled", `${isOff}`);
    if (element.firstChild?.textContent === label) return;
    fill(element, label, key && el("kbd", { "aria-hidden": "true" }, key));
  });
}
