/** The fields that games and lists share. */
import { LATIN, sortLetters } from "../game/alphabet.ts";
import { MAX_ALPHABET, MAX_LIVES } from "../game/limits.ts";
import type { BitReader, BitWriter } from "./bits.ts";
import { invalidToken } from "./invalid.ts";

export function check(isSound: boolean): void {
  if (!isSound) throw invalidToken();
}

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

/** Enough for ASCII; for Western European; for Latin, Greek and Cyrillic; for any UTF-16 unit. */
const TEXT_WIDTHS = [7, 8, 11, 16];

/** Text whose size in the token tells only its length and the widest class it needs. */
export function writeText(bits: BitWriter, text: string, leastWidth = 0): void {
  const units = Array.from({ length: text.length }, (_, at) => text.charCodeAt(at));
  const needed = Math.max(leastWidth, 32 - Math.clz32(Math.max(0, ...units)));
  const widthClass = TEXT_WIDTHS.findIndex((width) => width >= needed);
  bits.count(text.length);
  if (text === "") return;
  bits.write(widthClass, 2);
  for (const unit of units) bits.write(unit, TEXT_WIDTHS[widthClass]);
}

export function readText(bits: BitReader, maxUnits: number): string {
  const length = bits.count();
  check(length <= maxUnits);
  const width = length === 0 ? 0 : bits.oneOf(TEXT_WIDTHS, 2);
  let text = "";
  while (text.length < length) text += String.fromCharCode(bits.read(width));
  return text;
}
