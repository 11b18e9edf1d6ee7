/** Writes the shipped dictionaries: their sources, less the blocklist. */
import { writeFileSync } from "node:fs";
import { curatedLists } from "./lib/curated-lists.ts";
import { DICTIONARY_FOLDER, readDictionaryLines } from "./lib/word-sources.ts";

for (const [file, text] of curatedLists()) {
  writeFileSync(new URL(file, DICTIONARY_FOLDER), text);
  console.log(`dictionary/${file}: ${readDictionaryLines(file).length} words`);
}
