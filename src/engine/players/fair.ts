import { wordAt } from "../lexicon/lexicon.ts";
import { familiarity } from "../lexicon/word-set.ts";
import { pickWeighted, randomFrom } from "../rules/random.ts";
import type { HangmanStrategy } from "./player.ts";

/** Draws one word, more likely a well-known one, and keeps it. */
export const fair: HangmanStrategy = {
  cheats: false,
  open({ candidates: { lexicon, members } }, salt) {
    const weigh = (word: number): number => familiarity(lexicon, word);
    return wordAt(lexicon, pickWeighted(members, weigh, randomFrom(salt, "word")));
  },
  answer: (_situation, _letter, _salt, claimed) => claimed,
};
