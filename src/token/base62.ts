/**
 * Bytes as letters and digits, which no chat app trims from a link. Blocks of 32 bytes become 43
 * digits, so the work is linear and the text's length depends only on the number of bytes.
 */
import { invalidToken } from "./invalid.ts";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BLOCK_BYTES = 32;
const BLOCK_DIGITS = 43;

export function base62Length(bytes: number): number {
  const rest = Math.ceil(((bytes % BLOCK_BYTES) * 8) / Math.log2(62));
  return Math.floor(bytes / BLOCK_BYTES) * BLOCK_DIGITS + rest;
}

/** Rewrites a big-endian number in another base, filling `target`. False if it does not fit. */
function convert(source: Uint8Array, from: number, target: Uint8Array, to: number): boolean {
  for (let at = 0; at < source.length; at++) {
    let carry = source[at];
    for (let place = target.length - 1; place >= 0; place--) {
      const value = target[place] * from + carry;
      carry = (value / to) | 0;
      target[place] = value - carry * to;
    }
    if (carry !== 0) return false;
  }
  return true;
}

const block = (array: Uint8Array, index: number, size: number): Uint8Array =>
  array.subarray(index * size, (index + 1) * size);

export function toBase62(bytes: Uint8Array): string {
  const digits = new Uint8Array(base62Length(bytes.length));
  for (let index = 0; index * BLOCK_BYTES < bytes.length; index++) {
    convert(block(bytes, index, BLOCK_BYTES), 256, block(digits, index, BLOCK_DIGITS), 62);
  }
  let text = "";
  for (const digit of digits) text += DIGITS[digit];
  return text;
}

/** Accepts only what `toBase62` writes. */
export function fromBase62(text: string): Uint8Array {
  const rest = Math.floor(((text.length % BLOCK_DIGITS) * Math.log2(62)) / 8);
  const bytes = new Uint8Array(Math.floor(text.length / BLOCK_DIGITS) * BLOCK_BYTES + rest);
  if (base62Length(bytes.length) !== text.length || /[^0-9A-Za-z]/.test(text)) throw invalidToken();
  const digits = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) digits[at] = DIGITS.indexOf(text[at]);
  for (let index = 0; index * BLOCK_BYTES < bytes.length; index++) {
    if (!convert(block(digits, index, BLOCK_DIGITS), 62, block(bytes, index, BLOCK_BYTES), 256)) {
      throw invalidToken();
    }
  }
  return bytes;
}
