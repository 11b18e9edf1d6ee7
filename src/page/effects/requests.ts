/** Sends the queue's first request. Whether it still makes sense is decided only now. */
import type { GameReply } from "../../api/replies.ts";
import { findRevenge, takeRevenge } from "../saved/revenge.ts";
import { type Action, showDialog } from "../state/actions.ts";
import { failed, moved, open, type Request, succeeded } from "../state/queue.ts";
import {
  type Current,
  gameId,
  isComputersGuess,
  isPersonsGuess,
  type Notice,
  offersUndo,
  type State,
  setCurrent,
} from "../state/state.ts";
import type { App, Listener } from "../store.ts";
import { failureOf } from "./api.ts";
import { load } from "./opening.ts";

const nothing: Action = (state) => state;
const helped: Action = (state) => setCurrent(state, { isHelped: true });
const moveTo =
  (game: GameReply): Action =>
  (state) =>
    moved(state, game);
const tell =
  (notice: Notice): Action =>
  (state) => ({ ...state, notice });

export function sendRequests(app: App): Listener {
  return (state, previous) => {
    const [request] = state.queue.requests;
    const wasSending = previous?.queue.isSending && previous.queue.requests[0] === request;
    if (!state.queue.isSending || wasSending) return;
    send(app, request, state).then(
      (result) => app.store.apply(succeeded, request, result),
      (error) => app.store.apply(failed, request, failureOf(error)),
    );
  };
}

async function send(app: App, request: Request, { current }: State): Promise<Action> {
  if (request.type === "open") return load(app, request.source);
  if (!current) return nothing;
  const { api } = app;
  const { game, start, lesson } = current;
  switch (request.type) {
    case "find-start":
      return findStart(app, game, request.isRevenge);
    case "guess": {
      const { letter } = request;
      if (!isPersonsGuess(game)) return nothing;
      if (game.used.includes(letter)) return tell({ type: "repeat", letter });
      return moveTo(await api.guess(game.token, letter));
    }
    case "answer":
      // A second tap must not answer the next guess too.
      if (game.pending !== request.letter) return nothing;
      return moveTo(await api.answer(game.token, request.positions));
    case "step":
      return isComputersGuess(game) ? moveTo(await api.step(game.token)) : nothing;
    case "resign":
      return game.status === "playing" ? moveTo(await api.resign(game.token)) : nothing;
    case "undo":
      return undo(app, current);
    case "hint": {
      if (!isPersonsGuess(game) || lesson) return nothing;
      const hint = await api.hint(game.token);
      return (state) => helped({ ...state, notice: { type: "hint", hint } });
    }
    case "words":
      if (lesson) return nothing;
      if (game.candidates === 0) return tell({ type: "noWordFits" });
      return (state) =>
        showDialog(game.status === "playing" ? helped(state) : state, { name: "words", game });
    case "share":
      return start ? (state) => showDialog(state, { name: "share", game, start }) : nothing;
  }
}

async function findStart(
  { api, saved }: App,
  game: GameReply,
  isRevenge: boolean,
): Promise<Action> {
  const start = game.canUndo || game.pending ? await api.restart(game.token) : game;
  const id = gameId({ start });
  if (isRevenge) takeRevenge(saved, id);
  const revenge = findRevenge(saved, id);
  return (state) => setCurrent(state, { start, revenge });
}

async function undo({ api }: App, current: Current): Promise<Action> {
  const { game, lesson } = current;
  if (!offersUndo(current)) {
    const before = lesson?.before;
    return before ? (state) => open(state, { from: "lesson", ...before }) : nothing;
  }
  const earlier = await api.undo(game.token);
  // Or the computer would make the same move again at once.
  const pause = game.guesser !== "human" && !game.byHand ? { isPaused: true } : {};
  return (state) => setCurrent(moved(state, earlier), { ...pause, isHelped: true });
}
