/** Sends the queue's first request. Whether it still makes sense is decided only now. */
import { findRevenge, takeRevenge } from "../saved/revenge.ts";
import { failed, failureOf, type Request, type Result, succeeded } from "../state/queue.ts";
import { type Current, gameId, guessesNow, offersUndo } from "../state/state.ts";
import type { App, Listener } from "../store.ts";
import { deal, load } from "./opening.ts";

export function sendRequests(app: App): Listener {
  return ({ queue, current }, previous) => {
    const [request] = queue.requests;
    const wasSending = previous?.queue.isSending && previous.queue.requests[0] === request;
    if (!queue.isSending || wasSending) return;
    send(app, request, current).then(
      (result) => app.store.apply(succeeded, request, result),
      (error) => app.store.apply(failed, request, failureOf(error)),
    );
  };
}

async function send(app: App, request: Request, current: Current | null): Promise<Result> {
  if (request.type === "open") return { opened: await load(app, request.source) };
  if (!current) return {};
  const { api, saved } = app;
  const { game, start, lesson } = current;
  const { token } = game;
  switch (request.type) {
    case "find-start": {
      const start = game.canUndo || game.pending ? await api.restart(token) : game;
      if (request.isRevenge) takeRevenge(saved, gameId(start));
      return { current: { start, revenge: findRevenge(saved, gameId(start)) } };
    }
    case "guess": {
      const { letter } = request;
      if (guessesNow(game) !== "person") return {};
      if (game.used.includes(letter)) return { notice: { type: "repeat", letter } };
      return { moved: await api.guess(token, letter) };
    }
    case "answer":
      // A second tap must not answer the next guess too.
      if (game.pending !== request.letter) return {};
      return { moved: await api.answer(token, request.positions) };
    case "step":
      return guessesNow(game) === "computer" ? { moved: await api.step(token) } : {};
    case "resign":
      return game.status === "playing" ? { moved: await api.resign(token) } : {};
    case "undo": {
      if (!offersUndo(current)) {
        return lesson?.before ? { opened: await deal(app, ...lesson.before) } : {};
      }
      // Or the computer would make the same move again at once.
      const isPaused = game.guesser !== "human" && !game.byHand;
      return { moved: await api.undo(token), current: { isPaused, isHelped: true } };
    }
    case "hint":
      if (guessesNow(game) !== "person" || lesson) return {};
      return { notice: { type: "hint", hint: await api.hint(token) }, current: { isHelped: true } };
    case "words": {
      if (lesson) return {};
      if (game.candidates === 0) return { notice: { type: "noWordFits" } };
      const isHelped = current.isHelped || game.status === "playing";
      return { loadingDialog: { name: "words", game }, current: { isHelped } };
    }
    case "share":
      return start ? { loadingDialog: { name: "share", game, start } } : {};
  }
}
