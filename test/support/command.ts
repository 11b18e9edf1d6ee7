import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, onTestFinished } from "vitest";
import { ROOT } from "../../src/node/paths.ts";

export const COMMAND = join(ROOT, "dist/lib/cli.js");

/** Whether to skip a test that needs these programs. Where CI is set, nothing is skipped. */
export function lacks(...programs) {
  return !process.env.CI && programs.some((name) => spawnSync(name, ["--version"]).error);
}

/** Starts a program that is stopped, at the latest, when the test ends. */
export function launch(program, args, { env = {}, cwd = tmpdir() } = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  // A program may leave without reading its input.
  child.stdin.on("error", () => {});
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  onTestFinished(() => void child.kill());
  let seen = 0;

  /** Waits for standard output that matches, later than what was last waited for. */
  async function shows(pattern) {
    for (;;) {
      const found = output.stdout.slice(seen).match(pattern);
      if (found) {
        seen += found.index + found[0].length;
        return found[0];
      }
      const next = await Promise.race([once(child.stdout, "data"), ended]);
      if ("status" in next) throw new Error(`It ended before ${pattern}: ${JSON.stringify(next)}`);
    }
  }
  return { child, ended, shows };
}

export function run(program, args, { input = "", ...options } = {}) {
  const { child, ended } = launch(program, args, options);
  child.stdin.end(input);
  return ended;
}

/** Runs the built command to its end. Each of `typed` is a line of input. */
export function command(args, typed: Iterable<string> = [], options = {}) {
  const input = Array.from(typed, (line) => `${line}\n`).join("");
  return run(process.execPath, [COMMAND, ...args], { input, ...options });
}

/** The built command on a pseudo-terminal. */
export function onTerminal(args, env = {}) {
  const relay = "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";
  const unset = { CI: undefined, NO_COLOR: undefined, FORCE_COLOR: undefined };
  return launch("python3", ["-c", relay, process.execPath, COMMAND, ...args], {
    env: { ...unset, TERM: "xterm-256color", ...env },
  });
}

export const jsonLines = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A folder that lasts for one test file. `write` saves a file in it and gives the path. */
export function useFolder() {
  const path = mkdtempSync(join(tmpdir(), "twisted-test-"));
  afterAll(() => rmSync(path, { recursive: true, force: true }));
  function write(name, content) {
    writeFileSync(join(path, name), content);
    return join(path, name);
  }
  return { path, write };
}

/** A server on this machine, for one test. */
export async function standInServer(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  const { port } = server.address();
  return { port, origin: `http://127.0.0.1:${port}`, stop };
}
