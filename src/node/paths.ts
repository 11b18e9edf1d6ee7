/** Where things are on disk. This file is two folders deep both as source and in dist/lib. */
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** Alone in its folder, because Wrangler uploads the text and data files around it as modules. */
export const WORKER_FILE = join(ROOT, "dist/worker/index.js");
export const SITE_FOLDER = join(ROOT, "dist/site");
/** Only a checkout has it. */
export const DICTIONARY_FOLDER = join(ROOT, "dictionary");
