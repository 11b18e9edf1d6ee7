const PREFIX = "twisted.";

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What the browser remembers. If storage is blocked or full, it lasts as long as the page. */
export class Saved {
  /** A function, because even naming blocked storage throws. */
  readonly #storage: () => Storage;
  readonly #unsaved = new Map<string, unknown>();

  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  /** The object stored under `name`, or an empty one. Callers check its fields. */
  load(name: string): Record<string, unknown> {
    try {
      const value: unknown = this.#unsaved.get(name) ?? JSON.parse(this.#read(name) ?? "{}");
      if (isObject(value)) return value;
    } catch {
      // Blocked or corrupt.
    }
    this.keepCopy(name);
    return {};
  }

  save(name: string, value: object): void {
    try {
      this.#storage().setItem(PREFIX + name, JSON.stringify(value));
      this.#unsaved.delete(name);
    } catch {
      this.#unsaved.set(name, value);
    }
  }

  /** Copies what cannot be read aside, so that the next save destroys nothing. */
  keepCopy(name: string): void {
    try {
      this.#storage().setItem(`${PREFIX}${name}.unreadable`, this.#read(name) ?? "");
    } catch {
      // Blocked or full: there is nowhere to keep it.
    }
  }

  #read(name: string): string | null {
    return this.#storage().getItem(PREFIX + name);
  }
}
