import type { Hono } from "hono";
import type { WordsReply } from "../../api/types.ts";
import type { Vocabulary } from "../../engine/lexicon/dictionaries.ts";
import { WordSet } from "../../engine/lexicon/word-set.ts";
import type { Game } from "../../engine/play/game.ts";
import { restart, undo } from "../../engine/play/rewind.ts";
import { startGame } from "../../engine/play/start.ts";
import { type Move, playTurn } from "../../engine/play/turn.ts";
import { board } from "../../engine/rules/round.ts";
import { drawSalt } from "../../engine/token/key-ring.ts";
import { dictionariesOf } from "../assets.ts";
import { type AppContext, type AppEnv, keysOf } from "../env.ts";
import { gameReply, requestedGame, withVocabulary } from "../game-reply.ts";
import { readBody, readQuery } from "../input.ts";
import { json } from "../replies.ts";
import { answerBody, emptyBody, gameOptions, guessBody, pageQuery } from "../schemas.ts";

export function addGameRoutes(api: Hono<AppEnv>): void {
  api.post("/games", async (c) => {
    const keys = keysOf(c.env);
    const options = await readBody(c, gameOptions);
    const salt = options.seed === undefined ? drawSalt() : keys.saltFor(`seed ${options.seed}`);
    const game = await startGame(options, await dictionariesOf(c.env), salt);
    return gameReply(c, await withVocabulary(game, c.env), 201);
  });

  api.get("/games/:token", async (c) => gameReply(c, await requestedGame(c)));

  api.post("/games/:token/guess", async (c) =>
    play(c, { type: "guess", ...(await readBody(c, guessBody)) }),
  );
  api.post("/games/:token/answer", async (c) =>
    play(c, { type: "answer", ...(await readBody(c, answerBody)) }),
  );
  for (const type of ["step", "resign"] as const) {
    api.post(`/games/:token/${type}`, async (c) => {
      await readBody(c, emptyBody);
      return play(c, { type });
    });
  }
  for (const [name, goBack] of Object.entries({ undo, restart })) {
    api.post(`/games/:token/${name}`, async (c) => {
      await readBody(c, emptyBody);
      return change(c, goBack);
    });
  }

  api.get("/games/:token/words", async (c) => {
    const { offset, limit } = readQuery(c, pageQuery);
    const { game, vocabulary } = await requestedGame(c);
    const candidates = WordSet.fitting(vocabulary.lexicon, board(game.round));
    return json<WordsReply>({ total: candidates.size, words: candidates.words(offset, limit) });
  });
}

function play(c: AppContext, move: Move): Promise<Response> {
  return change(c, (game, vocabulary) => playTurn(game, move, vocabulary));
}

async function change(
  c: AppContext,
  next: (game: Game, vocabulary: Vocabulary) => Game,
): Promise<Response> {
  const { game, vocabulary } = await requestedGame(c);
  return gameReply(c, { game: next(game, vocabulary), vocabulary });
}
