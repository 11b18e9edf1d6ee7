import { expect, test } from "vitest";
import * as library from "../../src/index.ts";
import { useFolder } from "../support/command.ts";

const { ApiError, localClient, score } = library;
const folder = useFolder();
const words = folder.write("rhymes.txt", "bill\nfill\nhill\nwill\n");

test("it exports only what the manual promises", () => {
  expect(Object.keys(library).sort()).toEqual(["ApiError", "Client", "localClient", "score"]);
});

test("a local client plays, and refuses, as a server does", async () => {
  const client = await localClient({ words });
  const { token } = await client.start({ hangman: "tricky" });
  const game = await client.guess(token, "l");
  expect(game).toMatchObject({ pattern: "__LL", candidates: 4 });
  const refusal = await client.guess(game.token, "l").catch((error) => error);
  expect(refusal).toBeInstanceOf(ApiError);
  expect(refusal).toMatchObject({ status: 409, code: "already-guessed" });
  expect(await client.dictionaryWords("rhymes", 4)).toEqual(["BILL", "FILL", "HILL", "WILL"]);
});

test("a list named like a built dictionary takes its place", async () => {
  const client = await localClient({ words: folder.write("standard.txt", "cat\ndog\n") });
  const { dictionaries } = await client.dictionaries();
  expect(dictionaries.filter(({ id }) => id === "standard")).toMatchObject([
    { words: 2, default: true },
  ]);
});

test("a local client has a key of its own, unless it is given one", async () => {
  const { token } = await (await localClient()).start();
  await expect((await localClient()).game(token)).rejects.toMatchObject({ code: "invalid-token" });
  const seeded = async () => (await localClient({ keys: "5eed".repeat(16) })).start({ seed: "a" });
  expect(await seeded()).toEqual(await seeded());
});

test("a guesser sees the public position, and may be asynchronous", async () => {
  const seen = [];
  async function guesser(position) {
    seen.push({ ...position });
    return "lbfhwi"[seen.length - 1];
  }
  const scores = await score(guesser, { words, hangmen: ["tricky"], games: 1, lives: 5 });
  expect(scores).toEqual([{ hangman: "tricky", games: 1, wins: 1, meanMisses: 3, mostMisses: 3 }]);
  expect(seen[2]).toEqual({
    pattern: "__LL",
    used: "BL",
    unused: "ACDEFGHIJKMNOPQRSTUVWXYZ",
    livesLeft: 4,
    words: ["FILL", "HILL", "WILL"],
  });
});

test("a function that plays as a built-in guesser does gets that guesser's score", async () => {
  function commonest({ unused, words }) {
    const counts = Array.from(
      unused,
      (letter) => words.filter((word) => word.includes(letter)).length,
    );
    return unused[counts.indexOf(Math.max(...counts))];
  }
  const options = { dictionary: "everyday", hangmen: ["fair", "sly"], games: 30, lives: 4 };
  const scores = await score(commonest, options);
  expect(scores).toEqual(await score("frequency", options));
  expect(scores).not.toEqual(await score("frequency", { ...options, seed: "other" }));
});

test("every hangman is played by default", async () => {
  const scores = await score("novice", { games: 1 });
  expect(scores.map(({ hangman }) => hangman).join(" ")).toBe(
    "fair tricky greedy sly inventor perfect",
  );
});

test.each([
  ["novice", { game: 3 }, '"game" is not a field'],
  ["novice", { hangmen: ["human"] }, '"hangmen.0" must list'],
  ["novice", { lives: 0 }, '"lives" must be'],
  ["human", {}, "A guesser is a function"],
])("%s with %o is refused", async (guesser, options, message) => {
  await expect(score(guesser, options)).rejects.toThrow(message);
});
