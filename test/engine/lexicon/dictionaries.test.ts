import { expect, test } from "vitest";
import { buildLexicon } from "../../../src/engine/lexicon/build-lexicon.ts";
import { writeChunk } from "../../../src/engine/lexicon/chunk.ts";
import { Dictionaries } from "../../../src/engine/lexicon/dictionaries.ts";
import { LATIN } from "../../../src/engine/rules/alphabet.ts";

test("only the chunk that is needed loads, and the least recently used makes room", async () => {
  const chunkOf = (length) =>
    writeChunk(buildLexicon({ alphabet: LATIN, length, entries: [{ word: "A".repeat(length) }] }));
  const dictionary = {
    id: "test",
    alphabet: LATIN,
    lengths: [2, 3, 4].map((length) => ({ length })),
  };
  const loaded = [];
  const load = async ({ length }) => {
    loaded.push(length);
    return chunkOf(length).buffer;
  };
  const dictionaries = new Dictionaries(
    { dictionaries: [dictionary] },
    load,
    2.5 * chunkOf(4).length,
  );
  for (const length of [2, 3, 2, 4, 2, 3, 9]) {
    expect((await dictionaries.vocabulary(dictionary, length)).lexicon.length).toBe(length);
  }
  expect(loaded).toEqual([2, 3, 4, 3]);
});
