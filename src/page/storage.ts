/** What the browser remembers. If storage is blocked or full, it lasts as long as the page. */

const PREFIX = "twisted.";
const unsaved = new Map<string, unknown>();

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The object stored under `name`, or an empty one. Callers check its fields. */
export function load(name: string): Record<string, unknown> {
  try {
    const value: unknown =
      unsaved.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? "{}");
    if (isObject(value)) return value;
  } catch {
    // Blocked or corrupt.
  }
  keepCopy(name);
  return {};
}

export function save(name: string, value: object): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/** Copies what cannot be read aside, so that the next save destroys nothing. */
export function keepCopy(name: string): void {
  try {
    localStorage.setItem(`${PREFIX}${name}.unreadable`, localStorage.getItem(PREFIX + name) ?? "");
  } catch {
    // Blocked or full: there is nowhere to keep it.
  }
}
