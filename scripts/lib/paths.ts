import { join } from "node:path";
import { ROOT } from "../../src/node/paths.ts";

export { ROOT, SITE_FOLDER, WORKER_FILE } from "../../src/node/paths.ts";
export const DICTIONARY_FOLDER = join(ROOT, "dictionary");
