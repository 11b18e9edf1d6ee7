import type { Hono } from "hono";
import type { ListReply } from "../../client/types.ts";
import { dictionaryKey } from "../../lexicon/catalogue.ts";
import { type ClassList, makeClassList, startListGame } from "../../match/class-list.ts";
import { openList, sealList } from "../../token/token.ts";
import { libraryOf } from "../assets.ts";
import { type AppContext, type AppEnv, keysOf, originOf } from "../env.ts";
import { gameReply, withShelf } from "../game-reply.ts";
import { readBody } from "../input.ts";
import { json } from "../replies.ts";
import { listDeal, listOptions } from "../schemas.ts";

/** A token starts with its authentication tag, so this much tells one list from all others. */
const IDENTIFYING_DIGITS = 43;

export function addListRoutes(api: Hono<AppEnv>): void {
  api.post("/lists", async (c) => {
    const keys = keysOf(c.env);
    const list = makeClassList(await readBody(c, listOptions));
    return json(describe(c, list, sealList(list, keys)), 201);
  });

  api.get("/lists/:token", (c) => {
    const token = c.req.param("token");
    return json(describe(c, openList(token, keysOf(c.env)), token));
  });

  api.post("/lists/:token/games", async (c) => {
    const { index, seed } = await readBody(c, listDeal);
    const keys = keysOf(c.env);
    const token = c.req.param("token");
    const list = openList(token, keys);
    const { defaultId } = (await libraryOf(c.env)).catalogue;
    const deal = `${token.slice(0, IDENTIFYING_DIGITS)} ${seed}`;
    const salt = keys.saltFor(`list ${deal}`);
    const game = startListGame(list, index, salt, dictionaryKey(defaultId));
    return gameReply(c, await withShelf(game, c.env), 201);
  });
}

function describe(c: AppContext, list: ClassList, token: string): ListReply {
  const { title, theme, lives, alphabet, entries } = list;
  const url = `${originOf(c)}/l/${token}`;
  return { token, url, title, theme, lives, alphabet, total: entries.length };
}
