/** Builds the Worker and its site into dist/. Nothing is written until all of it is made. */
import { writeFile } from "node:fs/promises";
import { replaceFolder } from "../src/server/site-folder.ts";
import { WordListError } from "../src/wordlist/read/index.ts";
import { buildData } from "./lib/build-data.ts";
import { buildPage } from "./lib/build-page.ts";
import { buildWorker } from "./lib/build-worker.ts";
import { DICTIONARY_FOLDER, SITE_FOLDER, WORKER_FILE } from "./lib/paths.ts";

try {
  const [worker, page, data] = await Promise.all([
    buildWorker(),
    buildPage(),
    buildData(DICTIONARY_FOLDER, console.error),
  ]);
  await replaceFolder(SITE_FOLDER, new Map([...page, ...data]));
  await writeFile(WORKER_FILE, worker);
} catch (error) {
  if (!(error instanceof WordListError)) throw error;
  console.error(`${error.message}\nThe last good build is unchanged.`);
  process.exitCode = 1;
}
