/** A class list as bytes, format 1 (docs/token.md). Sent links rely on it, so never change it. */
import type { ClassList } from "../play/class-list.ts";
import { MAX_CLUE_LENGTH, MAX_LIST_WORDS, MAX_PHRASE_LENGTH } from "../rules/limits.ts";
import { THEMES } from "../rules/names.ts";
import { BitReader, BitWriter } from "./bits.ts";
import * as fields from "./fields.ts";
import { check } from "./invalid.ts";

export interface SaltedList extends ClassList {
  /** Drawn by the server, so that nobody can test a guess at the list by sealing it. */
  readonly salt: number;
}

/** `onEntry` is told how many bytes are used after each entry. */
export function packList(list: SaltedList, onEntry?: (bytes: number) => void): Uint8Array {
  const bits = new BitWriter();
  bits.write(THEMES.indexOf(list.theme), 3);
  fields.writeLives(bits, list.lives);
  bits.write(list.salt, 32);
  fields.writeAlphabet(bits, list.alphabet);
  fields.writeText(bits, list.title ?? "");
  bits.count(list.entries.length);
  for (const { spelling, clue } of list.entries) {
    fields.writeText(bits, spelling);
    fields.writeText(bits, clue ?? "");
    onEntry?.(bits.byteLength);
  }
  return bits.finish();
}

export function unpackList(bytes: Uint8Array): SaltedList {
  const bits = new BitReader(bytes);
  const theme = bits.oneOf(THEMES, 3);
  const lives = fields.readLives(bits);
  const salt = bits.read(32);
  const alphabet = fields.readAlphabet(bits);
  const title = fields.readText(bits, 2 * MAX_CLUE_LENGTH) || null;
  const length = bits.count();
  check(length >= 1 && length <= MAX_LIST_WORDS);
  const entries = Array.from({ length }, () => ({
    spelling: fields.readText(bits, MAX_PHRASE_LENGTH),
    clue: fields.readText(bits, 2 * MAX_CLUE_LENGTH) || null,
  }));
  bits.finish();
  check(entries.every(({ spelling }) => spelling !== ""));
  return { title, theme, lives, salt, alphabet, entries };
}
