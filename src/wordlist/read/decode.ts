/** Bytes to text. jschardet names the encoding, and TextDecoder or iconv-lite reads it. */

import iconv from "@vscode/iconv-lite-umd";
import { chardet } from "jschardet";
import type { ReaderText } from "../../text/reader-en.ts";
import { checkPlainText } from "./lines.ts";
import { checkSize, WordListError } from "./reading.ts";

/** jschardet's names, and the decoders'. Only iconv-lite's "UTF16" goes by the byte-order mark. */
const UNICODE: Readonly<Record<string, string>> = {
  ascii: "UTF-8",
  "utf-8": "UTF-8",
  "UTF-8-SIG": "UTF-8",
  "UTF-16": "UTF16",
  "utf-16-le": "UTF-16LE",
  "utf-16-be": "UTF-16BE",
};
/** A short list is too little evidence to choose among all that jschardet knows. */
const CODE_PAGES = "cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp852 cp866 koi8-r".split(" ");
/** Western files are by far the commonest, so another code page must score twice as well. */
const WESTERN_ODDS = 2;
const DIRECTIVE = /^# *encoding *: *([\w-]+)/im;

export function decode(
  bytes: Uint8Array,
  say: ReaderText,
  encoding?: string,
): { text: string; notes: string[] } {
  checkSize(bytes.length, say);
  // jschardet takes a list that begins with "BMW" for a picture, so the text has the last word.
  const detected = detect(bytes) ?? "utf-8";
  const declared = DIRECTIVE.exec(new TextDecoder().decode(bytes))?.[1];
  // A directive goes stale when an editor saves its file as Unicode.
  const certain = encoding ?? UNICODE[detected] ?? declared;
  const name = certain ?? detected;
  const text = decodeAs(bytes, name);
  const isNamed = encoding !== undefined || declared !== undefined;
  if (text === null) throw new WordListError(isNamed ? say.wrongEncoding(name) : say.binary);
  checkPlainText(text, say);
  const example = /[A-Za-z]{0,20}[^\s -~][^\s,;]{0,20}/.exec(text)?.[0] ?? "";
  return { text, notes: [certain ? say.encoding(name) : say.guessedEncoding(name, example)] };
}

function detect(bytes: Uint8Array): string | null {
  const ranked = chardet.detectAll(bytes, {
    includeEncodings: [...Object.keys(UNICODE), ...CODE_PAGES],
    maxBytes: bytes.length + 1,
    ignoreThreshold: true,
  });
  const western = ranked.find(({ encoding }) => encoding === "Windows-1252");
  const isWestern = western && western.confidence * WESTERN_ODDS >= ranked[0].confidence;
  return (isWestern ? western : ranked[0]).encoding;
}

/** Null if the encoding is unknown or the bytes are not in it. */
function decodeAs(bytes: Uint8Array, name: string): string | null {
  try {
    const decoder = new TextDecoder(name, { fatal: true });
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1 and loses œ and ’.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch (error) {
    const isUnknown = error instanceof RangeError;
    return isUnknown && iconv.encodingExists(name) ? iconv.decode(bytes, name) : null;
  }
}
