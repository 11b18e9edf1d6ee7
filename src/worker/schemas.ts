/** What requests may hold. Each message completes the sentence `"field" …`. */
import * as v from "valibot";
import { LEVELS } from "../engine/play/levels.ts";
import { MAX_LIST_WORDS, MAX_LIVES, MAX_SEED_LENGTH } from "../engine/rules/limits.ts";
import { GUESSERS, HANGMEN, THEMES } from "../engine/rules/names.ts";
import { CHARGES } from "../engine/rules/round.ts";

export const DEFAULT_PAGE_SIZE = 1000;
export const MAX_PAGE_SIZE = 5000;
/** A rough bound that stops costly work. The rules check the exact limits, after tidying. */
const MAX_TEXT = 500;

function text(maxLength = MAX_TEXT) {
  const tooLong = `must have at most ${maxLength} characters`;
  return v.pipe(v.string("must be a string"), v.maxLength(maxLength, tooLong));
}

function integer(min: number, max: number) {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

/** Whether such a number is in range depends on the game, and has an error code of its own. */
const anyInteger = v.pipe(v.number("must be a whole number"), v.integer("must be a whole number"));

function oneOf<const T extends readonly string[]>(names: T) {
  return v.picklist(names, `must be one of: ${names.join(", ")}`);
}

export const emptyBody = v.strictObject({});

export const gameOptions = v.strictObject({
  level: v.optional(integer(1, LEVELS.length)),
  dictionary: v.optional(text()),
  length: v.optional(anyInteger),
  hangman: v.optional(oneOf(HANGMEN)),
  guesser: v.optional(oneOf(GUESSERS)),
  lives: v.optional(integer(1, MAX_LIVES)),
  charge: v.optional(oneOf(CHARGES)),
  word: v.optional(text()),
  anyWord: v.optional(v.boolean("must be true or false")),
  clue: v.optional(text()),
  seed: v.optional(text(MAX_SEED_LENGTH)),
});

export const guessBody = v.strictObject({ letter: text() });

export const answerBody = v.strictObject({
  positions: v.array(anyInteger, "must be an array, such as [0, 3], or [] for a miss"),
});

const listSize = `must hold 1 to ${MAX_LIST_WORDS} entries`;

export const listOptions = v.strictObject({
  words: v.pipe(
    v.array(
      v.union(
        [text(), v.strictObject({ word: text(), clue: v.nullish(text()) })],
        'must be a string, or an object with "word" and perhaps "clue"',
      ),
      "must be an array",
    ),
    v.minLength(1, listSize),
    v.maxLength(MAX_LIST_WORDS, listSize),
  ),
  title: v.optional(text()),
  theme: v.optional(oneOf(THEMES)),
  lives: v.optional(integer(1, MAX_LIVES)),
  letters: v.optional(text()),
});

export const listDeal = v.strictObject({
  index: v.optional(integer(0, MAX_LIST_WORDS - 1), 0),
  seed: v.optional(text(MAX_SEED_LENGTH), ""),
});

const offset = v.optional(integer(0, 1_000_000), 0);
const limit = v.optional(integer(0, MAX_PAGE_SIZE), DEFAULT_PAGE_SIZE);

export const pageQuery = v.strictObject({ offset, limit });
export const lengthQuery = v.strictObject({ length: anyInteger });
export const reviewQuery = v.strictObject({ from: v.optional(integer(0, 32), 0) });

export const solveQuery = v.strictObject({
  pattern: text(),
  misses: v.optional(text(), ""),
  dictionary: v.optional(text()),
  offset,
  limit,
});
