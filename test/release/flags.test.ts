/** The released commands and flags. Never edit the fixture: add the next release's beside it. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { program } from "../../src/cli/program.ts";
import { command, jsonLines, useFolder } from "../support/command.ts";

const released = JSON.parse(readFileSync(new URL("fixtures/flags.json", import.meta.url), "utf8"));

describe.each(Object.entries(released))("%s", (name, was) => {
  const now = [program, ...program.commands].find((each) => each.name() === name);

  test("takes the same arguments, and needs nothing more", () => {
    const known = was.arguments.length;
    expect(now.registeredArguments.slice(0, known)).toMatchObject(was.arguments);
    expect(now.registeredArguments.slice(known).filter(({ required }) => required)).toEqual([]);
    expect(now.options.filter(({ mandatory }) => mandatory)).toEqual([]);
  });

  test.each(was.flags)("$long", ({ argChoices, conflictsWith, ...same }) => {
    const flag = now.options.find(({ long }) => long === same.long);
    expect(flag).toMatchObject(same);
    expect(flag.argChoices).toEqual(argChoices && expect.arrayContaining(argChoices));
    const oldFlags = now.options.filter(({ long }) => was.flags.some((old) => old.long === long));
    const clashes = oldFlags
      .map((old) => old.attributeName())
      .filter((other) => flag.conflictsWith.includes(other));
    expect(conflictsWith).toEqual(expect.arrayContaining(clashes));
  });
});

const words = useFolder().write("pets.txt", "# name: Pets\ncat\ndog\ncat\n");
const text = expect.any(String);

test.each([
  [
    ["words", words],
    {
      title: "Pets",
      alphabet: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
      kept: 2,
      notes: expect.toSatisfy((notes) => notes.every((note) => typeof note === "string")),
      setAside: [{ reason: "repeat", count: 1, examples: ['"cat"'] }],
    },
  ],
  [
    ["words", words, "--list"],
    ["CAT", "DOG"],
  ],
  [
    ["words", words, "--class-list"],
    { title: "Pets", words: [{ word: "CAT", clue: null }, { word: "DOG" }] },
  ],
  [
    ["solve", "c__", "--words", words],
    { letter: "A", candidates: 1, par: 0, exact: true, words: ["CAT"] },
  ],
  [["par", "--words", words], { dictionary: "pets", lengths: [{ length: 3, words: 2, par: 1 }] }],
  [
    ["match", "--words", words, "--hangman", "perfect", "--guesser", "perfect", "--games", "1"],
    [{ guesser: "perfect", hangman: "perfect", games: 1, wins: 1, meanMisses: 1, mostMisses: 1 }],
  ],
  [["play", "--word", "otter"], { status: "playing", pattern: "_____", dictionary: text }],
])("--json keeps its fields (%#)", async (args, fields) => {
  const { stdout } = await command([...args, "--json"]);
  expect(jsonLines(stdout)[0]).toMatchObject(fields);
});
