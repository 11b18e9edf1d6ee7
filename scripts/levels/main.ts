/** Prints the tables of docs/playing.md: how hard each level is, and how the sly hangman plays. */
import { LEVELS } from "../../src/engine/play/levels.ts";
import { Site } from "../../src/node/site.ts";
import { casualBot, hangmanStats, winRate } from "./tuning.ts";

const GAMES = 2000;
const VARIETY_GAMES = 100;

const percent = (share: number): string => `${(100 * share).toFixed(share < 0.1 ? 1 : 0)}%`;
const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(" | ")} |`);

function printHeadings(...headings: string[]): void {
  console.log();
  printRow(...headings);
  printRow(...headings.map(() => "---"));
}

const dictionaries = await new Site().dictionaries();
const bot = await casualBot(dictionaries);

printHeadings("Level", "Hangman", "Dictionary", "Letters", "Lives", "A casual bot wins");
for (const { level, name, hangman, dictionary, shortest, longest, lives } of LEVELS) {
  const wins = percent(await winRate(dictionaries, bot, { level }, GAMES));
  const rules = [`\`${hangman}\``, `\`${dictionary ?? "standard"}\``, `${shortest} to ${longest}`];
  printRow(`${level} ${name}`, ...rules, lives ?? "par + 1", wins);
}

printHeadings(
  "Letters",
  "Mean misses, `fair`",
  "Mean misses, `sly`",
  "Ratio",
  "Different endings in 100, `sly`",
  "Well known: `fair`, `sly`, all words",
);
for (const length of [5, 6, 7, 8]) {
  const fair = await hangmanStats(dictionaries, "fair", length, GAMES);
  const sly = await hangmanStats(dictionaries, "sly", length, GAMES);
  const { differentWords } = await hangmanStats(dictionaries, "sly", length, VARIETY_GAMES);
  const misses = [fair.meanMisses, sly.meanMisses, sly.meanMisses / fair.meanMisses];
  const known = [fair.wellKnown, sly.wellKnown, sly.wellKnownByChance].map(percent).join(", ");
  printRow(length, ...misses.map((figure) => figure.toFixed(2)), differentWords, known);
}
