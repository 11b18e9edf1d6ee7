import type { Hono } from "hono";
import {
  DAILY_PATH,
  type DailyBoards,
  dailyPuzzle,
  dayOf,
  startDailyGame,
} from "../../engine/play/daily.ts";
import { Refusal } from "../../engine/rules/refusal.ts";
import { dictionariesOf, fetchJsonAsset, onceFromAssets } from "../assets.ts";
import { type AppEnv, keysOf } from "../env.ts";
import { gameReply, withVocabulary } from "../game-reply.ts";

const boardsOf = onceFromAssets((assets) =>
  fetchJsonAsset<DailyBoards | null>(
    assets,
    DAILY_PATH,
    (boards) => boards === null || Array.isArray(boards),
  ),
);

export function addDailyRoute(api: Hono<AppEnv>): void {
  api.get("/daily/:date", async (c) => {
    const day = dayOf(c.req.param("date"), Date.now());
    const salt = keysOf(c.env).saltFor(`day ${day}`);
    const [boards, dictionaries] = await Promise.all([boardsOf(c.env), dictionariesOf(c.env)]);
    if (boards === null) {
      throw new Refusal("not-found", "This site has no daily puzzle. Start a game instead.");
    }
    const game = await startDailyGame(dailyPuzzle(boards, day), day, dictionaries, salt);
    return gameReply(c, await withVocabulary(game, c.env));
  });
}
