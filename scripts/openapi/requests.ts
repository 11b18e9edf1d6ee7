/** The Worker's own request schemas, with a description for each field. They cost it nothing here. */
import * as v from "valibot";
import { DEFAULT_LEVEL } from "../../src/engine/play/levels.ts";
import {
  MAX_CLUE_LENGTH,
  MAX_PHRASE_LENGTH,
  MAX_SEED_LENGTH,
} from "../../src/engine/rules/limits.ts";
import * as schemas from "../../src/worker/schemas.ts";

export type RequestSchema = v.StrictObjectSchema<v.ObjectEntries, undefined>;

function described<E extends v.ObjectEntries>(
  { entries }: { entries: E },
  descriptions: Record<keyof E, string>,
): RequestSchema {
  const fields = Object.entries(entries).map(([name, field]) => [
    name,
    v.pipe(field, v.description(descriptions[name])),
  ]);
  return v.strictObject(Object.fromEntries(fields));
}

const paging = { offset: "How many words to skip.", limit: "The most words to send." };
const dictionary = "An id from `/dictionaries`.";

export const gameOptions = described(schemas.gameOptions, {
  level: `Fills in whatever is left out. ${DEFAULT_LEVEL} by default.`,
  dictionary,
  length: "The word's length. A computer hangman needs one that the dictionary has.",
  hangman:
    "Who holds the word. `fair` keeps one word, and `inventor` a made-up one. `tricky` answers with a miss whenever it can, `greedy` keeps the most words, `sly` cheats differently each game, and `perfect` forces par. A `human` who gives no `word` answers each guess by hand.",
  guesser:
    "Who guesses. `human`, the default, moves with `guess`, and the others with `step`. `novice` knows only letters, `frequency` plays the letter that the most words have, and `perfect` keeps to par.",
  lives: "How many lives the guesser has.",
  charge: "What costs a life: a `miss`, the default, or every `guess`.",
  word: "Your own word, which makes you the hangman. It is sealed, and scored for you.",
  anyWord: `Lets \`word\` be outside the dictionary, or a phrase of up to ${MAX_PHRASE_LENGTH} characters.`,
  clue: `A human hangman's clue: ${MAX_CLUE_LENGTH} characters at most, once spaces are tidied.`,
  seed: `Up to ${MAX_SEED_LENGTH} characters that make the game repeatable on this site. Not with \`word\`.`,
});

export const guessBody = described(schemas.guessBody, { letter: "One letter, in either case." });

export const answerBody = described(schemas.answerBody, {
  positions: "Every place where the pending letter stands, counted from 0. `[]` is a miss.",
});

export const listOptions = described(schemas.listOptions, {
  words: `Words or phrases of up to ${MAX_PHRASE_LENGTH} characters, each alone or with a clue.`,
  title: `Shown to the players. ${MAX_CLUE_LENGTH} characters at most.`,
  theme: "The drawing. The snowman by default.",
  lives: "For each word.",
  letters: "Letters that keep their accents and get keys of their own, such as `Ñ`.",
});

export const listDeal = described(schemas.listDeal, {
  index: "Which word of the shuffled list, counted from 0.",
  seed: `Up to ${MAX_SEED_LENGTH} characters that pick the shuffle. Keep them to meet each word once.`,
});

export const pageQuery = described(schemas.pageQuery, paging);
export const lengthQuery = described(schemas.lengthQuery, { length: "In letters." });
export const reviewQuery = described(schemas.reviewQuery, {
  from: "The first move to review: the `next` of the page before.",
});

export const solveQuery = described(schemas.solveQuery, {
  pattern: "The board, with `_` for a blank, such as `__Y__`.",
  misses: "The letters that missed, such as `AEIOU`.",
  dictionary,
  ...paging,
});
