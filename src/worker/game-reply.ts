import type { GameReply } from "../api/types.ts";
import type { Vocabulary } from "../engine/lexicon/dictionaries.ts";
import { findMeaning, meaningShardPath } from "../engine/lexicon/meanings.ts";
import { type Game, vocabularyOf } from "../engine/play/game.ts";
import { viewOf } from "../engine/play/view.ts";
import { openGame, sealGame } from "../engine/token/token.ts";
import { dictionariesOf, fetchAsset } from "./assets.ts";
import { type AppContext, type Env, keysOf, originOf } from "./env.ts";
import { json } from "./replies.ts";

export interface OpenedGame {
  readonly game: Game;
  readonly vocabulary: Vocabulary;
}

export async function withVocabulary(game: Game, env: Env): Promise<OpenedGame> {
  return { game, vocabulary: await vocabularyOf(game, await dictionariesOf(env)) };
}

/** The game that the request's address names. */
export function requestedGame(c: AppContext): Promise<OpenedGame> {
  return withVocabulary(openGame(c.req.param("token") ?? "", keysOf(c.env)), c.env);
}

export async function gameReply(
  c: AppContext,
  { game, vocabulary }: OpenedGame,
  status = 200,
): Promise<Response> {
  const token = sealGame(game, keysOf(c.env));
  const view = viewOf(game, vocabulary);
  const hasMeaning = view.word !== null && vocabulary.dictionary.hasMeanings;
  const definition = hasMeaning ? await define(view.word, c.env) : null;
  return json<GameReply>({ token, url: `${originOf(c)}/g/${token}`, ...view, definition }, status);
}

async function define(word: string, env: Env): Promise<string | null> {
  try {
    return findMeaning(await (await fetchAsset(env.ASSETS, meaningShardPath(word))).text(), word);
  } catch {
    // A meaning is an extra, and must never fail a move.
    return null;
  }
}
