import { expect, test } from "vitest";
import { LATIN } from "../../../src/engine/rules/alphabet.ts";
import {
  answerWithPositions,
  answerWithWord,
  board,
  guess,
  livesLeft,
  newRound,
  resign,
  status,
  turn,
} from "../../../src/engine/rules/round.ts";
import { refusal } from "../../support/refusal.ts";

const round = (word, rules = {}) =>
  newRound({ alphabet: LATIN, word, lives: 3, charge: "miss", ...rules });
const play = (start, letters) =>
  [...letters].reduce((now, letter) => answerWithWord(guess(now, letter), now.word), start);

test("a hit shows every occurrence, and only a miss costs a life", () => {
  const now = play(round("BANANA"), "aZ");
  expect(board(now)).toEqual({
    alphabet: LATIN,
    pattern: "_A_A_A",
    guesses: [
      { letter: "A", positions: [1, 3, 5] },
      { letter: "Z", positions: [] },
    ],
  });
  expect([livesLeft(now), status(now), turn(now)]).toEqual([2, "playing", "guesser"]);
  expect(status(play(now, "XY"))).toBe("lost");
  expect(status(play(now, "XBN"))).toBe("won");
});

test("where every guess is charged, finishing on the last one wins", () => {
  const start = round("BANANA", { charge: "guess" });
  expect([status(play(start, "BAN")), livesLeft(play(start, "BAN"))]).toEqual(["won", 0]);
  expect(status(play(start, "BAZ"))).toBe("lost");
});

test("a phrase shows its spaces, digits and punctuation, beyond 32 places too", () => {
  const phrase = `${"AB ".repeat(18)}C-3 Z!`;
  const { pattern, guesses } = board(play(round(phrase), "Z"));
  expect(pattern).toBe(`${"__ ".repeat(18)}_-3 Z!`);
  expect(guesses).toEqual([{ letter: "Z", positions: [58] }]);
});

test.each(["", "7", "~", "_", "AB", "Ж", "😀"])("%j is not a guess", (typed) => {
  expect(() => guess(round("CAT"), typed)).toThrow(refusal("invalid-request", "not a letter"));
});

test("a repeat, a move out of turn and a move after the end are refused", () => {
  expect(() => guess(play(round("CAT"), "E"), "é")).toThrow(refusal("already-guessed"));
  expect(() => guess(guess(round("___"), "E"), "A")).toThrow(refusal("wrong-turn"));
  expect(() => answerWithPositions(round("___"), [])).toThrow(refusal("wrong-turn"));
  expect(() => guess(resign(round("CAT")), "E")).toThrow(refusal("game-over"));
  expect(() => resign(play(round("CAT"), "CAT"))).toThrow(refusal("game-over"));
});

test("a guess that waits for its answer is not charged yet", () => {
  const waiting = guess(round("___", { charge: "guess", lives: 1 }), "E");
  expect([livesLeft(waiting), status(waiting), turn(waiting)]).toEqual([1, "playing", "hangman"]);
});

test.each([
  [[0], "already shows C"],
  [[3], "off the word"],
  [[-1], "off the word"],
  [[1, 1], "given twice"],
])("the answer %j is refused: %s", (positions, reason) => {
  const waiting = guess(answerWithPositions(guess(round("___"), "C"), [0]), "A");
  expect(() => answerWithPositions(waiting, positions)).toThrow(refusal("invalid-answer", reason));
});

test("denying the whole alphabet ends the game, whatever lives are left", () => {
  const denied = [...LATIN].reduce(
    (now, letter) => answerWithPositions(guess(now, letter), []),
    round("__", { lives: 40 }),
  );
  expect([status(denied), livesLeft(denied)]).toEqual(["lost", 14]);
});

test("a hangman cannot claim a word that contradicts an earlier answer", () => {
  const waiting = guess(play(round("CAT"), "AZ"), "C");
  expect(answerWithWord(waiting, "BAT").word).toBe("BAT");
  for (const lie of ["COT", "ZAP", "BAA", "BATS"])
    expect(() => answerWithWord(waiting, lie)).toThrow("contradicts");
});
