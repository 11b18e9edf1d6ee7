/** Compiles one word list into a site's folder, and prints the cost. It needs a process to itself. */
import { CATALOGUE_PATH } from "../src/engine/lexicon/catalogue.ts";
import { type Files, replaceFolder } from "../src/node/site-folder.ts";
import { compileDictionary } from "../src/wordlist/compile/compile.ts";
import { readWordListFile } from "../src/wordlist/read/file.ts";

export interface BuildCost {
  readonly words: number;
  readonly microseconds: number;
  readonly peakBytes: number;
}

const [listFile, siteFolder] = process.argv.slice(2);
const before = process.cpuUsage();
const list = await readWordListFile(listFile);
const { dictionary, chunks } = compileDictionary("bench", list, { folder: siteFolder });
const catalogue = JSON.stringify({ defaultId: dictionary.id, dictionaries: [dictionary] });
const files: Files = new Map(chunks);
await replaceFolder(siteFolder, files.set(CATALOGUE_PATH, catalogue));
const { user, system } = process.cpuUsage(before);
const peakBytes = 1024 * process.resourceUsage().maxRSS;
const cost: BuildCost = { words: dictionary.words, microseconds: user + system, peakBytes };
console.log(JSON.stringify(cost));
