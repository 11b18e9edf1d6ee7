import { describe, expect, it } from "vitest";
import { provenFloor } from "../../../scripts/solver/check-proof.ts";
import { placesOf } from "../../../src/engine/lexicon/word-set.ts";
import { LATIN } from "../../../src/engine/rules/alphabet.ts";
import { Budget } from "../../../src/engine/solver/budget.ts";
import { allWords } from "../../../src/engine/solver/position.ts";
import { Search } from "../../../src/engine/solver/search.ts";
import {
  bruteForce,
  ILL_WORDS,
  lexiconOf,
  RUSSIAN,
  seeds,
  smallDictionary,
  worstAfter,
} from "../../support/minimax.ts";
import { familiesOf } from "../../support/naive.ts";

const searchOf = (lexicon, proof) => new Search(lexicon, Infinity, proof);

describe("against brute force", () => {
  it.each([
    ["3,000 small dictionaries", 3000, 16, LATIN],
    ["100 larger ones", 100, 70, LATIN],
    ["300 in an alphabet of 32 letters", 300, 16, RUSSIAN],
  ])("finds par, a best letter and all best answers in %s", (_, count, mostWords, alphabet) => {
    const pars = new Set();
    for (const seed of seeds(count)) {
      const words = smallDictionary(seed, mostWords, alphabet);
      if (words.length < 2) continue;
      const lexicon = lexiconOf(words, alphabet);
      const memory = new Map();
      const { letter, par } = searchOf(lexicon).bestMove(allWords(lexicon));
      expect(par, `${words}`).toBe(bruteForce(words, memory));
      expect(worstAfter(words, alphabet[letter], memory), `${words}`).toBe(par);
      pars.add(par);

      const guess = words[seed % words.length][0];
      const misses = worstAfter(words, guess, memory);
      const best = familiesOf(words, guess)
        .filter(
          (each) => bruteForce(each.words, memory) + Number(!each.positions.length) === misses,
        )
        .map(({ positions }) => placesOf(positions));
      const answers = searchOf(lexicon).bestAnswers(allWords(lexicon), alphabet.indexOf(guess));
      expect([answers.misses, answers.places.toSorted()], `${words}`).toEqual([
        misses,
        best.sort(),
      ]);
    }
    expect(pars.size).toBeGreaterThan(4);
  });
});

it("sees the packing that greedy walks away from", () => {
  const lexicon = lexiconOf(ILL_WORDS);
  expect(searchOf(lexicon).par(allWords(lexicon))).toBe(6);
});

it("tells places apart up to the thirtieth", () => {
  const stem = "A".repeat(28);
  const lexicon = lexiconOf([`${stem}BC`, `${stem}CB`]);
  expect(searchOf(lexicon).par(allWords(lexicon))).toBe(0);
});

it("leaves a proof of its floor that stands up to every guess", () => {
  for (const seed of seeds(400)) {
    const lexicon = lexiconOf(smallDictionary(seed, 60));
    const proof = [];
    const par = searchOf(lexicon, proof).par(allWords(lexicon));
    expect(provenFloor(lexicon, proof), `seed ${seed}`).toBe(par);
  }
});

it("gives the exact result or none, whatever its budget", () => {
  const lexicon = lexiconOf(ILL_WORDS);
  const results = seeds(100).map((step) => {
    const search = new Search(lexicon, step * 30);
    return search.budget.attempt(() => search.par(allWords(lexicon)));
  });
  expect([...new Set(results)]).toEqual([null, 6]);
});

it("does not mistake a fault for the end of the budget", () => {
  expect(() => new Budget(1).attempt(() => JSON.parse("{"))).toThrow(SyntaxError);
});
