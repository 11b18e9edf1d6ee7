import { expect, it } from "vitest";
import {
  highest,
  missesByWord,
  openingTable,
  tableAfter,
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
  smallDictionary,
  tableShowing,
  worstAfter,
} from "../../support/minimax.ts";
import { shippedLengths, standard, standardOf } from "../../support/shipped-books.ts";

it("gives a best letter and the misses still to come", () => {
  for (const seed of seeds(300)) {
    const words = smallDictionary(seed);
    const table = tableShowing(lexiconOf(words), words[0], "Z");
    if (!table.board.pattern.includes("_")) continue;
    const left = table.candidates.words();
    const { letter, ...rest } = hint(table);
    expect(rest).toEqual({ candidates: left.length, par: bruteForce(left), exact: true });
    expect(worstAfter(left, letter)).toBe(rest.par);
    expect(letter).toBe(perfectGuesser(table));
  }
});

it("spells out the last word", () => {
  const table = tableShowing(lexiconOf(ILL_WORDS), "VAST", "V");
  expect(hint(table)).toEqual({ letter: "A", candidates: 1, par: 0, exact: true });
});

it.each([
  ["no word fits", tableShowing(lexiconOf(ILL_WORDS), "QUIZ", "Q")],
  ["the word is a phrase", tableShowing(lexiconOf(ILL_WORDS), "A B C", "A")],
  ["there is no book", openingOf({ ...standardOf(5), book: new Uint8Array() })],
])("claims nothing and goes by frequency when %s", (_, table) => {
  const candidates = table.candidates.size;
  expect(hint(table)).toEqual({ letter: frequency(table), candidates, par: null, exact: false });
});

it("is exact on the opening board of every shipped length", () => {
  for (const { lexicon, language } of shippedLengths) {
    expect(hint(openingTable(lexicon, language)).par).toBe(readBook(lexicon).par);
  }
});

it("keeps its word after a first guess that the player chose", () => {
  const opening = openingTable(standardOf(6), standard.language);
  for (const letter of "EAS") {
    const table = tableAfter(opening, letter, 0);
    expect(highest(missesByWord((now) => hint(now).letter, table))).toBe(hint(table).par);
  }
});
