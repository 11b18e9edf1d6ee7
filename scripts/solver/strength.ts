/**
 * Prints the table in docs/solver.md: par, what each hangman forces against the best reply to it,
 * and each guesser's worst and mean misses over all words.
 */
import type { Lexicon } from "../../src/engine/lexicon/lexicon.ts";
import { guessers, hangmen } from "../../src/engine/players/by-name.ts";
import type { Situation } from "../../src/engine/players/player.ts";
import { readBook } from "../../src/engine/solver/book.ts";
import { DICTIONARY_FOLDER } from "../../src/node/paths.ts";
import { loadWithBooks } from "./dictionaries.ts";
import { bestReply, highest, missesByWord, openingSituation } from "./play-out.ts";

const SALT = 1;
const MAX_ANSWERS = 600_000;
/** The inventor is left out: it keeps one word, as `fair` does, but not one of the dictionary's. */
const RULES_OF_THUMB = ["fair", "tricky", "greedy", "sly"] as const;

function forcedBy(name: (typeof RULES_OF_THUMB)[number], situation: Situation): string {
  const { misses, exhaustive } = bestReply(hangmen[name], situation, SALT, MAX_ANSWERS);
  // Sly's random choices depend on the order of the guesses, and `bestReply` tries only one order.
  const isExact = misses === 0 || (exhaustive && name !== "sly");
  return isExact ? `${misses}` : `≤ ${misses}`;
}

function cellsFor(lexicon: Lexicon, letterStats: Situation["letterStats"]): (string | number)[] {
  const situation = openingSituation(lexicon, letterStats);
  const par = readBook(lexicon)?.par ?? "?";
  return [
    lexicon.length,
    lexicon.size,
    par,
    ...RULES_OF_THUMB.map((name) => forcedBy(name, situation)),
    // The perfect hangman: `npm run prove` shows that no reply does better than par.
    par,
    ...Object.values(guessers).map((guesser) => {
      const misses = missesByWord(guesser, situation);
      const mean = misses.reduce((a, b) => a + b) / misses.length;
      return `${highest(misses)} / ${mean.toFixed(2)}`;
    }),
  ];
}

const printRow = (cells: readonly (string | number)[]): void =>
  console.log(`| ${cells.join(" | ")} |`);

const headings = [
  "Dictionary",
  "Length",
  "Words",
  "Par",
  ...[...RULES_OF_THUMB, "perfect"].map((name) => `\`${name}\` forces`),
  ...Object.keys(guessers).map((name) => `\`${name}\` misses`),
];
printRow(headings);
printRow(headings.map(() => "---"));
for (const { id, letterStats, lexicons } of await loadWithBooks(DICTIONARY_FOLDER)) {
  for (const lexicon of lexicons) printRow([id, ...cellsFor(lexicon, letterStats)]);
}
