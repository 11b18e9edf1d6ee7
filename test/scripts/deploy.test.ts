import { existsSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test, vi } from "vitest";
import { DeployError, deploy } from "../../scripts/wrangler/deploy-steps.ts";
import { useFolder } from "../support/command.ts";

const STAND_IN = fileURLToPath(new URL("fixtures/wrangler.mjs", import.meta.url));
const [LIST, PUT] = ["secret list --format json", "secret put TOKEN_KEYS"];
const ADDRESS = "https://twisted-hangman.someone.workers.dev";
const folder = useFolder();

/** Deploys to an account in the given state, and gives its state afterwards. */
function deployTo(state, dryRun = false) {
  const before = { calls: [], faults: {}, targets: [ADDRESS], ...state };
  const file = folder.write("account.json", JSON.stringify(before));
  const config = mkdtempSync(join(folder.path, "config-"));
  vi.stubEnv("ACCOUNT", file).stubEnv("XDG_CONFIG_HOME", config);
  const said = [];
  let outcome: unknown;
  try {
    outcome = deploy(STAND_IN, { dryRun, say: (line) => said.push(line) });
  } catch (error) {
    outcome = error;
  }
  const keys = join(config, "twisted-hangman");
  const names = existsSync(keys) ? readdirSync(keys) : [];
  const copies = names.map((name) => readFileSync(join(keys, name), "utf8").trim());
  return { ...JSON.parse(readFileSync(file, "utf8")), outcome, copies, said: said.join("\n") };
}

test("the first deployment creates a key, keeps a copy and never shows it", () => {
  const { outcome, calls, secrets, copies, said } = deployTo({});
  expect(outcome).toEqual([ADDRESS]);
  expect(calls).toEqual(["deploy", LIST, PUT, LIST]);
  expect(secrets.TOKEN_KEYS).toMatch(/^[0-9a-f]{64}$/);
  expect(copies).toEqual([secrets.TOKEN_KEYS]);
  expect(said).not.toContain(secrets.TOKEN_KEYS);
});

test("a secret that exists is kept, even if a notice comes before the list", () => {
  const secrets = { OTHER: "x", TOKEN_KEYS: "old" };
  const faults = { [LIST]: { prints: "Proxy environment variables detected." } };
  expect(deployTo({ secrets, faults })).toMatchObject({ outcome: [ADDRESS], secrets, copies: [] });
});

test.each([
  ["fails", { exits: 1 }],
  ["fails after printing an empty list", { prints: "[]", exits: 1 }],
  ["is killed, which its launcher reports as success", { exits: 0 }],
  ["is cut short", { prints: '[{"name": "A"},', exits: 0 }],
  ["has another shape", { prints: '[{"binding": "TOKEN_KEYS"}]', exits: 0 }],
])("no secret is put if the check %s", (_, fault) => {
  const { outcome, calls } = deployTo({
    secrets: { TOKEN_KEYS: "old" },
    faults: { [LIST]: fault },
  });
  expect(outcome).toBeInstanceOf(DeployError);
  expect(calls).toEqual(["deploy", LIST]);
});

test.each([{ exits: 1 }, { exits: 0 }, { declined: true }])(
  "nothing follows a deployment that %o",
  (fault) => {
    const { outcome, calls } = deployTo({ faults: { deploy: fault } });
    expect(outcome).toBeInstanceOf(DeployError);
    expect(calls).toEqual(["deploy"]);
  },
);

test.each([1, 0])("a secret that was not put is a failure, with exit status %i", (exits) => {
  expect(deployTo({ faults: { [PUT]: { exits } } }).outcome.message).toContain(
    "could not be created",
  );
});

test("a custom domain is printed as an address", () => {
  const { outcome } = deployTo({ targets: ["hangman.example (custom domain)"] });
  expect(outcome).toEqual(["https://hangman.example"]);
});

test("a dry run touches no secret", () => {
  expect(deployTo({}, true)).toMatchObject({
    outcome: [],
    calls: ["deploy --dry-run"],
    copies: [],
  });
});
