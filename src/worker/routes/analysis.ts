import type { Hono } from "hono";
import type { ReviewReply, SolveReply, TrailReply } from "../../api/types.ts";
import { hint } from "../../engine/analysis/hint.ts";
import { readOutsideBoard } from "../../engine/analysis/outside-board.ts";
import { review } from "../../engine/analysis/review.ts";
import { givenGuesses, situationOf } from "../../engine/play/game.ts";
import { trail } from "../../engine/play/rewind.ts";
import { parOf } from "../../engine/play/view.ts";
import { countMisses } from "../../engine/rules/board.ts";
import { board, requireOver, requirePlaying } from "../../engine/rules/round.ts";
import { dictionariesOf } from "../assets.ts";
import type { AppEnv } from "../env.ts";
import { requestedGame } from "../game-reply.ts";
import { readQuery } from "../input.ts";
import { json } from "../replies.ts";
import { reviewQuery, solveQuery } from "../schemas.ts";

/** Routes that think about a board and change nothing. */
export function addAnalysisRoutes(api: Hono<AppEnv>): void {
  api.get("/games/:token/hint", async (c) => {
    const { game, vocabulary } = await requestedGame(c);
    requirePlaying(game.round);
    return json(hint(situationOf(board(game.round), vocabulary)));
  });

  api.get("/games/:token/trail", async (c) => {
    const { game, vocabulary } = await requestedGame(c);
    return json<TrailReply>({ trail: trail(game, vocabulary) });
  });

  api.get("/games/:token/review", async (c) => {
    const { from } = readQuery(c, reviewQuery);
    const { game, vocabulary } = await requestedGame(c);
    requireOver(game.round);
    const shown = board(game.round);
    const page = review({
      board: shown,
      lexicon: vocabulary.lexicon,
      letterStats: vocabulary.dictionary,
      firstMove: givenGuesses(game),
      from,
      claimsOptimality: game.round.charge === "miss",
    });
    return json<ReviewReply>({ ...page, misses: countMisses(shown), par: parOf(game, vocabulary) });
  });

  api.get("/solve", async (c) => {
    const query = readQuery(c, solveQuery);
    const dictionaries = await dictionariesOf(c.env);
    const dictionary = dictionaries.require(query.dictionary ?? dictionaries.catalogue.defaultId);
    const outside = readOutsideBoard(query.pattern, query.misses, dictionary.alphabet);
    const situation = situationOf(
      outside,
      await dictionaries.vocabulary(dictionary, outside.pattern.length),
    );
    const words = situation.candidates.words(query.offset, query.limit);
    return json<SolveReply>({ ...hint(situation), words });
  });
}
