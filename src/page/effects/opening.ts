/** The ways in which a game comes onto the page. */
import type { GameOptions } from "../../api/requests.ts";
import { findBookmark, forgetUsualGame, USUAL_GAME } from "../saved/bookmarks.ts";
import { isRevengeOwed } from "../saved/revenge.ts";
import type { Lesson } from "../state/lesson.ts";
import { failureOf, isRefusal, type Opened, type Source } from "../state/queue.ts";
import { set } from "../state/state.ts";
import type { App } from "../store.ts";

const newSeed = (): string => Math.random().toString(36).slice(2, 8).padEnd(6, "0");

export async function load(app: App, source: Source): Promise<Opened> {
  const { api, store } = app;
  switch (source.from) {
    case "link": {
      const game = await api.game(source.token);
      // A link to the start of a puzzle that is half played here must not hand back lost lives.
      return (game.date !== null && !game.canUndo && (await resume(app, game.date))) || { game };
    }
    case "daily":
      return (await resume(app, source.date, true)) ?? { game: await api.daily(source.date) };
    case "front-page":
      return (await resume(app, USUAL_GAME)) ?? startUsualGame(app);
    case "play-again":
      return startUsualGame(app);
    case "lesson":
      return deal(app, source.lesson);
    case "list": {
      const list = await api.list(source.listToken);
      // At once, so that a class never sees the gallows, even if the word does not arrive.
      const theme = source.theme ?? list.theme;
      store.apply(set, { settings: { ...store.state.settings, theme } });
      const { token, ...place } = source.place ?? { seed: newSeed(), results: "", words: [] };
      return deal(app, { list, ...place }, token);
    }
  }
}

/** A lesson's present word: the game of `token`, or else from its start. */
export async function deal({ api }: App, lesson: Lesson, token?: string): Promise<Opened> {
  const word = { seed: lesson.seed, index: lesson.results.length };
  const game = await (token ? api.game(token) : api.startListGame(lesson.list.token, word));
  return { game, lesson };
}

/** Null if the server refuses. Any other failure is thrown, so that it is retried. */
function unlessRefused<T>(reply: Promise<T>): Promise<T | null> {
  return reply.catch((error) => (isRefusal(failureOf(error)) ? null : Promise.reject(error)));
}

async function resume(app: App, name: string, evenIfOver = false): Promise<Opened | null> {
  const mark = findBookmark(app.saved, name);
  if (!mark || (mark.isOver && !evenIfOver)) return null;
  const game = await unlessRefused(app.api.game(mark.token));
  return game && { game };
}

/** A game as this person last chose it, or the default if the site no longer has that. */
async function startUsualGame(app: App): Promise<Opened> {
  const options = app.store.state.lastOptions ?? app.store.state.settings.options;
  return (await unlessRefused(startGame(app, options))) ?? startGame(app, {});
}

/** Asks for a new game. The computer takes its revenge here, if it is owed one. */
export async function startGame({ api, saved }: App, options: GameOptions): Promise<Opened> {
  const isUsual = (options.guesser ?? "human") === "human" && options.hangman !== "human";
  if (!isUsual) return { game: await api.start(options) };
  const madeUp = { ...options, hangman: "inventor" } as const;
  const revenge = isRevengeOwed(saved) ? await unlessRefused(api.start(madeUp)) : null;
  const game = revenge ?? (await api.start(options));
  forgetUsualGame(saved);
  return { game, options, isRevenge: revenge !== null };
}
