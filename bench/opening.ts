/** Times the first guess in the engine alone, in Node, against a baseline that uses strings. */
import { WordSet } from "../src/engine/lexicon/word-set.ts";
import { vocabularyOf } from "../src/engine/play/game.ts";
import { startGame } from "../src/engine/play/start.ts";
import { playTurn } from "../src/engine/play/turn.ts";
import { viewOf } from "../src/engine/play/view.ts";
import { Site } from "../src/node/site.ts";
import { duration, median, printTable, times } from "./figures.ts";
import { largestFamily } from "./strings.ts";

const TARGET = 20;
const LENGTH = 8;
const LAPS = 15;

/** Microseconds of CPU for one guess, as the mean over every letter. */
function cpuPerGuess(letters: string, repeats: number, guess: (letter: string) => unknown): number {
  const before = process.cpuUsage();
  for (let left = repeats; left > 0; left--) for (const letter of letters) guess(letter);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / (repeats * letters.length);
}

export async function benchOpening(): Promise<void> {
  const dictionaries = await new Site().dictionaries();
  const rows: string[][] = [];
  for (const hangman of ["greedy", "sly", "tricky"] as const) {
    const game = await startGame({ hangman, length: LENGTH }, dictionaries, 1);
    const vocabulary = await vocabularyOf(game, dictionaries);
    // Flat strings, as reading a file would give.
    const words: string[] = JSON.parse(JSON.stringify(WordSet.all(vocabulary.lexicon).words()));
    const { alphabet } = game.round;
    const turn = (letter: string) => playTurn(game, { type: "guess", letter }, vocabulary);
    for (const letter of hangman === "greedy" ? alphabet : "") {
      if (viewOf(turn(letter), vocabulary).candidates === largestFamily(words, letter).length)
        continue;
      throw new Error(`The engine and the baseline disagree about ${letter}.`);
    }
    const laps = Array.from({ length: LAPS }, () => ({
      strings: cpuPerGuess(alphabet, 1, (letter) => largestFamily(words, letter)),
      engine: cpuPerGuess(alphabet, 30, turn),
    }));
    const strings = median(laps.map((lap) => lap.strings));
    const engine = median(laps.map((lap) => lap.engine));
    const gain = strings / engine;
    const verdict = gain >= TARGET ? times(gain) : `**${times(gain)}**`;
    rows.push([`\`${hangman}\``, duration(engine), duration(strings), verdict]);
  }
  printTable(
    `The opening guess at length ${LENGTH}`,
    ["Hangman", "Engine", "Strings in a Map", `Faster by (target ${TARGET}×)`],
    rows,
  );
}
