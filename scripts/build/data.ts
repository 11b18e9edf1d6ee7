import {
  CATALOGUE_PATH,
  type Catalogue,
  type Dictionary,
} from "../../src/engine/lexicon/catalogue.ts";
import { DAILY_DICTIONARY, DAILY_PATH } from "../../src/engine/play/daily.ts";
import type { Files } from "../../src/node/site-folder.ts";
import { compileDictionary } from "../../src/wordlist/compile/compile.ts";
import { dailyBoards } from "../../src/wordlist/compile/daily-file.ts";
import { loadDictionaryFolder } from "../../src/wordlist/compile/dictionary-folder.ts";
import { describeReport } from "../../src/wordlist/read/file.ts";
import { buildMeanings } from "../meanings/build.ts";
import { loadTakenWords } from "../words/taken-words.ts";

/** The English lists that come with the game. Only these get meanings. */
const SHIPPED = ["standard", "everyday"];

/** Everything under /data: the catalogue, the chunks, the daily boards and the meanings. */
export async function buildData(folder: string, say: (line: string) => void): Promise<Files> {
  const lists = await loadDictionaryFolder(folder);
  const listed = new Set(lists.flatMap(({ list }) => list.entries.map(({ word }) => word)));
  const isRealOrBlocked = loadTakenWords();
  const isTaken = (word: string): boolean => listed.has(word) || isRealOrBlocked(word);

  const files: Files = new Map([[DAILY_PATH, "null"]]);
  const dictionaries: Dictionary[] = [];
  const toDefine = new Set<string>();
  for (const { id, list } of lists) {
    const hasMeanings = SHIPPED.includes(id);
    const compiled = compileDictionary(id, list, { folder, isTaken, hasMeanings });
    dictionaries.push(compiled.dictionary);
    for (const [path, chunk] of compiled.chunks) files.set(path, chunk);
    if (hasMeanings) for (const { word } of list.entries) toDefine.add(word);
    if (id === DAILY_DICTIONARY) {
      files.set(DAILY_PATH, JSON.stringify(dailyBoards(folder, compiled.lexicons)));
    }
    say(`${id}:`);
    for (const line of [...describeReport(list), ...describePar(compiled.dictionary)])
      say(`  ${line}`);
  }
  for (const [path, shard] of buildMeanings([...toDefine])) files.set(path, shard);

  const defaultId = (dictionaries.find(({ id }) => id === "standard") ?? dictionaries[0]).id;
  const catalogue: Catalogue = { defaultId, dictionaries };
  return files.set(CATALOGUE_PATH, JSON.stringify(catalogue));
}

function describePar({ lengths }: Dictionary): string[] {
  const unproven = lengths.filter(({ par }) => par === null).map(({ length }) => length);
  if (unproven.length === 0) return [];
  return [`Par is not proven at length ${unproven.join(", ")}. To prove it, run: npm run books`];
}
