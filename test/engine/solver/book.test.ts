import { describe, expect, it } from "vitest";
import { provenFloor } from "../../../scripts/solver/check-proof.ts";
import { faultsInBook } from "../../../scripts/solver/proofs.ts";
import { hint } from "../../../src/engine/analysis/hint.ts";
import { perfectHangmanWith } from "../../../src/engine/players/perfect-hangman.ts";
import { unusedLetters } from "../../../src/engine/rules/board.ts";
import { pick, randomFrom } from "../../../src/engine/rules/random.ts";
import { findMove, readBook, writeBook } from "../../../src/engine/solver/book.ts";
import { positionKey } from "../../../src/engine/solver/position.ts";
import { quickBook, solveLexicon } from "../../../src/engine/solver/solve.ts";
import { addWitness, witnessesOf } from "../../../src/engine/solver/witness.ts";
import {
  bruteForce,
  ILL_WORDS,
  languageOf,
  lexiconOf,
  openingOf,
  RUSSIAN,
  seeds,
  situationShowing,
  smallDictionary,
} from "../../support/minimax.ts";
import { shippedLengths, standardOf } from "../../support/shipped-books.ts";

const ill = lexiconOf(ILL_WORDS);

function proofOf(...witnesses) {
  const proof = [];
  for (const witness of witnesses) addWitness(proof, witness);
  return proof;
}

describe("the format", () => {
  const key = positionKey(3, 1 << 31);
  const witness = { word: 2 ** 21, open: 1 << 31, floor: 31, sturdy: true };
  const moves = new Map([
    [key, { letter: 31, par: 31 }],
    [positionKey(3, 6), { letter: 1, par: 0 }],
  ]);
  const book = writeBook(ill, { par: 6, moves, proof: proofOf(witness) });

  it.each([0, 1])("reads back what was written, from byte %i of a buffer", (offset) => {
    const shifted = Uint8Array.of(...new Uint8Array(offset), ...book).subarray(offset);
    const read = readBook({ ...ill, book: shifted });
    expect(read.par).toBe(6);
    for (const [each, move] of moves) expect(findMove(read, each)).toEqual(move);
    expect(findMove(read, key + 1)).toBeNull();
    expect(witnessesOf(read.proof)).toEqual([witness]);
  });

  it("ignores a book that is cut short, padded, or for other words", () => {
    for (const end of seeds(book.length)) {
      expect(readBook({ ...ill, book: book.subarray(0, end) })).toBeNull();
    }
    expect(readBook({ ...ill, book: Uint8Array.of(...book, 0, 0, 0, 0) })).toBeNull();
    expect(readBook({ book, size: ill.size + 1 })).toBeNull();
  });

  it("leaves both players making legal moves, however it is damaged", () => {
    const sound = quickBook(ill, 0).book;
    for (const seed of seeds(3000)) {
      const random = randomFrom(seed, "damage");
      const damaged = sound.map((byte) => (random() < 0.02 ? random() * 256 : byte));
      const lexicon = { ...ill, book: damaged };
      const situation = situationShowing(
        lexicon,
        pick(ILL_WORDS, random),
        pick(["", "A", "IL"], random),
      );
      const { letter } = hint(situation);
      expect(unusedLetters(situation.board)).toContain(letter);
      expect(situation.candidates.words()).toContain(
        perfectHangmanWith(0).answer(situation, letter, seed, ""),
      );
    }
  });
});

describe("solving a lexicon", () => {
  it("proves the par that brute force finds, for both seats", () => {
    for (const seed of seeds(200)) {
      const words = smallDictionary(seed, 40, RUSSIAN);
      const bare = lexiconOf(words, RUSSIAN);
      const { par, book } = quickBook(bare, 0);
      expect(par, `${words}`).toBe(bruteForce(words));
      expect(faultsInBook({ ...bare, book }, languageOf(bare)), `${words}`).toEqual([]);
      expect(hint(openingOf({ ...bare, book })).par).toBe(par);
    }
  });

  it("reports its steps, and writes the committed book again byte for byte", () => {
    const steps = [];
    const lexicon = standardOf(13);
    expect(solveLexicon(lexicon, (step) => steps.push(step)).book).toEqual(lexicon.book);
    expect(steps).toHaveLength(3);
  });

  it("gives no quick book where the work is large", () => {
    expect(quickBook(standardOf(5))).toBeNull();
  });
});

describe("the proof", () => {
  it.each(shippedLengths)("holds for $id at length $length", ({ lexicon, letterStats }) => {
    expect(faultsInBook(lexicon, letterStats)).toEqual([]);
  });

  it("passes no floor above the true par, however its witnesses are made up", () => {
    let passed = 0;
    for (const seed of seeds(1000)) {
      const words = smallDictionary(seed);
      const lexicon = lexiconOf(words);
      const random = randomFrom(seed, "witnesses");
      const upTo = (limit) => Math.floor(random() * limit);
      let proof = [];
      for (const _ of seeds(60)) {
        const open = (upTo(1024) | upTo(1024)) << 16;
        const witness = { word: upTo(words.length), open, floor: upTo(5), sturdy: random() < 0.5 };
        const longer = [...proof, ...proofOf(witness)];
        if (provenFloor(lexicon, longer) !== null) proof = longer;
      }
      const floor = provenFloor(lexicon, proof);
      expect(floor, `${words}`).toBeLessThanOrEqual(bruteForce(words));
      if (floor > 0) passed++;
    }
    expect(passed).toBeGreaterThan(300);
  });

  const { proof } = readBook({ ...ill, ...quickBook(ill) });
  const [sound] = witnessesOf(proof);

  it.each([
    [7, proof, "The proof forces 6 misses, and par is 7."],
    [5, proof, "The perfect guesser needs 6 misses, and par is 5."],
    [7, proofOf({ ...sound, floor: 7 }), "A witness has no answer to some guess."],
    [6, proofOf({ ...sound, sturdy: false }), "A witness has no answer to some guess."],
  ])("fails for a false book, case %#", (par, claimed, fault) => {
    const book = writeBook(ill, { par, moves: new Map(), proof: claimed });
    expect(faultsInBook({ ...ill, book }, languageOf(ill))).toEqual([fault]);
  });
});
