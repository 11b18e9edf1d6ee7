import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import wordListPath from "word-list";
import { readBlocklist, readDictionaryLines } from "../../scripts/words/sources.ts";
import { loadTakenWords } from "../../scripts/words/taken-words.ts";

const isTaken = loadTakenWords();

it.each([
  ["standard", () => readDictionaryLines("standard.txt")],
  ["the blocklist", () => ["blocked", "non-words", "not-for-children"].flatMap(readBlocklist)],
  ["word-list", () => readFileSync(wordListPath, "utf8").split("\n")],
])("takes every word of %s", (_, read) => {
  expect(read().filter((word) => !isTaken(word.toUpperCase()))).toEqual([]);
});

it.each(["COLOUR", "CAFE", "CHICAGO", "BLUNSHIT", "FUKKLE", "zebra"])("takes %s", (word) => {
  expect(isTaken(word)).toBe(true);
});

it.each(["SPOM", "FRIPEST", "TWANTEGY"])("leaves %s", (word) => {
  expect(isTaken(word)).toBe(false);
});
