import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { writeBooks } from "../../../scripts/solver/write-books.ts";
import { quickBook } from "../../../src/engine/solver/solve.ts";
import { bookPath, findBook, saveBook } from "../../../src/wordlist/compile/book-files.ts";
import { dailyBoards, saveDailyBoards } from "../../../src/wordlist/compile/daily-file.ts";
import { ILL_WORDS, lexiconOf } from "../../support/minimax.ts";

const ill = lexiconOf(ILL_WORDS);
const edited = lexiconOf(ILL_WORDS.with(ILL_WORDS.indexOf("WILL"), "WALL"));

let folder = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "books-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

describe("a saved book", () => {
  const { book } = quickBook(ill);
  beforeEach(() => saveBook(folder, ill, book));

  it("is found for its own words only", () => {
    expect(findBook(folder, ill)).toEqual({ par: 6, book });
    expect(findBook(folder, edited)).toBeNull();
    expect(findBook(join(folder, "nowhere"), ill)).toBeNull();
  });

  it("is not used when renamed, emptied or changed in any byte", () => {
    const file = readFileSync(bookPath(folder, ill));
    writeFileSync(bookPath(folder, edited), file);
    expect(findBook(folder, edited)).toBeNull();
    for (const damaged of ["", ...Array.from(file, (byte, at) => file.with(at, byte ^ 1))]) {
      writeFileSync(bookPath(folder, ill), damaged);
      expect(findBook(folder, ill)).toBeNull();
    }
  });
});

describe("the daily boards", () => {
  const short = lexiconOf(["BAT", "CAT"]);
  const boards = [
    ["_ILL", 6],
    ["W_LL", 1],
    ["_AT", 1],
  ];
  beforeEach(() => saveDailyBoards(folder, [short, ill], boards));

  it("are published as saved", () => {
    expect(dailyBoards(folder, [short, ill])).toEqual(boards);
  });

  it("lose their par where the words were edited, and stay playable", () => {
    expect(dailyBoards(folder, [short, edited])).toEqual([
      ["_ILL", null],
      ["____", null],
      ["_AT", 1],
    ]);
    expect(dailyBoards(folder, [ill])[2]).toEqual(["____", null]);
    expect(dailyBoards(join(folder, "nowhere"), [ill])).toEqual([["____", null]]);
  });

  it("name the cure for a damaged file", () => {
    writeFileSync(join(folder, "books/daily.json"), "{");
    expect(() => dailyBoards(folder, [ill])).toThrow(/daily\.json is damaged.*npm run books/);
  });
});

it("solves only the lengths that changed, and removes only their old books", async () => {
  async function run(words) {
    writeFileSync(join(folder, "mine.txt"), ["BAT", "CAT", ...words].join("\n"));
    const lines = [];
    await writeBooks(folder, { report: (line) => lines.push(line) });
    return lines.filter((line) => line.includes(": par"));
  }
  await run(ILL_WORDS);
  expect(findBook(folder, ill).par).toBe(6);
  writeFileSync(join(folder, "books/notes.txt"), "");
  expect(await run(["BILL", "FILL"])).toEqual([
    "[1/2] mine, length 3: par 1, up to date",
    expect.stringMatching(/^\[2\/2\] mine, length 4: par 1, \d+ bytes$/),
  ]);
  expect(findBook(folder, ill)).toBeNull();
  expect(readdirSync(join(folder, "books"))).toHaveLength(3);
});
