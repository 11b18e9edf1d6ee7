import { expect, test } from "vitest";
import { buildLexicon } from "../../../src/engine/lexicon/build-lexicon.ts";
import { readChunk, writeChunk } from "../../../src/engine/lexicon/chunk.ts";
import { findWord, spellingOf, wordAt } from "../../../src/engine/lexicon/lexicon.ts";
import { positionsIn, WordSet } from "../../../src/engine/lexicon/word-set.ts";
import { LATIN } from "../../../src/engine/rules/alphabet.ts";
import { boardOf } from "../../../src/engine/rules/board.ts";
import { pick, randomFrom, shuffled } from "../../../src/engine/rules/random.ts";
import { randomWords } from "../../support/engine.ts";
import { candidatesOf, familiesOf } from "../../support/naive.ts";

const RUSSIAN = "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ";

function throughChunk(entries, alphabet = LATIN) {
  const lexicon = buildLexicon({ alphabet, length: entries[0].word.length, entries });
  return readChunk(writeChunk(lexicon).buffer);
}

function expectNaiveResults(words, alphabet, letters, seed) {
  const random = randomFrom(seed, "board");
  const lexicon = throughChunk(
    words.map((word) => ({ word })),
    alphabet,
  );
  const guessed = shuffled([...letters], random)
    .slice(0, seed % 4)
    .join("");
  const board = boardOf(pick(words, random), guessed, alphabet);
  const set = WordSet.fitting(lexicon, board);
  const expected = candidatesOf(words, board);
  expect(set.words()).toEqual(expected);
  for (const letter of letters) {
    const families = set
      .families(letter)
      .toSorted((a, b) => a.first - b.first)
      .map(({ places, size, first }) => {
        const members = set.family(letter, places).words();
        expect([size, wordAt(lexicon, first)]).toEqual([members.length, members[0]]);
        return { positions: positionsIn(places), words: members };
      });
    expect(families).toEqual(familiesOf(expected, letter));
    expect(set.letterCounts()[alphabet.indexOf(letter)]).toBe(
      expected.filter((word) => word.includes(letter)).length,
    );
  }
}

test.each([
  [LATIN, "ABCDEFGZ"],
  [RUSSIAN, "АБВЖЬЭЮЯ"],
])("candidates, families and counts agree with plain strings in %s", (alphabet, letters) => {
  for (let seed = 0; seed < 200; seed++)
    expectNaiveResults(randomWords(seed, letters), alphabet, letters, seed);
});

test("words of 30 letters with more than 256 families agree too", () => {
  const random = randomFrom(1, "long words");
  const words = Array.from({ length: 400 }, () =>
    Array.from({ length: 30 }, () => pick("ABC", random)).join(""),
  );
  for (const seed of [0, 1]) expectNaiveResults(words, LATIN, "ABC", seed);
});

test("nothing fits a phrase, and no word with a letter that the game cannot guess", () => {
  const lexicon = throughChunk([{ word: "ANO" }, { word: "AÑO" }], `${LATIN}Ñ`);
  expect(WordSet.fitting(lexicon, boardOf("A O", "", LATIN)).size).toBe(0);
  expect(WordSet.fitting(lexicon, boardOf("ANO", "A", LATIN)).words()).toEqual(["ANO"]);
});

test("a chunk keeps spellings and tiers", () => {
  const lexicon = throughChunk([
    { word: "MASSE", spelling: "MAßE", tier: 3 },
    { word: "ELEVE", spelling: "ÉLÈVE" },
  ]);
  expect(
    ["ELEVE", "MASSE", "OTHER"].map((word) => [findWord(lexicon, word), spellingOf(lexicon, word)]),
  ).toEqual([
    [0, "ÉLÈVE"],
    [1, "MAßE"],
    [-1, "OTHER"],
  ]);
  expect([...lexicon.tiers]).toEqual([1, 3]);
});
