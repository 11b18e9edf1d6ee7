/** books/daily.json: the daily puzzles' boards, with a hash of the words they were proven for. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import type { Lexicon } from "../../engine/lexicon/lexicon.ts";
import { type DailyBoard, type DailyBoards, puzzleWords } from "../../engine/play/daily.ts";
import { BLANK } from "../../engine/rules/board.ts";
import { booksFolder, saveFile, wordsHash } from "./book-files.ts";

const DailyFile = v.object({
  /** By length. */
  hashes: v.record(v.string(), v.string()),
  boards: v.array(v.tuple([v.string(), v.pipe(v.number(), v.integer(), v.minValue(0))])),
});

const dailyPath = (dictionaryFolder: string): string =>
  join(booksFolder(dictionaryFolder), "daily.json");

export function saveDailyBoards(
  dictionaryFolder: string,
  lexicons: readonly Lexicon[],
  boards: DailyBoards,
): void {
  const used = lexicons.filter(({ length }) => boards.some(([board]) => board.length === length));
  const hashes = Object.fromEntries(used.map((lexicon) => [lexicon.length, wordsHash(lexicon)]));
  const lines = boards.map((board) => JSON.stringify(board)).join(",\n");
  const json = `{"hashes":${JSON.stringify(hashes)},"boards":[\n${lines}\n]}\n`;
  saveFile(dailyPath(dictionaryFolder), json);
}

function readDailyFile(dictionaryFolder: string): v.InferOutput<typeof DailyFile> {
  const path = dailyPath(dictionaryFolder);
  if (!existsSync(path)) return { hashes: {}, boards: [] };
  const schema = v.pipe(v.string(), v.parseJson(), DailyFile);
  const read = v.safeParse(schema, readFileSync(path, "utf8"));
  if (read.success) return read.output;
  throw new Error(`${path} is damaged. Run "npm run books -- --all" to write it anew.`);
}

/**
 * The daily boards to publish, given the lexicons of `standard`, or null if there are none. A board
 * of an edited length loses its par, and becomes a blank board if fewer than two words fit it.
 */
export function dailyBoards(
  dictionaryFolder: string,
  lexicons: readonly Lexicon[],
): DailyBoards | null {
  if (lexicons.length === 0) return null;
  const { hashes, boards } = readDailyFile(dictionaryFolder);
  const unchanged = lexicons.filter((lexicon) => hashes[lexicon.length] === wordsHash(lexicon));
  const largest = lexicons.reduce((a, b) => (b.size > a.size ? b : a));
  const blank: DailyBoard = [BLANK.repeat(largest.length), null];
  if (boards.length === 0) return [blank];
  return boards.map(([pattern, par]): DailyBoard => {
    const lexicon = lexicons.find(({ length }) => length === pattern.length);
    if (lexicon === undefined) return blank;
    if (unchanged.includes(lexicon)) return [pattern, par];
    return puzzleWords(lexicon, pattern).size > 1 ? [pattern, null] : blank;
  });
}
