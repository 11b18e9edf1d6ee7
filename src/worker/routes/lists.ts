import type { Hono } from "hono";
import type { ListReply } from "../../api/types.ts";
import { dictionaryKey } from "../../engine/lexicon/catalogue.ts";
import {
  type ClassList,
  type ListOptions,
  makeClassList,
  startListGame,
} from "../../engine/play/class-list.ts";
import { MAX_LIST_WORDS, MAX_PHRASE_LENGTH } from "../../engine/rules/limits.ts";
import { hashText, scramble } from "../../engine/rules/random.ts";
import { Refusal } from "../../engine/rules/refusal.ts";
import { drawSalt } from "../../engine/token/key-ring.ts";
import { openList, sealList } from "../../engine/token/token.ts";
import { dictionariesOf } from "../assets.ts";
import { type AppContext, type AppEnv, keysOf, originOf } from "../env.ts";
import { gameReply, withVocabulary } from "../game-reply.ts";
import { readBody } from "../input.ts";
import { json } from "../replies.ts";
import { listDeal, listOptions } from "../schemas.ts";

export function addListRoutes(api: Hono<AppEnv>): void {
  api.post("/lists", async (c) => {
    const keys = keysOf(c.env);
    const options = await readBody(c, listOptions);
    requireRoughlyWithinLimit(options);
    const list = makeClassList(options);
    return json(describe(c, list, sealList({ ...list, salt: drawSalt() }, keys)), 201);
  });

  api.get("/lists/:token", (c) => {
    const token = c.req.param("token");
    return json(describe(c, openList(token, keysOf(c.env)), token));
  });

  api.post("/lists/:token/games", async (c) => {
    const { index, seed } = await readBody(c, listDeal);
    const list = openList(c.req.param("token"), keysOf(c.env));
    const { defaultId } = (await dictionariesOf(c.env)).catalogue;
    // Not from the key, or a rotation would reshuffle the list in the middle of a lesson.
    const salt = scramble(list.salt ^ hashText(seed));
    const game = startListGame(list, index, salt, dictionaryKey(defaultId));
    return gameReply(c, await withVocabulary(game, c.env), 201);
  });
}

/** Folding accents is costly, and a body can hold ten times the text that a list may. */
function requireRoughlyWithinLimit({ words }: ListOptions): void {
  const most = MAX_LIST_WORDS * MAX_PHRASE_LENGTH;
  const text = words.map((each) => (typeof each === "string" ? each : each.word)).join("");
  if (text.length <= most) return;
  const detail = `A list's words can have ${most} characters in all, and ${MAX_PHRASE_LENGTH} each. Shorten them.`;
  throw new Refusal("too-large", detail);
}

function describe(c: AppContext, list: ClassList, token: string): ListReply {
  const { title, theme, lives, alphabet, entries } = list;
  const url = `${originOf(c)}/l/${token}`;
  return { token, url, title, theme, lives, alphabet, total: entries.length };
}
