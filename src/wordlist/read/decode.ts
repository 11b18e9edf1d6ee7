import { quote } from "../../engine/rules/refusal.ts";
import { findEncodingDirective } from "./directives.ts";
import { WordListError } from "./error.ts";
import { addLine } from "./reading.ts";
import type { Log } from "./report.ts";

const WESTERN = "windows-1252";
const HEAD_BYTES = 4096;
const SAVE_AS_TEXT = "Save the words as plain text or CSV in UTF-8.";

const BINARY = `This holds binary data, such as zero bytes. ${SAVE_AS_TEXT}`;

/** Files that people take for word lists, by how they begin. */
const OTHER_FORMATS: readonly (readonly [string, RegExp])[] = [
  // biome-ignore lint/suspicious/noControlCharactersInRegex: the signature has them
  ["a spreadsheet, a document or an archive", /^(PK\x03\x04|ÐÏ\x11à|\x1f‹)/],
  ["a PDF", /^%PDF-/],
  ["rich text (RTF)", /^\{\\rtf/],
  ["HTML or XML", /^\s*<[?!a-z][^>]*>/i],
];

/** Turns bytes into text, and refuses what is no text. */
export function decode(input: Uint8Array | string, encoding: string | undefined, log: Log): string {
  const text = typeof input === "string" ? input : decodeBytes(input, encoding, log);
  checkFormat(text.slice(0, HEAD_BYTES));
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what gives binary data away
  if (/[\0-\x08]/.test(text)) throw new WordListError(BINARY);
  return text;
}

function checkFormat(head: string): void {
  const format = OTHER_FORMATS.find(([, signature]) => signature.test(head));
  if (format) throw new WordListError(`This is ${format[0]}, not plain text. ${SAVE_AS_TEXT}`);
}

function decodeBytes(bytes: Uint8Array, chosen: string | undefined, log: Log): string {
  const head = tryDecoding(bytes.subarray(0, HEAD_BYTES), WESTERN) ?? "";
  checkFormat(head);
  const order = utf16Order(head);
  const declared = chosen ?? findEncodingDirective(head);
  // Valid UTF-8 is no accident, so it outranks a directive that an editor has made stale.
  for (const encoding of [order ?? "utf-8", declared]) {
    const text = encoding === undefined ? null : tryDecoding(bytes, encoding);
    if (text === null) continue;
    log.note(`Encoding: ${encoding?.toUpperCase()}.`);
    return text;
  }
  if (order) throw new WordListError(`This UTF-16 text is damaged or cut short. ${SAVE_AS_TEXT}`);
  if (declared === undefined) return decodeAsWestern(bytes, log);
  throw new WordListError(`The list cannot be read as ${quote(declared)}. ${SAVE_AS_TEXT}`);
}

/** By the byte-order mark, or else by the zero byte that goes with each line end or Latin letter. */
function utf16Order(head: string): string | undefined {
  if (head.startsWith("ÿþ")) return "utf-16le";
  if (head.startsWith("þÿ")) return "utf-16be";
  const zero = head.indexOf("\0");
  if (zero < 0 || !/^(?:[^\0]\0){4}|^(?:\0[^\0]){4}/.test(head)) return undefined;
  return zero === 0 ? "utf-16be" : "utf-16le";
}

function decodeAsWestern(bytes: Uint8Array, log: Log): string {
  const text = tryDecoding(bytes, WESTERN) ?? "";
  if (text.includes("\0")) throw new WordListError(BINARY);
  if (/Ã[¡-¿]|^ï»¿/.test(text)) {
    throw new WordListError(`The list mixes UTF-8 with another encoding. ${SAVE_AS_TEXT}`);
  }
  // Western words mix plain letters in; Greek and Cyrillic ones come out as accents throughout.
  const mixes = /[A-Za-z][À-ÿ]|[À-ÿ][A-Za-z]/.test(text);
  if ((mixes ? /[À-ÿ]{5}/ : /[À-ÿ]{2}/).test(text)) {
    throw new WordListError(
      `The encoding is neither Unicode nor Western. Save the list as UTF-8, or ${addLine("encoding: windows-1251")} for Cyrillic (windows-1253 for Greek).`,
    );
  }
  const example = /[A-Za-z]{0,20}[^\s -~][^\s,;]{0,20}/.exec(text)?.[0] ?? "";
  log.note(
    `Encoding: Western (Windows-1252 or Latin-1). If ${quote(example)} looks wrong, save the list as UTF-8.`,
  );
  return text;
}

/** Null if the encoding is unknown or the bytes are not in it. */
function tryDecoding(bytes: Uint8Array, encoding: string): string | null {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true, ignoreBOM: false });
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1 and loses œ and ’.
    return decoder.decode(bytes, { stream: encoding !== "utf-8" }) + decoder.decode();
  } catch {
    return null;
  }
}
