import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { ComputerGuesser, ComputerHangman } from "../../engine/rules/names.ts";
import { COMPUTER_GUESSERS } from "../../engine/rules/names.ts";
import { type Guesser, openContest, type Score, type ScoreOptions } from "../../node/score.ts";
import { figure, print, printJson, showProgress, table, whileIndexing } from "../output.ts";

interface Flags extends Omit<ScoreOptions, "hangmen"> {
  readonly hangman?: ComputerHangman[];
  readonly guesser?: ComputerGuesser[];
  readonly json?: boolean;
}

type Result = { readonly guesser: string } & Score;

export async function match(modules: readonly string[], flags: Flags): Promise<void> {
  const { hangman: hangmen, guesser, json, ...options } = flags;
  const entrants = new Map<string, Guesser | ComputerGuesser>();
  for (const path of modules) entrants.set(path, await loadGuesser(path));
  for (const name of guesser ?? (modules.length > 0 ? [] : COMPUTER_GUESSERS)) {
    entrants.set(name, name);
  }

  const contest = await whileIndexing(options.words, () => openContest({ ...options, hangmen }));
  const results: Result[] = [];
  for (const [name, entrant] of entrants) {
    const scores = await contest(entrant, (hangman, played, games) =>
      showProgress(`${name} against ${hangman}: ${Math.floor((100 * played) / games)}%`),
    );
    results.push(...scores.map((score) => ({ guesser: name, ...score })));
  }
  if (json) return printJson(results);
  const headings = ["Guesser", "Hangman", "Games", "Wins", "Mean misses", "Most misses"];
  print(table([headings, ...results.map(cellsOf)], 2));
}

function cellsOf({ guesser, hangman, games, wins, meanMisses, mostMisses }: Result): string[] {
  return [guesser, hangman, figure(games), figure(wins), meanMisses.toFixed(2), `${mostMisses}`];
}

async function loadGuesser(path: string): Promise<Guesser> {
  if (!existsSync(path)) throw new Error(`There is no module ${path}. Give a file's path.`);
  const loaded = await import(pathToFileURL(path).href).catch((error) => {
    throw new Error(`${path} cannot be loaded. ${error}`);
  });
  if (typeof loaded.default === "function") return loaded.default;
  throw new Error(`${path} has no guesser. Make a function its default export.`);
}
