import { expect, test } from "vitest";
import { casualBot, winRate } from "../../../scripts/levels/tuning.ts";
import { LEVELS } from "../../../src/engine/play/levels.ts";
import { libraryOf, shippedLibrary, sitDown } from "../../support/engine.ts";

const shipped = await shippedLibrary();

test("a casual bot wins less at each level, within the aims", async () => {
  const bot = await casualBot(shipped);
  const rates = [];
  for (const { level } of LEVELS) rates.push(await winRate(shipped, bot, { level }, 400));
  expect(rates[0]).toBeGreaterThanOrEqual(0.85);
  expect(rates[2]).toBeGreaterThanOrEqual(0.35);
  expect(rates[2]).toBeLessThanOrEqual(0.65);
  expect(rates[4]).toBeLessThan(0.1);
  for (const [at, rate] of rates.slice(1).entries()) expect(rate).toBeLessThan(rates[at]);
});

test.each(LEVELS)(
  "level $level draws every length of its range, and no other",
  async ({ level, shortest, longest }) => {
    const lengths = new Set();
    for (let salt = 0; salt < 60; salt++)
      lengths.add((await sitDown(shipped, { level }, salt)).view.pattern.length);
    expect([Math.min(...lengths), Math.max(...lengths), lengths.size]).toEqual([
      shortest,
      longest,
      longest - shortest + 1,
    ]);
  },
);

test("the levels seat the hangmen they promise", async () => {
  const views = await Promise.all(
    [1, 2, undefined, 5].map(async (level) => (await sitDown(shipped, { level })).view),
  );
  expect(views.map(({ hangman, dictionary }) => `${hangman} ${dictionary}`)).toEqual([
    "fair everyday",
    "fair standard",
    "sly standard",
    "perfect standard",
  ]);
});

test.each([3, 5, 8, 12])(
  "level 5 at %i letters has par + 1 lives, which the perfect guesser needs all of",
  async (length) => {
    const table = await sitDown(shipped, { level: 5, length, guesser: "perfect" });
    expect(table.view.lives).toBe(table.view.par + 1);
    expect(table.stepToEnd()).toMatchObject({ status: "won", livesLeft: 1 });
  },
);

test("every level plays on an operator's list, at the nearest length it has", async () => {
  const library = libraryOf(["INTERNATIONAL", "INCOMPREHENSIBILITY"]);
  for (const { level } of LEVELS) {
    expect((await sitDown(library, { level })).view).toMatchObject({
      dictionary: "test",
      pattern: "_".repeat(13),
    });
  }
});
