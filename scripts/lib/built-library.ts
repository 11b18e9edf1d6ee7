import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { CATALOGUE_PATH, chunkPath } from "../../src/engine/lexicon/catalogue.ts";
import { Dictionaries } from "../../src/engine/lexicon/dictionaries.ts";
import { SITE_FOLDER } from "./paths.ts";

/** The dictionaries as the last build made them. */
export async function builtDictionaries(): Promise<Dictionaries> {
  const read = (path: string): Promise<Buffer> => readFile(join(SITE_FOLDER, path));
  const catalogue = JSON.parse(`${await read(CATALOGUE_PATH)}`);
  return new Dictionaries(
    catalogue,
    async ({ digest }) => new Uint8Array(await read(chunkPath(digest))).buffer,
  );
}
