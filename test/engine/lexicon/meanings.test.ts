import { describe, expect, it } from "vitest";
import {
  findMeaning,
  meaningShardPath,
  writeMeaningShards,
} from "../../../src/engine/lexicon/meanings.ts";

const meaning = "noun: a small café’s cat";
const shard = writeMeaningShards(new Map([["CATS", meaning]])).get(meaningShardPath("CATS"));

describe("a shard of meanings", () => {
  it("gives back each meaning that was written", () => {
    const meanings = new Map(Array.from({ length: 2000 }, (_, n) => [`W${n}`, `noun: thing ${n}`]));
    const shards = writeMeaningShards(meanings);
    for (const [word, text] of meanings) {
      expect(findMeaning(shards.get(meaningShardPath(word)), word)).toBe(text);
    }
  });

  it.each(["CAT", "ATS", "CATSUP", "", "noun"])("matches whole words only, so not %j", (word) => {
    expect(findMeaning(shard, word)).toBeNull();
  });

  it("gives nothing when it is cut short anywhere", () => {
    expect(findMeaning(shard, "CATS")).toBe(meaning);
    for (let end = 0; end < shard.length; end++) {
      expect(findMeaning(shard.slice(0, end), "CATS")).toBeNull();
    }
  });

  it.each([
    ["another kind of file", "<!doctype html>\nCATS\tnot a meaning\n"],
    ["an empty meaning", shard.replace(meaning, "")],
    ["a bad byte", shard.replace("é", "\ufffd")],
    ["a control character", shard.replace("é", "\u001b")],
    ["two lines run together", shard.replace(meaning, `${meaning}DOGS\tnoun: pets`)],
    ["an endless line", shard.replace(meaning, "x".repeat(1000))],
  ])("gives nothing for %s", (_, damaged) => {
    expect(findMeaning(damaged, "CATS")).toBeNull();
  });
});
