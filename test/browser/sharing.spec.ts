import {
  addressedGame,
  expect,
  expectUsed,
  fakeSharing,
  lastSent,
  playToEnd,
  press,
  pressForNewGame,
  test,
  visit,
} from "./fixtures.ts";

async function sendPosition(page, start, abilities) {
  await fakeSharing(page, abilities);
  await start({});
  await page.keyboard.press("e");
  await expectUsed(page, "E");
  await press(page, "Share");
  await press(page, "Send this position");
}

test("sharing uses the system's sheet first, and does not say copied", async ({ page, start }) => {
  await sendPosition(page, start, { sheet: "works", clipboard: "works" });
  expect((await lastSent(page)).url).toBe(page.url());
  await expect(page.locator("dialog")).not.toContainText("Copied");
});

test("a cancelled sheet copies nothing", async ({ page, start }) => {
  await sendPosition(page, start, { sheet: "cancelled", clipboard: "works" });
  expect(await page.evaluate(() => window.sent)).toEqual([]);
  await expect(page.locator("dialog")).not.toContainText("Cop");
});

for (const sheet of [undefined, "refuses"]) {
  test(`with a sheet that is ${sheet ?? "absent"}, the link is copied`, async ({ page, start }) => {
    await sendPosition(page, start, { sheet, clipboard: "works" });
    expect((await lastSent(page)).split("\n").at(-1)).toBe(page.url());
    await expect(page.locator("dialog")).toContainText("Copied");
  });
}

for (const clipboard of [undefined, "refuses"]) {
  test(`with a clipboard that is ${clipboard ?? "absent"}, the link is selected`, async ({
    page,
    start,
  }) => {
    await sendPosition(page, start, { clipboard });
    await expect(page.getByLabel("Text to copy").filter({ visible: true })).toBeFocused();
    const selected = await page.evaluate(() => {
      const { value, selectionStart, selectionEnd } = document.activeElement;
      return value.slice(selectionStart, selectionEnd);
    });
    expect(selected).toContain(page.url());
    await expect(page.locator("dialog")).not.toContainText("Copied");
  });
}

test("a result is shared without spoilers, and a friend gets the same answers", async ({
  page,
  start,
  api,
  browser,
}) => {
  await fakeSharing(page, { sheet: "works" });
  const first = await start({ lives: 26, length: 7 });
  await playToEnd(page);
  await page.reload();
  const game = await addressedGame(page, api);
  await press(page, "Share");
  await press(page, "Share my result");
  const { text, url } = await lastSent(page);
  expect(text).toMatch(
    new RegExp(`^Twisted Hangman: I escaped with ${game.livesLeft} li(fe|ves) left\\.\\n[^A-Z]+$`),
  );
  expect(url).toBe(first.url);

  const friend = await browser.newPage();
  await visit(friend, url);
  await playToEnd(friend);
  await expect(friend).toHaveURL(game.url);
  await friend.close();
});

test("a link survives punctuation and tracking added to it", async ({ page, api }) => {
  const { url } = await api.start();
  for (const tail of [".", ").", "!%22", "%E2%80%A6", "/", "?fbclid=1", "%"]) {
    await visit(page, url + tail);
    await expect(page).toHaveURL(url);
  }
  await visit(page, `${url}?theme=snowman),`);
  await expect(page).toHaveURL(`${url}?theme=snowman`);
});

test("a damaged link gets a friendly page that offers a new game", async ({ page, api }) => {
  const { url } = await api.start();
  for (const damaged of [url.slice(0, -3), "/g/", "/l/nonsense"]) {
    await page.goto(damaged);
    await expect(page.getByRole("heading", { name: "This link got tangled" })).toBeVisible();
    await pressForNewGame(page, "Start a new game");
    await expect(page.locator("#game")).toBeVisible();
  }
});

test("the snowman, once chosen, travels with links and stays with the chooser", async ({
  page,
  start,
  browser,
}) => {
  await fakeSharing(page, { sheet: "works" });
  await start({ lives: 1, word: "crypt" });
  await press(page, "Settings");
  await page.getByLabel("Snowman").check();
  await press(page, "Close");
  await playToEnd(page, "z");
  await press(page, "Share");
  await press(page, "Share my result");
  const { text, url } = await lastSent(page);
  expect(text).toContain("Twisted Snowman: I melted");

  const friend = await browser.newPage();
  await visit(friend, url);
  await expect(friend).toHaveTitle("Twisted Snowman");
  await visit(friend, new URL("/", url).href);
  await expect(friend).toHaveTitle("Twisted Hangman");
  await friend.close();
  await visit(page, "/");
  await expect(page).toHaveTitle("Twisted Snowman");
});

test("the preview's picture is one that a browser can decode", async ({ page, start }) => {
  await start({});
  const size = await page.locator('meta[property="og:image"]').evaluate(async ({ content }) => {
    const { width, height } = await createImageBitmap(await (await fetch(content)).blob());
    return [width, height];
  });
  expect(size).toEqual([1200, 630]);
});
