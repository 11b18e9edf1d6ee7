/** The fields that games and lists share. */
import { LATIN, sortLetters } from "../rules/alphabet.ts";
import { MAX_ALPHABET, MAX_LIVES } from "../rules/limits.ts";
import type { BitReader, BitWriter } from "./bits.ts";
import { check } from "./invalid.ts";

export function writeLives(bits: BitWriter, lives: number): void {
  bits.write(lives, 6);
}

export function readLives(bits: BitReader): number {
  const lives = bits.read(6);
  check(lives >= 1 && lives <= MAX_LIVES);
  return lives;
}

/** A flag for all of A to Z, then the other letters as runs of neighbouring code points. */
export function writeAlphabet(bits: BitWriter, alphabet: string): void {
  const hasLatin = alphabet.startsWith(LATIN);
  const runs: { start: number; end: number }[] = [];
  for (const letter of hasLatin ? alphabet.slice(LATIN.length) : alphabet) {
    const code = letter.charCodeAt(0);
    const last = runs.at(-1);
    if (last?.end === code) last.end++;
    else runs.push({ start: code, end: code + 1 });
  }
  bits.flag(hasLatin);
  bits.count(runs.length);
  let previousEnd = 0;
  for (const { start, end } of runs) {
    bits.count(start - previousEnd);
    bits.count(end - start - 1);
    previousEnd = end;
  }
}

export function readAlphabet(bits: BitReader): string {
  let alphabet = bits.flag() ? LATIN : "";
  let code = 0;
  for (let runs = bits.count(); runs > 0; runs--) {
    code += bits.count();
    const end = code + bits.count() + 1;
    check(alphabet.length + end - code <= MAX_ALPHABET && end <= 0xffff);
    while (code < end) alphabet += String.fromCharCode(code++);
  }
  check(alphabet === LATIN || (alphabet !== "" && alphabet === sortLetters(alphabet)));
  return alphabet;
}

/** Bits per UTF-16 unit, for: ASCII; Latin-1; accented Latin, Greek and Cyrillic; anything. */
const TEXT_WIDTHS = [7, 8, 12, 16];
const ACCENTED_WIDTH = 12;
/** 12 bits hold the units below U+0800, then U+1E00 to U+25FF: rarer accents, and punctuation. */
const SKIPPED = { start: 0x800, end: 0x1e00 };
const SKIP = SKIPPED.end - SKIPPED.start;

function widthFor(text: string): number {
  if (!/[\u0100-\uffff]/.test(text)) return /[\x80-\xff]/.test(text) ? 8 : 7;
  return /[\u0800-\u1dff\u2600-\uffff]/.test(text) ? 16 : ACCENTED_WIDTH;
}

export function writeText(bits: BitWriter, text: string, width = widthFor(text)): void {
  bits.count(text.length);
  if (text === "") return;
  bits.write(TEXT_WIDTHS.indexOf(width), 2);
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    bits.write(width === ACCENTED_WIDTH && unit >= SKIPPED.end ? unit - SKIP : unit, width);
  }
}

/** Uses the width that any word of this alphabet could need, so the size gives no letter away. */
export function writeSecretText(bits: BitWriter, text: string, alphabet: string): void {
  writeText(bits, text, Math.max(ACCENTED_WIDTH, widthFor(alphabet + text)));
}

export function readText(bits: BitReader, maxUnits: number): string {
  const length = bits.count();
  check(length <= maxUnits);
  const width = length === 0 ? 0 : bits.oneOf(TEXT_WIDTHS, 2);
  const units: number[] = [];
  while (units.length < length) {
    const code = bits.read(width);
    units.push(width === ACCENTED_WIDTH && code >= SKIPPED.start ? code + SKIP : code);
  }
  return String.fromCharCode(...units);
}
