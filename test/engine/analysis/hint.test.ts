import { expect, it } from "vitest";
import {
  highest,
  missesByWord,
  openingSituation,
  situationAfter,
} from "../../../scripts/solver/play-out.ts";
import { hint } from "../../../src/engine/analysis/hint.ts";
import { frequency } from "../../../src/engine/players/frequency.ts";
import { perfectGuesser } from "../../../src/engine/players/perfect-guesser.ts";
import { readBook } from "../../../src/engine/solver/book.ts";
import {
  bruteForce,
  ILL_WORDS,
  lexiconOf,
  openingOf,
  seeds,
  situationShowing,
  smallDictionary,
  worstAfter,
} from "../../support/minimax.ts";
import { shippedLengths, standard, standardOf } from "../../support/shipped-books.ts";

it("gives a best letter and the misses still to come", () => {
  for (const seed of seeds(300)) {
    const words = smallDictionary(seed);
    const situation = situationShowing(lexiconOf(words), words[0], "Z");
    if (!situation.board.pattern.includes("_")) continue;
    const left = situation.candidates.words();
    const { letter, ...rest } = hint(situation);
    expect(rest).toEqual({ candidates: left.length, par: bruteForce(left), exact: true });
    expect(worstAfter(left, letter)).toBe(rest.par);
    expect(letter).toBe(perfectGuesser(situation));
  }
});

it("spells out the last word", () => {
  const situation = situationShowing(lexiconOf(ILL_WORDS), "VAST", "V");
  expect(hint(situation)).toEqual({ letter: "A", candidates: 1, par: 0, exact: true });
});

it.each([
  ["no word fits", situationShowing(lexiconOf(ILL_WORDS), "QUIZ", "Q")],
  ["the word is a phrase", situationShowing(lexiconOf(ILL_WORDS), "A B C", "A")],
  ["there is no book", openingOf({ ...standardOf(5), book: new Uint8Array() })],
])("claims nothing and goes by frequency when %s", (_, situation) => {
  const candidates = situation.candidates.size;
  expect(hint(situation)).toEqual({
    letter: frequency(situation),
    candidates,
    par: null,
    exact: false,
  });
});

it("is exact on the opening board of every shipped length", () => {
  for (const { lexicon, letterStats } of shippedLengths) {
    expect(hint(openingSituation(lexicon, letterStats)).par).toBe(readBook(lexicon).par);
  }
});

it("keeps its word after a first guess that the player chose", () => {
  const opening = openingSituation(standardOf(6), standard.letterStats);
  for (const letter of "EAS") {
    const situation = situationAfter(opening, letter, 0);
    expect(highest(missesByWord((now) => hint(now).letter, situation))).toBe(hint(situation).par);
  }
});
