import { describe, expect, it } from "vitest";
import { bestReply, openingSituation, situationAfter } from "../../../scripts/solver/play-out.ts";
import { placesOf } from "../../../src/engine/lexicon/word-set.ts";
import { greedy } from "../../../src/engine/players/cheat.ts";
import { perfectGuesser } from "../../../src/engine/players/perfect-guesser.ts";
import {
  answersFrom,
  perfectHangman,
  perfectHangmanWith,
  provenAnswers,
  searchedAnswers,
} from "../../../src/engine/players/perfect-hangman.ts";
import {
  countMisses,
  isSolved,
  positionsOf,
  unusedLetters,
} from "../../../src/engine/rules/board.ts";
import { pick, randomFrom } from "../../../src/engine/rules/random.ts";
import { readBook } from "../../../src/engine/solver/book.ts";
import { dividingLetters, lettersIn } from "../../../src/engine/solver/position.ts";
import { quickBook } from "../../../src/engine/solver/solve.ts";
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

function playGame(guesser, start, salt) {
  let situation = start;
  while (!isSolved(situation.board)) {
    const letter = guesser(situation);
    const word = perfectHangman.answer(situation, letter, salt, "");
    situation = situationAfter(situation, letter, placesOf(positionsOf(letter, word)));
  }
  return situation.board;
}

describe("on small dictionaries", () => {
  it("forces 6 misses where greedy forces none", () => {
    const situation = openingOf(lexiconOf(ILL_WORDS));
    expect(bestReply(greedy, situation, 1)).toEqual({ misses: 0, exhaustive: true });
    expect(bestReply(perfectHangman, situation, 1)).toEqual({ misses: 6, exhaustive: true });
  });

  it("gives each of several equally strong answers, by the salt", () => {
    const situation = openingOf(lexiconOf(["BAT", "CAT", "ATE", "ATS", "SPA", "TEA"].sort()));
    const places = seeds(40).map((salt) =>
      perfectHangman.answer(situation, "A", salt, "").indexOf("A"),
    );
    expect(new Set(places)).toEqual(new Set([0, 1, 2]));
  });

  it("takes the last miss at once", () => {
    const situation = openingOf(lexiconOf(["DEAL", "MONK", "TEAR"]));
    for (const salt of seeds(20))
      expect(perfectHangman.answer(situation, "E", salt, "")).toBe("MONK");
  });

  it("gets the most out of any guess, good or bad", () => {
    for (const seed of seeds(300)) {
      const words = smallDictionary(seed);
      const situation = openingOf(lexiconOf(words));
      const memory = new Map();
      for (const letter of new Set(words.join(""))) {
        const word = perfectHangman.answer(situation, letter, seed, "");
        const left = situation.candidates
          .family(letter, placesOf(positionsOf(letter, word)))
          .words();
        const forced = Number(!word.includes(letter)) + bruteForce(left, memory);
        expect(forced, `${letter} in ${words}`).toBe(worstAfter(words, letter, memory));
      }
    }
  });

  it("keeps its promise on every line and every salt, wherever its searches give out", () => {
    let proofsRecalled = 0;
    // The last few are dictionaries in which a search gives out after a larger one has finished.
    for (const seed of [...seeds(60), 66, 152, 233, 251, 261, 291, 475, 588]) {
      const bare = lexiconOf(smallDictionary(seed, 45));
      const { par, book } = quickBook(bare);
      const lexicon = { ...bare, book };
      const { proof } = readBook(lexicon);
      const work = seed < 60 ? 400 + (seed % 10) * 150 : 500;
      const attack = (situation, owed) => {
        if (owed <= 0) return;
        const { members } = situation.candidates;
        expect(members.length, `seed ${seed}`).toBeGreaterThan(1);
        for (const index of lettersIn(dividingLetters(lexicon, members))) {
          const letter = lexicon.alphabet[index];
          const isOffBook = answersFrom(proof, situation, letter).misses < owed;
          if (isOffBook && !searchedAnswers(situation.candidates, letter, work)) proofsRecalled++;
          for (const places of provenAnswers(situation, letter, work).places) {
            attack(situationAfter(situation, letter, places), owed - Number(places === 0));
          }
        }
      };
      if (par <= 4) attack(openingOf(lexicon), par);
    }
    expect(proofsRecalled).toBeGreaterThan(10);
  });

  it("plays on with no book, no work or no candidates", () => {
    const lexicon = lexiconOf(ILL_WORDS);
    expect(perfectHangmanWith(0).answer(openingOf(lexicon), "A", 1, "")).toMatch(/ILL$/);
    expect(perfectHangman.answer(situationShowing(lexicon, "QUIZ", "Q"), "Z", 1, "QUIZ")).toBe(
      "QUIZ",
    );
  });
});

describe("on the shipped dictionaries", () => {
  const cheap = shippedLengths.filter(({ lexicon }) => readBook(lexicon).par <= 3);

  it("has lengths of both dictionaries that are easy enough to attack in full", () => {
    expect(new Set(cheap.map(({ id }) => id))).toEqual(new Set(["everyday", "standard"]));
  });

  it.each(cheap)("concedes nothing to the best reply: $id, $length", ({ lexicon, letterStats }) => {
    const reply = bestReply(perfectHangman, openingSituation(lexicon, letterStats), lexicon.length);
    expect(reply).toEqual({ misses: readBook(lexicon).par, exhaustive: true });
  });

  it.each([3, 4, 5, 6, 7, 8, 9])(
    "withstands a shorter attack, and stray guesses, at %i",
    (length) => {
      const situation = openingSituation(standardOf(length), standard.letterStats);
      const { par } = readBook(standardOf(length));
      expect(bestReply(perfectHangman, situation, 1, 2000).misses).toBeGreaterThanOrEqual(par);
      for (const salt of seeds(20)) {
        const random = randomFrom(salt, "guesser");
        const erratic = (now) =>
          random() < 0.2 ? pick(unusedLetters(now.board), random) : perfectGuesser(now);
        expect(countMisses(playGame(erratic, situation, salt))).toBeGreaterThanOrEqual(par);
      }
    },
  );

  it("answers on a board that it did not play up to", () => {
    const situation = situationShowing(standardOf(5), "BOOKS", "SEA");
    expect(situation.candidates.words()).toContain(
      perfectHangman.answer(situation, "O", 1, "BOOKS"),
    );
  });

  it.each([6, 8, 9, 12])("ends the same guesser's games in different ways at %i", (length) => {
    const situation = openingSituation(standardOf(length), standard.letterStats);
    const endingsOf = () =>
      seeds(30).map((salt) => playGame(perfectGuesser, situation, salt).pattern);
    const endings = endingsOf();
    expect(new Set(endings).size).toBeGreaterThan(2);
    expect(endingsOf()).toEqual(endings);
  });
});
