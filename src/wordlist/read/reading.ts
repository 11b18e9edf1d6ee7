import { SAMPLE_ROWS, SAMPLE_WIDTH } from "./limits.ts";
import type { Log } from "./report.ts";
import type { ReadOptions } from "./types.ts";

/** What every step of one reading shares. */
export interface Reading {
  /** The caller's options, over the list's own directives. */
  readonly options: ReadOptions;
  readonly log: Log;
}

/** A line that is neither blank nor a comment. */
export interface Line {
  readonly text: string;
  readonly tier: number;
  /** True below a blank line or a ruled one. */
  readonly afterGap: boolean;
}

/** A would-be entry, cut out of its layout but not yet checked. */
export interface Item {
  readonly text: string;
  readonly clue: string;
  readonly tier: number;
}

export const sampleOf = (lines: readonly Line[]): string[] =>
  lines.slice(0, SAMPLE_ROWS).map(({ text }) => text.slice(0, SAMPLE_WIDTH));

/** The fraction of `all` that pass the test; 0 of none. */
export function share<T>(all: readonly T[], test: (each: T) => boolean): number {
  return all.length === 0 ? 0 : all.filter(test).length / all.length;
}

export const countWords = (text: string): number => text.trim().split(/\s+/).length;
export const isOneWord = (text: string): boolean => !/\s/.test(text.trim());
export const hasLetter = (text: string): boolean => /\p{L}/u.test(text);
export const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);

/** How a message tells someone to settle a doubt: it works in a file and in a pasted list alike. */
export const addLine = (directive: string): string => `add the line "# ${directive}"`;
