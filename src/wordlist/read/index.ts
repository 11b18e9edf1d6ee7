/**
 * The one reader of word lists. Bytes become text, text becomes lines, the lines' layout yields
 * items, and the items that can be played become entries. It runs in Node, workerd and browsers.
 */

import { isLetter } from "../../engine/rules/alphabet.ts";
import { decode } from "./decode.ts";
import { collectEntries } from "./entries.ts";
import { WordListError } from "./error.ts";
import { readLayout } from "./layout.ts";
import { checkSize } from "./limits.ts";
import { readLines } from "./lines.ts";
import { chooseAlphabet, readOwnLetters } from "./list-alphabet.ts";
import { describeSetAside, Log } from "./report.ts";
import { tidyTitle } from "./title.ts";
import type { Entry, ReadOptions, WordList } from "./types.ts";

export { describeReport } from "./report.ts";
export { WordListError };

/** Reads a list as someone saved or typed it, or throws a WordListError. */
export function readWordList(input: Uint8Array | string, given: ReadOptions = {}): WordList {
  checkSize(input.length);
  const log = new Log();
  const { lines, directives } = readLines(decode(input, given.encoding, log));
  const stated = Object.entries(given).filter(([, value]) => value !== undefined);
  const options: ReadOptions = { ...directives.choices, ...Object.fromEntries(stated) };
  const reading = { options, log };

  const ownLetters = readOwnLetters(options.letters ?? "");
  const found = collectEntries(readLayout(lines, reading), ownLetters, reading);
  if (found.length === 0) throw noWords(log);
  const alphabet = chooseAlphabet(
    found.map(({ word }) => word),
    ownLetters,
  );
  const entries = withinAlphabet(found, alphabet, log);
  if (entries.length === 0) throw noWords(log);
  const title = tidyTitle(directives.name ?? "") || log.title || null;
  return { title, alphabet, entries, report: log.report(entries.length) };
}

function withinAlphabet(entries: readonly Entry[], alphabet: string, log: Log): Entry[] {
  const outside = new RegExp(`[^${alphabet}]`, "gu");
  return entries.filter(({ word, spelling }) => {
    const isStray = word.match(outside)?.some(isLetter) ?? false;
    if (isStray) log.setAside("other-alphabet", spelling);
    return !isStray;
  });
}

function noWords(log: Log): WordListError {
  const { setAside } = log.report(0);
  const cause = setAside.length > 0 ? "has no word that can be played" : "is empty";
  const details = setAside.slice(0, 2).map(describeSetAside);
  return new WordListError([`The list ${cause}.`, ...details, "Write one word a line."].join(" "));
}
