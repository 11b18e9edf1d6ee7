import { describe, expect, test } from "vitest";
import { hangmanStats } from "../../../scripts/levels/tuning.ts";
import { countInventions, inventionAt } from "../../../src/engine/lexicon/lexicon.ts";
import { WordSet } from "../../../src/engine/lexicon/word-set.ts";
import { LATIN } from "../../../src/engine/rules/alphabet.ts";
import { randomFrom, shuffled } from "../../../src/engine/rules/random.ts";
import {
  dictionariesOf,
  randomWords,
  shippedDictionaries,
  startInEngine,
} from "../../support/engine.ts";
import { candidatesOf, frequencyGuess, greedyAnswer, trickyAnswer } from "../../support/naive.ts";
import { isOffensive, isRealOrBlocked } from "../../support/real-words.ts";

const shipped = await shippedDictionaries();
const lettersOf = ({ guesses }) => guesses.map(({ letter }) => letter).join("");

test.each([
  ["tricky", trickyAnswer],
  ["greedy", greedyAnswer],
])("%s answers as its naive twin does", async (hangman, naiveAnswer) => {
  for (let seed = 0; seed < 200; seed++) {
    const words = randomWords(seed);
    const played = await startInEngine(dictionariesOf(words), { hangman, lives: 26 }, seed);
    for (const letter of shuffled([..."ABCDEFGH"], randomFrom(seed, "letters"))) {
      if (played.view.status !== "playing") break;
      const positions = naiveAnswer(candidatesOf(words, played.view), letter);
      expect(played.guess(letter).guesses.at(-1)).toEqual({ letter, positions });
    }
  }
});

test("frequency guesses as its naive twin does", async () => {
  for (let seed = 0; seed < 200; seed++) {
    const words = randomWords(seed);
    const played = await startInEngine(
      dictionariesOf(words),
      { guesser: "frequency", lives: 26 },
      seed,
    );
    while (played.view.status === "playing") {
      const unused = [...LATIN].filter((letter) => !played.view.used.includes(letter));
      const expected = frequencyGuess(candidatesOf(words, played.view), unused);
      expect(played.play({ type: "step" }).guesses.at(-1).letter).toBe(expected);
    }
  }
});

test("a loss shows one of the commonest words left, varied by the salt", async () => {
  const dictionaries = dictionariesOf([
    ["BILL", 2],
    ["DILL", 3],
    ["FILL", 2],
    ["HILL", 2],
    ["RILL", 5],
    ["WELL", 1],
  ]);
  const shown = new Set();
  for (let salt = 0; salt < 40; salt++) {
    shown.add(
      (await startInEngine(dictionaries, { hangman: "tricky", lives: 1 }, salt)).guess("E").word,
    );
  }
  expect([...shown].sort()).toEqual(["BILL", "FILL", "HILL"]);
});

test("novice goes by the language's letters, whatever the board", async () => {
  const played = await startInEngine(shipped, { word: "jazz", guesser: "novice", lives: 26 });
  expect(lettersOf(played.stepToEnd())).toMatch(/^E[SI]{2}[ARNT]{4}.*[JXZ]$/);
});

describe("with no word that fits, frequency", () => {
  async function guessAfter(word, letters) {
    const played = await startInEngine(shipped, { word, anyWord: true, lives: 26 });
    expect(played.guess(letters).candidates).toBe(0);
    played.game = { ...played.game, guesser: "frequency" };
    return played.play({ type: "step" }).guesses.at(-1).letter;
  }

  test("goes by each blank's neighbours", async () => {
    expect(await guessAfter("BLIQUANT", "BLIQANT")).toBe("U");
    expect(await guessAfter("FLORPING", "FLORPIGE")).toBe("N");
  });

  test("starts on a phrase with common letters, not alphabetically", async () => {
    const played = await startInEngine(shipped, {
      word: "jumpy fox",
      anyWord: true,
      guesser: "frequency",
      lives: 4,
    });
    expect(lettersOf(played.stepToEnd())).toMatch(/^[ESIARNTOD]{4}/);
  });
});

test.each([5, 6, 7, 8])("at %i letters sly is strong, varied and familiar", async (length) => {
  const fair = await hangmanStats(shipped, "fair", length, 600);
  const sly = await hangmanStats(shipped, "sly", length, 600);
  expect(sly.meanMisses).toBeGreaterThanOrEqual(1.6 * fair.meanMisses);
  expect((await hangmanStats(shipped, "sly", length, 100)).differentWords).toBeGreaterThanOrEqual(
    50,
  );
  expect(fair.wellKnown).toBeGreaterThan(2 * fair.wellKnownByChance);
  expect(sly.wellKnown).toBeGreaterThan(1.5 * sly.wellKnownByChance);
});

test("the inventor has words of every length, and none is listed, real or blocked", async () => {
  const { dictionaries } = shipped.catalogue;
  const english = ["standard", "everyday"];
  expect(dictionaries.map(({ id }) => id)).toEqual(expect.arrayContaining(english));
  const vocabularies = await Promise.all(
    dictionaries.flatMap((each) =>
      each.lengths.map(({ length }) => shipped.vocabulary(each, length)),
    ),
  );
  const listed = new Set(vocabularies.flatMap(({ lexicon }) => WordSet.all(lexicon).words()));
  for (const { lexicon, dictionary } of vocabularies) {
    const invented = Array.from({ length: countInventions(lexicon) }, (_, at) =>
      inventionAt(lexicon, at),
    );
    if (english.includes(dictionary.id)) expect(invented.length).toBeGreaterThanOrEqual(40);
    expect(invented.filter((word) => listed.has(word) || isRealOrBlocked(word))).toEqual([]);
    expect(invented.filter(isOffensive)).toEqual([]);
  }
});
