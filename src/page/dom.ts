/** Builds elements. Strings always become text nodes, so nobody's words can become markup. */

export type Child = Node | string | null | false | undefined;

type Listeners = {
  [Type in keyof HTMLElementEventMap as `on${Type}`]?: (event: HTMLElementEventMap[Type]) => void;
};
type Attributes = Readonly<Record<string, string | number | boolean | undefined | object>> &
  Listeners;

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
  return configure(
    document.createElementNS("http://www.w3.org/2000/svg", tag),
    attributes,
    children,
  );
}

/** Replaces an element's children, leaving out the absent ones. */
export function fill<E extends Element>(element: E, ...children: Child[]): E {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function button(
  label: Child,
  onclick: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  return el("button", { type: "button", onclick: () => onclick(), ...attributes }, label);
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** Refills a container and keeps the keyboard's focus on the same button, by its number. */
export function refill(container: HTMLElement, ...children: Child[]): void {
  const focused = [...container.querySelectorAll("button")].findIndex((each) =>
    each.matches(":focus"),
  );
  fill(container, ...children)
    .querySelectorAll("button")
    [focused]?.focus();
}

/** The items with a separator between each two. */
export function joined(items: readonly Child[], separator: string): Child[] {
  return items.flatMap((item, at) => (at === 0 ? [item] : [separator, item]));
}
