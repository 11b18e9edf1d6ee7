import type { GameReply } from "../../api/replies.ts";
import type { Vocabulary } from "../../engine/lexicon/dictionaries.ts";
import { dailyPuzzle, dayOf, startDailyGame } from "../../engine/play/daily.ts";
import type { Game } from "../../engine/play/game.ts";
import { restart, undo } from "../../engine/play/rewind.ts";
import { startGame } from "../../engine/play/start.ts";
import { type Move, playTurn } from "../../engine/play/turn.ts";
import { Refusal } from "../../engine/rules/refusal.ts";
import { drawSalt } from "../../engine/token/key-ring.ts";
import { dailyBoardsOf, dictionariesOf } from "../assets.ts";
import { keysOf } from "../env.ts";
import { gameReply, requestedGame } from "./game-reply.ts";
import type { Call, Handlers } from "./handler.ts";

export const games = {
  "POST /games": async (call, options) => {
    const keys = keysOf(call.env);
    const salt = options.seed === undefined ? drawSalt() : keys.saltFor(`seed ${options.seed}`);
    return gameReply(call, await startGame(options, await dictionariesOf(call.env), salt));
  },
  "GET /games/{token}": (call) => change(call, (game) => game),
  "POST /games/{token}/guess": (call, { letter }) => play(call, { type: "guess", letter }),
  "POST /games/{token}/answer": (call, { positions }) => play(call, { type: "answer", positions }),
  "POST /games/{token}/step": (call) => play(call, { type: "step" }),
  "POST /games/{token}/resign": (call) => play(call, { type: "resign" }),
  "POST /games/{token}/undo": (call) => change(call, undo),
  "POST /games/{token}/restart": (call) => change(call, restart),
  "GET /daily/{date}": async (call) => {
    const { env, parameter: date } = call;
    const day = dayOf(date, Date.now());
    const salt = keysOf(env).saltFor(`day ${day}`);
    const [boards, dictionaries] = await Promise.all([dailyBoardsOf(env), dictionariesOf(env)]);
    if (boards === null) {
      throw new Refusal("not-found", "This site has no daily puzzle. Start a game instead.");
    }
    return gameReply(call, await startDailyGame(dailyPuzzle(boards, day), day, dictionaries, salt));
  },
} satisfies Partial<Handlers>;

function play(call: Call, move: Move): Promise<GameReply> {
  return change(call, (game, vocabulary) => playTurn(game, move, vocabulary));
}

type Change = (game: Game, vocabulary: Vocabulary) => Game;

async function change(call: Call, next: Change): Promise<GameReply> {
  const [game, vocabulary] = await requestedGame(call);
  return gameReply(call, next(game, vocabulary), vocabulary);
}
