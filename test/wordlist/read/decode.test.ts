import { expect, test } from "vitest";
import { readWordList } from "../../../src/wordlist/read/index.ts";
import { refusal, words } from "./reading.ts";

const TEXT = "café\r\nbœuf\r\n";
const bytes = (text) => Buffer.from(text, "latin1");
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8", Buffer.from(`\ufeff${TEXT.normalize("NFD")}`)],
  ["UTF-8", Buffer.from(`# encoding: windows-1251\n${TEXT}`)],
  ["UTF-16LE", utf16(`\ufeff${TEXT}`)],
  ["UTF-16LE", utf16(TEXT)],
  ["UTF-16BE", utf16(`\ufeff${TEXT}`).swap16()],
  ["UTF-16BE", utf16(TEXT).swap16()],
  ["Windows-1252", bytes("caf\xe9\r\nb\x9cuf")],
])("reads %s and says so", (name, input) => {
  const { entries, report } = readWordList(input);
  expect(entries.map(({ spelling }) => spelling)).toEqual(["CAFÉ", "BŒUF"]);
  expect(report.notes[0]).toContain(name);
});

test.each([
  ["\xe2\xfb\xe4\xf0\xe0", "ВЫДРА"],
  ["\xea\xee\xf2\n\xea\xee\xf2", "КОТ"],
])("old Cyrillic needs its encoding named", (text, word) => {
  expect(refusal(bytes(text))).toContain("# encoding: windows-1251");
  expect(words(bytes(`# encoding: windows-1251\n${text}`))).toEqual([word]);
  expect(words(bytes(text), { encoding: "windows-1251" })).toEqual([word]);
});

test.each([
  ["", "is empty"],
  ["# only a comment\n\n", "is empty"],
  ["12\n34\nx", "no word that can be played"],
  ["\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"],
  ["PK\x03\x04\x14\0", "spreadsheet"],
  ["%PDF-1.7\notter", "PDF"],
  ["{\\rtf1\\ansi otter}", "RTF"],
  ["<html>\notter\n</html>", "HTML"],
  ["caf\xc3\xa9\ncr\xe8me", "mixes UTF-8"],
  ["# encoding: runes\ncaf\xe9", '"runes"'],
  ["\xff\xfeo\0t\0t", "cut short"],
])("refuses %j", (text, message) => {
  expect(refusal(bytes(text))).toContain(message);
});
