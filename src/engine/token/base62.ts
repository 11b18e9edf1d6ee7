/**
 * Bytes as letters and digits, which no chat app trims from a link. Blocks of 32 bytes become 43
 * digits, so the work is linear and the text's length depends only on the number of bytes.
 */
import { bytesToHex, hexToBytes } from "@noble/ciphers/utils.js";
import { invalidToken } from "./invalid.ts";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BITS_PER_DIGIT = Math.log2(62);
const BLOCK_BYTES = 32;
const BLOCK_DIGITS = 43;
/** BigInt is slow, so digits are converted in groups that fit a small integer. */
const GROUP_DIGITS = 5;
const GROUP = BigInt(62 ** GROUP_DIGITS);

export function base62Length(bytes: number): number {
  const rest = Math.ceil(((bytes % BLOCK_BYTES) * 8) / BITS_PER_DIGIT);
  return Math.floor(bytes / BLOCK_BYTES) * BLOCK_DIGITS + rest;
}

export function toBase62(bytes: Uint8Array): string {
  const hex = bytesToHex(bytes);
  let text = "";
  for (let at = 0; at < hex.length; at += 2 * BLOCK_BYTES) {
    text += blockFromHex(hex.slice(at, at + 2 * BLOCK_BYTES));
  }
  return text;
}

/** Accepts only what `toBase62` writes. */
export function fromBase62(text: string): Uint8Array {
  if (/[^0-9A-Za-z]/.test(text)) throw invalidToken();
  let hex = "";
  for (let at = 0; at < text.length; at += BLOCK_DIGITS) {
    hex += blockToHex(text.slice(at, at + BLOCK_DIGITS));
  }
  return hexToBytes(hex);
}

function blockFromHex(hex: string): string {
  const length = base62Length(hex.length / 2);
  let digits = "";
  for (let rest = BigInt(`0x${hex}`); digits.length < length; rest /= GROUP) {
    let group = Number(rest % GROUP);
    for (let left = GROUP_DIGITS; left > 0; left--, group = (group / 62) | 0) {
      digits = DIGITS[group % 62] + digits;
    }
  }
  return digits.slice(-length);
}

function blockToHex(digits: string): string {
  const bytes = Math.floor((digits.length * BITS_PER_DIGIT) / 8);
  let value = 0n;
  let group = 0;
  for (let at = 0; at < digits.length; at++) {
    group = group * 62 + digitValue(digits.charCodeAt(at));
    if ((digits.length - 1 - at) % GROUP_DIGITS !== 0) continue;
    value = value * GROUP + BigInt(group);
    group = 0;
  }
  const hex = value.toString(16).padStart(2 * bytes, "0");
  if (hex.length > 2 * bytes || base62Length(bytes) !== digits.length) throw invalidToken();
  return hex;
}

function digitValue(code: number): number {
  if (code >= 0x61) return code - 0x61 + 36;
  return code >= 0x41 ? code - 0x41 + 10 : code - 0x30;
}
