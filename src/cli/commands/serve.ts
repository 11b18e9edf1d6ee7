import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { userKeys } from "../../node/key-file.ts";
import { startLocalServer } from "../../node/miniflare.ts";
import { SITE_FOLDER, WORKER_FILE } from "../../node/paths.ts";
import { Site } from "../../node/site.ts";
import { UsageError } from "../failure.ts";
import { print, printJson, tell, whileIndexing } from "../output.ts";

interface Flags {
  readonly port: number;
  readonly words?: string;
  readonly json?: boolean;
}

const LAST_PORT = 65_535;

/** Runs until a signal ends the process, when Miniflare stops workerd by itself. */
export async function serve({ port, words, json }: Flags): Promise<void> {
  if (port < 0 || port > LAST_PORT) throw new UsageError(`--port must be 0 to ${LAST_PORT}.`);
  // Miniflare tidies up on exit, but does not heed a terminal that is closed.
  process.on("SIGHUP", () => process.exit(129));
  const site = await whileIndexing(words, () => Site.open(words));
  const { origin } = await startLocalServer({
    workerFile: WORKER_FILE,
    keys: userKeys(),
    siteFolder: folderFor(site),
    port,
    onLog: (message) => tell(message.split("\n")),
  });
  if (json) printJson({ url: origin });
  else print(origin);
  tell(`The API's reference is at ${origin}/reference. Press Ctrl-C to stop.`);
}

/** A site with changes is served from a copy that lasts as long as the process. */
function folderFor({ changes }: Site): string {
  if (changes.size === 0) return SITE_FOLDER;
  const folder = mkdtempSync(join(tmpdir(), "twisted-hangman-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  cpSync(SITE_FOLDER, folder, { recursive: true });
  for (const [path, content] of changes) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
