/** The ways in which a game comes onto the page. */
import type { GameReply } from "../../api/replies.ts";
import type { GameOptions } from "../../api/requests.ts";
import { findBookmark, forgetUsualGame, USUAL_GAME } from "../saved/bookmarks.ts";
import { isRevengeOwed } from "../saved/revenge.ts";
import { type Action, begin, type NewGame } from "../state/actions.ts";
import type { Lesson } from "../state/lesson.ts";
import { isRefusal, opened, type Source } from "../state/queue.ts";
import type { App } from "../store.ts";
import { failureOf } from "./api.ts";

const show =
  (game: GameReply): Action =>
  (state) =>
    opened(state, game, null);
const newSeed = (): string => Math.random().toString(36).slice(2, 8).padEnd(6, "0");

export async function load(app: App, source: Source): Promise<Action> {
  const { api } = app;
  switch (source.from) {
    case "link": {
      const game = await api.game(source.token);
      // A link to the start of a puzzle that is half played here must not hand back lost lives.
      const resumed = game.date !== null && !game.canUndo && (await resume(app, game.date));
      return show(resumed || game);
    }
    case "daily":
      return show((await resume(app, source.date, true)) ?? (await api.daily(source.date)));
    case "front-page": {
      const resumed = await resume(app, USUAL_GAME);
      return resumed ? show(resumed) : startUsualGame(app);
    }
    case "play-again":
      return startUsualGame(app);
    case "lesson":
      return deal(app, source.lesson, source.token);
    case "list": {
      const list = await api.list(source.listToken);
      const { token, ...place } = source.place ?? { seed: newSeed(), results: "", words: [] };
      const showWord = await deal(app, { list, ...place }, token);
      const theme = source.theme ?? list.theme;
      return (state) => showWord({ ...state, settings: { ...state.settings, theme } });
    }
  }
}

async function deal({ api }: App, lesson: Lesson, token?: string): Promise<Action> {
  const { list, seed, results } = lesson;
  const game = await (token
    ? api.game(token)
    : api.startListGame(list.token, { seed, index: results.length }));
  return (state) => opened(state, game, lesson);
}

/** Null if the server refuses. Any other failure is thrown, so that it is retried. */
function unlessRefused<T>(reply: Promise<T>): Promise<T | null> {
  return reply.catch((error) => (isRefusal(failureOf(error)) ? null : Promise.reject(error)));
}

async function resume(
  { api, saved }: App,
  name: string,
  evenIfOver = false,
): Promise<GameReply | null> {
  const mark = findBookmark(saved, name);
  return mark && (evenIfOver || !mark.isOver) ? unlessRefused(api.game(mark.token)) : null;
}

/** A game as this person last chose it, or the default if the site no longer has that. */
async function startUsualGame(app: App): Promise<Action> {
  const { lastOptions, settings } = app.store.state;
  const started =
    (await unlessRefused(startGame(app, lastOptions ?? settings.options))) ??
    (await startGame(app, {}));
  return (state) => begin(state, started);
}

/** Asks for a new game. The computer takes its revenge here, if it is owed one. */
export async function startGame({ api, saved }: App, options: GameOptions): Promise<NewGame> {
  if ((options.guesser ?? "human") !== "human" || options.hangman === "human") {
    return { game: await api.start(options), options: null, isRevenge: false };
  }
  const revenge = isRevengeOwed(saved)
    ? await unlessRefused(api.start({ ...options, hangman: "inventor" }))
    : null;
  const game = revenge ?? (await api.start(options));
  forgetUsualGame(saved);
  return { game, options, isRevenge: revenge !== null };
}
