import {
  addressedGame,
  expect,
  fakeSharing,
  giveUp,
  lastSent,
  playToEnd,
  press,
  pressForNewGame,
  test,
  visit,
} from "./fixtures.ts";

/** Wins the game on the page by the API's hints, which the page does not see as help. */
async function winFlawlessly(page, api) {
  for (let game = await addressedGame(page, api); game.status === "playing"; ) {
    const { letter } = await api.hint(game.token);
    await page.keyboard.press(letter);
    game = await api.guess(game.token, letter);
    await expect(page).toHaveURL(game.url);
  }
  await expect(page.locator("#message")).toContainText("You escaped");
}

async function openTodaysPuzzle(page, api, now) {
  await page.clock.setFixedTime(new Date(now));
  await visit(page, "/?daily");
  return addressedGame(page, api);
}

test("a hint names the best letter", async ({ page, start, api }) => {
  const game = await start({ length: 15 });
  const { letter } = await api.hint(game.token);
  await page.keyboard.press("?");
  await expect(page.locator("#message")).toContainText(`Try ${letter}.`);
  await expect(page).toHaveURL(game.url);
});

test("the solver's screen answers a board, and refuses an impossible one with the reason", async ({
  page,
  start,
  api,
}) => {
  await start({});
  await press(page, "New game");
  await press(page, "Solve any board");
  await page.getByLabel("Pattern").fill("..y..");
  await page.getByLabel("Letters missed").fill("aeiou");
  await press(page, "Find the best letter");
  const { letter, words } = await api.solve({ pattern: "__Y__", misses: "AEIOU" });
  await expect(page.locator("dialog")).toContainText(`Guess ${letter}.`);
  await expect(page.locator(".words")).toHaveText(words.join(" "));
  await page.getByLabel("Letters missed").fill("y");
  await press(page, "Find the best letter");
  await expect(page.locator("dialog").getByRole("alert")).toContainText(
    "Y is both shown and missed",
  );
  await expect(page.locator(".words")).toBeEmpty();
});

test("the review charts every move, shows its families, and ends on misses beside par", async ({
  page,
  start,
  api,
}) => {
  await start({ length: 14, hangman: "perfect", lives: 26 });
  await playToEnd(page, "qzxjkwvfyhgbpmcudlnrtsioae");
  const game = await addressedGame(page, api);
  await press(page, "Review");
  await expect(page.locator("dialog").getByRole("status")).toHaveText(
    `You made ${game.misses} misses. Par is ${game.par}.`,
  );
  await expect(page.locator(".move")).toHaveCount(game.guesses.length);
  await expect(page.locator(".chart rect")).toHaveCount(game.guesses.length + 1);
  const mistake = page.locator(".move", { hasText: "Cost a miss" }).first();
  await mistake.locator("summary").click();
  await expect(mistake).toContainText(/provably cost a miss\. . was best/);
  await expect(mistake.locator(".taken")).toContainText("No ");
});

for (const [timezoneId, date] of [
  ["Pacific/Kiritimati", "2026-03-02"],
  ["Pacific/Pago_Pago", "2026-02-28"],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test("the player's own date picks the puzzle, and a dated link does not depend on it", async ({
      page,
      api,
    }) => {
      expect((await openTodaysPuzzle(page, api, "2026-03-01T10:30:00Z")).date).toBe(date);
      await visit(page, "/?daily=2026-01-15.");
      await expect(page).toHaveURL((await api.daily("2026-01-15")).url);
      await expect(page.locator("#tagline")).toContainText("15 January 2026");
    });
  });
}

test.describe("in New York", () => {
  test.use({ timezoneId: "America/New_York" });

  test("a streak runs through a clock change, and its result is shared without spoilers", async ({
    page,
    api,
  }) => {
    await fakeSharing(page, { sheet: "works" });
    const evenings = {
      "2026-03-07": "23:59-05:00",
      "2026-03-08": "23:30-04:00",
      "2026-03-09": "00:10-04:00",
    };
    for (const [date, time] of Object.entries(evenings)) {
      expect((await openTodaysPuzzle(page, api, `${date}T${time}`)).date).toBe(date);
      await winFlawlessly(page, api);
    }
    await press(page, "Daily puzzle");
    await expect(page.locator(".figures dd")).toHaveText(["3", "100%", "3", "3"]);
    await press(page, "Close");
    await press(page, "Share");
    await press(page, "Share my result");
    const { text, url } = await lastSent(page);
    expect(text).toMatch(
      /^Twisted Hangman daily 2026-03-09: I escaped with \d+ li\w+ left\.\n[^A-Z]+$/,
    );
    expect(url).toBe((await api.daily("2026-03-09")).url);
  });
});

test("a past puzzle can be played and is found as it was left; a future one is refused", async ({
  page,
  start,
}) => {
  await start({});
  await press(page, "Daily puzzle");
  await page.getByLabel("An earlier day").fill("2025-06-01");
  await pressForNewGame(page, "Play that day");
  await giveUp(page);
  await visit(page, "/?daily=2025-06-01");
  await expect(page.locator("#message")).toContainText("You gave up");
  await page.goto("/?daily=2999-01-01");
  await expect(page.locator("#dead-end")).toContainText("has not begun anywhere on earth");
});
