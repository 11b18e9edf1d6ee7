import { expect, test } from "vitest";
import { buildLexicon } from "../../../src/engine/lexicon/build-lexicon.ts";
import { readChunk, writeChunk } from "../../../src/engine/lexicon/chunk.ts";
import { WordSet } from "../../../src/engine/lexicon/word-set.ts";
import { LATIN } from "../../../src/engine/rules/alphabet.ts";
import { boardOf } from "../../../src/engine/rules/board.ts";
import { candidatesOf } from "../../support/naive.ts";

const LETTERS = [..."ABCDEFGHI"];
const WORDS = LETTERS.flatMap((a) => LETTERS.flatMap((b) => LETTERS.map((c) => a + b + c)));

// Words are sifted 32 at a time, and spelt out 256 at a time.
test.each([0, 1, 31, 32, 33, 64, 255, 256, 257, 512, 729])(
  "%d words: none is lost or gained",
  (size) => {
    const words = WORDS.slice(0, size);
    const entries = words.map((word) => ({ word }));
    const lexicon = readChunk(
      writeChunk(buildLexicon({ alphabet: LATIN, length: 3, entries })).buffer,
    );
    const boards = ["", "Z", "I", "A", "EA"].map((guessed) => boardOf("ADE", guessed, LATIN));
    // All are made before any is read, as sets are made in one shared workspace.
    const sets = boards.map((board) => WordSet.fitting(lexicon, board));
    expect(sets.map((set) => set.words())).toEqual(
      boards.map((board) => candidatesOf(words, board)),
    );
  },
);
