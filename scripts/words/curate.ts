/** Writes the shipped dictionaries: their sources, less the blocklist. */
import { writeFileSync } from "node:fs";
import { curatedTiers, listText } from "./curated-lists.ts";
import { DICTIONARY_FOLDER } from "./sources.ts";

for (const [id, tiers] of curatedTiers()) {
  writeFileSync(new URL(`${id}.txt`, DICTIONARY_FOLDER), listText(id, tiers));
  console.log(`dictionary/${id}.txt: ${tiers.flat().length} words`);
}
