/** Wherever a list is read, the entries that were set aside are reported. */
import { expect, test } from "vitest";
import { ROOT } from "../../src/node/paths.ts";
import { COMMAND, command, launch, run, useFolder } from "../support/command.ts";

const folder = useFolder();
const pond = folder.write("pond.txt", "otter\nsea lion\nheron\nco-op\n");
const env = { XDG_CONFIG_HOME: folder.path };
const REPORT = /Set aside 1 .*"sea lion"\.\n(.*\n)*.*Set aside 1 .*"co-op"\.\n/;

test.each([["play"], ["solve", "_____"], ["par"], ["match", "--games", "1", "--hangman", "fair"]])(
  "%s --words reports them, apart from its results",
  async (...args) => {
    const { status, stdout, stderr } = await command([...args, "--words", pond, "--json"]);
    expect([status, stderr]).toEqual([0, expect.stringMatching(REPORT)]);
    expect(stderr).toMatch(/^Set aside/);
    expect(stdout).not.toContain("Set aside");
  },
);

test("serve --words reports them", async () => {
  const args = [COMMAND, "serve", "--port", "0", "--words", pond];
  const { child, shows, ended } = launch(process.execPath, args, { env });
  await shows(/http\S+/);
  child.kill("SIGINT");
  expect((await ended).stderr).toMatch(REPORT);
});

test.each(["localClient(options)", "score('novice', { ...options, games: 1, hangmen: ['fair'] })"])(
  "the library's %s reports them as warnings",
  async (call) => {
    const input = `import { localClient, score } from "twisted-hangman";
      const options = ${JSON.stringify({ words: pond })};
      await ${call};`;
    const { status, stderr } = await run(process.execPath, ["--input-type=module"], {
      input,
      cwd: ROOT,
    });
    expect([status, stderr]).toEqual([0, expect.stringMatching(REPORT)]);
    expect(stderr).toContain("WordListWarning");
  },
);

test("a line that was taken for a title is reported too, and so is all of it by words --list", async () => {
  const titled = folder.write("titled.txt", "Ponds\n\notter\nheron\n");
  expect((await command(["par", "--words", titled])).stderr).toContain('Skipped "Ponds"');
  expect(await command(["words", pond, "--list"])).toMatchObject({
    stdout: "HERON\nOTTER\n",
    stderr: expect.stringMatching(REPORT),
  });
});

test("a clean list is read in silence", async () => {
  const clean = folder.write("clean.txt", "otter\nheron\n");
  expect(await command(["par", "--words", clean])).toMatchObject({ status: 0, stderr: "" });
});
