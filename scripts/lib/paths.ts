import { join } from "node:path";
import { ROOT } from "../../src/server/built.ts";

export { ROOT, SITE_FOLDER, WORKER_FILE } from "../../src/server/built.ts";
export const DICTIONARY_FOLDER = join(ROOT, "dictionary");
