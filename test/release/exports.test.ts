import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../src/node/paths.ts";
import { run } from "../support/command.ts";

// Inside the package, its own name resolves to its built exports.
const inPackage = (args, input = "") => run(process.execPath, args, { cwd: ROOT, input });

test("a program written against the released types still compiles", async () => {
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const flags = ["--ignoreConfig", "--strict", "--noEmit", "--module", "nodenext"];
  const result = await inPackage([tsc, ...flags, "test/release/fixtures/types.ts"]);
  expect(result).toMatchObject({ status: 0, stdout: "" });
});

test("the released values are still exported", async () => {
  const program = `
    import { ApiError, Client, localClient, score } from "twisted-hangman";
    const { name, status, code, message } = new ApiError({ status: 409, code: "game-over", detail: "Over." });
    console.log(name, status, code, message, (await localClient()) instanceof Client, typeof score);`;
  const { stdout } = await inPackage(["--input-type=module"], program);
  expect(stdout).toBe("ApiError 409 game-over Over. true function\n");
});
