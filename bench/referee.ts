import assert from "node:assert/strict";
import type { Client } from "../src/api/client.ts";
import { LATIN } from "../src/engine/rules/alphabet.ts";
import { boardOf } from "../src/engine/rules/board.ts";
import { GUESSERS, HANGMEN } from "../src/engine/rules/names.ts";
import { pick, randomFrom, shuffled } from "../src/engine/rules/random.ts";

const LENGTHS = [3, 4, 5, 6, 7, 8, 9, 10, 12, 14];
const LIVES = 12;

function hasOnlyAt(word: string, letter: string, positions: readonly number[]): boolean {
  let at = word.indexOf(letter);
  for (const position of positions) {
    if (at !== position) return false;
    at = word.indexOf(letter, at + 1);
  }
  return at < 0;
}

/** Plays one game, with players seeded by `number`, and checks each reply using plain strings. */
export async function playRefereed(
  api: Client,
  number: number,
  wordsOf: (length: number) => Promise<readonly string[]>,
  onMove: () => void,
): Promise<void> {
  const random = randomFrom(number, "load");
  const [hangman, guesser, length] = [
    pick(HANGMEN, random),
    pick(GUESSERS, random),
    pick(LENGTHS, random),
  ];
  const letters = shuffled([...LATIN], random);
  let words = await wordsOf(length);
  const word = hangman === "human" ? pick(words, random) : undefined;
  let game = await api.start({
    dictionary: "standard",
    hangman,
    guesser,
    length,
    word,
    lives: LIVES,
  });

  for (let turn = 0, misses = 0; game.status === "playing"; turn++) {
    const before = game;
    game = await (guesser === "human"
      ? api.guess(game.token, letters[turn])
      : api.step(game.token));
    onMove();
    const { letter, positions } = game.guesses[turn];
    assert.deepEqual(game.guesses, [...before.guesses, { letter, positions }]);
    assert(guesser === "human" ? letter === letters[turn] : !before.used.includes(letter));
    const pattern = Array.from(before.pattern, (shown, at) =>
      positions.includes(at) ? letter : shown,
    ).join("");
    if (positions.length === 0) misses++;
    const status = !pattern.includes("_") ? "won" : misses === LIVES ? "lost" : "playing";
    words = words.filter((each) => hasOnlyAt(each, letter, positions));
    assert.deepEqual(
      [game.hangman, game.pattern, game.livesLeft, game.status, game.candidates],
      [hangman, pattern, LIVES - misses, status, words.length],
    );
  }
  const end = boardOf(game.word ?? "", game.guesses.map(({ letter }) => letter).join(""), LATIN);
  assert.deepEqual([end.pattern, end.guesses], [game.pattern, game.guesses]);
  assert.equal(words.includes(game.word ?? ""), hangman !== "inventor");
  if (word !== undefined) assert.equal(game.word, word);
}
