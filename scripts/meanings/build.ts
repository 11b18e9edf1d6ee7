import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MEANINGS_FOLDER, writeMeaningShards } from "../../src/engine/lexicon/meanings.ts";
import { DICTIONARY_FOLDER } from "../../src/node/paths.ts";
import { loadDefiner } from "./define.ts";

/**
 * The text of each asset, by its path: the shards for these English words (folded, in any order,
 * repeats allowed), and WordNet's licence, which must be published with its text.
 */
export function buildMeanings(words: readonly string[]): Map<string, string> {
  const define = loadDefiner();
  const meanings = new Map<string, string>();
  for (const word of [...new Set(words)].sort()) {
    const meaning = define(word.toLowerCase());
    if (meaning !== null) meanings.set(word.toUpperCase(), meaning);
  }
  const licence = readFileSync(join(DICTIONARY_FOLDER, "licences/wordnet.txt"), "utf8");
  return writeMeaningShards(meanings).set(`${MEANINGS_FOLDER}/licence.txt`, licence);
}
