import { expect, test } from "vitest";
import { addressOf, sourceOf } from "../../src/page/state/address.ts";

const read = (address, seen) => sourceOf(new URL(address, "https://a.test"), "2026-03-04", seen);

test.each([
  ["/", { from: "front-page" }],
  ["/?daily", { from: "daily", date: "2026-03-04" }],
  ["/?theme=snowman&daily=2025-01-02", { from: "daily", date: "2025-01-02" }],
  ["/g/Abc1).", { from: "link", token: "Abc1" }],
  ["/g/", { from: "link", token: "0" }],
  ["/l/Abc1#nonsense", { from: "list", listToken: "Abc1", theme: null }],
])("%s opens %j", (address, source) => {
  expect(read(address)).toEqual(source);
});

test("a lesson's address reads back as its place, with the words that this tab has seen", () => {
  const lesson = { list: { token: "List", theme: "snowman" }, seed: "s33d00", results: "wl" };
  const address = addressOf({ game: { token: "Game" }, lesson }, "gallows");
  expect(address).toBe("/l/List?theme=gallows#s33d00.wl.Game");
  expect(read(address, ["NEWT", 7, "EXTRA"])).toEqual({
    from: "list",
    listToken: "List",
    theme: "gallows",
    place: { seed: "s33d00", results: "wl", token: "Game", words: ["NEWT", null] },
  });
});
