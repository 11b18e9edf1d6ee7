/** What follows from a new state besides drawing it: saving, and looking back at a game's end. */
import { wordsThatFit } from "../../api/client.ts";
import type { GameReply } from "../../api/replies.ts";
import { bookmark } from "../saved/bookmarks.ts";
import { markHelped, recordGame } from "../saved/records.ts";
import { bearGrudge } from "../saved/revenge.ts";
import { saveSettings } from "../saved/settings.ts";
import { gameId, setCurrent } from "../state/state.ts";
import type { App, Listener } from "../store.ts";

export function remember(app: App): Listener {
  const { saved } = app;
  return ({ current, chosen }, previous) => {
    if (previous && chosen !== previous.chosen) saveSettings(saved, chosen);
    if (!current?.start) return;
    const id = gameId(current.start);
    if (current.isHelped && !previous?.current?.isHelped) markHelped(saved, id);
    const { game, before } = current;
    // Opening someone else's game is not playing it.
    if (game === previous?.current?.game || before === null) return;
    bookmark(saved, game);
    if (game.status === "playing") return;
    recordGame(saved, id, game);
    // With the connection down, the computer bears no grudge.
    considerGrudge(app, game).catch(() => undefined);
  };
}

async function considerGrudge({ api, saved }: App, game: GameReply): Promise<void> {
  const { hangman, guesser, status, resigned, candidates, word } = game;
  if (hangman !== "human" || guesser === "human" || status !== "lost" || resigned) return;
  if (candidates > 0) {
    // A secret word may be one of those that still fit.
    if (word === null) return;
    for await (const words of wordsThatFit(api, game.token)) if (words.includes(word)) return;
  }
  bearGrudge(saved, game.spelling);
}

export function loadTrail({ api, store }: App): Listener {
  return async ({ current }, previous) => {
    const game = current?.game;
    if (!game || game === previous?.current?.game) return;
    if (game.status === "playing" || game.hangman === "human") return;
    // The result is whole without it.
    const reply = await api.trail(game.token).catch(() => null);
    if (!reply || store.state.current?.game !== game) return;
    store.apply(setCurrent, { trail: reply.trail.map(({ word }) => word) });
  };
}
