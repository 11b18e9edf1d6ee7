import type { Theme } from "../engine/rules/names.ts";

/** How a theme speaks. Nothing in the snowman's may contain "hang", not even "change". */
export interface Voice {
  readonly name: string;
  readonly tagline: string;
  /** The seat that holds the word. */
  readonly foe: string;
  readonly won: string;
  readonly lost: string;
}

export const VOICES: Readonly<Record<Theme, Voice>> = {
  gallows: {
    name: "Twisted Hangman",
    tagline: "This hangman cheats, but never lies.",
    foe: "the hangman",
    won: "escaped",
    lost: "got caught",
  },
  snowman: {
    name: "Twisted Snowman",
    tagline: "The sun cheats, but never lies.",
    foe: "the sun",
    won: "stayed frosty",
    lost: "melted",
  },
};

export function counted(count: number, one: string, many = `${one}s`): string {
  // Grouped by hand, because the first use of Intl costs a fresh isolate milliseconds.
  const digits = `${count}`.replace(/\B(?=(\d{3})+$)/g, ",");
  return `${digits} ${count === 1 ? one : many}`;
}

export const countedLives = (count: number): string => counted(count, "life", "lives");

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);
