import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as v from "valibot";
import { configPath, createKeyFile } from "../../src/node/key-file.ts";
import { ROOT } from "../../src/node/paths.ts";
import { QUIET_WRANGLER } from "./program.ts";

const SECRET = "TOKEN_KEYS";

export class DeployError extends Error {}

interface Options {
  readonly dryRun: boolean;
  readonly say: (message: string) => void;
}

/** The line that `wrangler deploy` adds to its output file. */
const DeployRecord = v.object({
  type: v.literal("deploy"),
  version_id: v.nullish(v.string()),
  targets: v.optional(v.array(v.string()), []),
});

const SecretList = v.pipe(v.string(), v.parseJson(), v.array(v.object({ name: v.string() })));

/**
 * Publishes, creates the secret if it is known to be missing, and returns the public addresses.
 * Publishing comes first, because only a Worker that exists can be asked for its secrets.
 */
export function deploy(wrangler: string, { dryRun, say }: Options): string[] {
  const { version_id, targets } = upload(wrangler, dryRun);
  if (dryRun) {
    say("The dry run passed. Nothing was published, and no secret was read or made.");
    return [];
  }
  // Wrangler exits with 0 when one of its questions is answered with no.
  if (!version_id) throw new DeployError("The deployment was called off. Nothing has changed.");
  if (hasSecret(wrangler)) say(`${SECRET} exists and is kept, so every link still works.`);
  else createSecret(wrangler, say);
  if (targets.length === 0) say("The Worker has no address. Give it one in wrangler.toml.");
  return targets.map(addressOf);
}

/** Standard output, if it is piped. Null if wrangler failed. */
function run(wrangler: string, args: string[], options: SpawnSyncOptions): string | null {
  const env = { ...process.env, ...QUIET_WRANGLER, WRANGLER_LOG: "log", ...options.env };
  const result = spawnSync(process.execPath, [wrangler, ...args], { ...options, cwd: ROOT, env });
  return result.status === 0 ? String(result.stdout ?? "") : null;
}

function upload(wrangler: string, dryRun: boolean): v.InferOutput<typeof DeployRecord> {
  const folder = mkdtempSync(join(tmpdir(), "twisted-deploy-"));
  const file = join(folder, "output.jsonl");
  try {
    // Wrangler runs the build, and needs the terminal for its questions.
    const args = dryRun ? ["deploy", "--dry-run"] : ["deploy"];
    const output = run(wrangler, args, {
      stdio: "inherit",
      env: { WRANGLER_OUTPUT_FILE_PATH: file },
    });
    const lines = output !== null && existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
    const record = lines
      .filter(Boolean)
      .map((line) => JSON.parse(line))
      .find((each) => v.is(DeployRecord, each));
    if (record) return v.parse(DeployRecord, record);
    throw new DeployError("Wrangler did not deploy. If you are not logged in: npx wrangler login");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Throws if the secrets cannot be listed: replacing one that exists would break every link. */
function hasSecret(wrangler: string): boolean {
  const args = ["secret", "list", "--format", "json"];
  const output = run(wrangler, args, { stdio: ["inherit", "pipe", "inherit"] }) ?? "";
  // A notice, such as one about a proxy, may come before the list.
  const list = v.safeParse(SecretList, output.slice(Math.max(0, output.search(/^\[/m))));
  if (list.success) return list.output.some(({ name }) => name === SECRET);
  throw new DeployError(
    `The game is published, but its secrets could not be listed, so none was made or changed. Run "npm run deploy" again.`,
  );
}

function createSecret(wrangler: string, say: Options["say"]): void {
  // Cloudflare never shows a secret again, and rotating it needs the old key. So it is saved first.
  const path = configPath(`deployed-${new Date().toISOString().replace(/[:.]/g, "-")}.keys`);
  let key: string;
  try {
    key = createKeyFile(path);
  } catch (error) {
    throw new DeployError(`${SECRET} was not created: its copy cannot be saved. ${error}`);
  }
  run(wrangler, ["secret", "put", SECRET], { input: key, stdio: ["pipe", "inherit", "inherit"] });
  say(`A copy of the new key is in ${path}. Keep it: you need it to rotate keys.`);
  // Check the list, not the exit code: wrangler's launcher exits with 0 even when it is killed.
  if (hasSecret(wrangler)) return;
  throw new DeployError(
    `${SECRET} could not be created, so no game can start. Run "npm run deploy" again.`,
  );
}

/** A target is a workers.dev address, or a route such as `hangman.example (custom domain)`. */
function addressOf(target: string): string {
  const route = target.split(" ")[0].replace(/\/?\*$/, "");
  return /^https?:/.test(route) ? route : `https://${route}`;
}
