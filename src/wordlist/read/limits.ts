import { WordListError } from "./error.ts";

const MAX_MEGABYTES = 50;
export const MAX_ENTRIES = 1_000_000;

/** A list's shape is judged from its start, so that judging costs the same at any size. */
export const SAMPLE_ROWS = 500;
export const SAMPLE_WIDTH = 4000;

export const figure = (count: number): string => count.toLocaleString("en");

export function checkSize(bytes: number): void {
  if (bytes <= MAX_MEGABYTES * 2 ** 20) return;
  throw new WordListError(
    `The list is over the limit of ${MAX_MEGABYTES} MB. Split or shorten it.`,
  );
}

export function tooManyEntries(): WordListError {
  return new WordListError(
    `The list is over the limit of ${figure(MAX_ENTRIES)} entries. Split or shorten it.`,
  );
}

/** Refuses text that would fall into more than `limit` pieces, before they take up memory. */
export function checkPieces(text: string, boundary: RegExp, limit = 2 * MAX_ENTRIES): void {
  if (text.length <= limit) return;
  const search = new RegExp(boundary, `${boundary.flags}g`);
  for (let pieces = 0; search.test(text); pieces++) {
    if (pieces > limit) throw tooManyEntries();
  }
}
