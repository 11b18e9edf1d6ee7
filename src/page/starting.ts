/** The ways in which a game comes onto the page. */
import { tokenIn } from "../client/links.ts";
import type { GameReply } from "../client/types.ts";
import type { GameOptions } from "../match/start.ts";
import { api, isRefusal } from "./api.ts";
import { openLesson } from "./lesson.ts";
import { localDate } from "./records.ts";
import { isRevengeOwed, takeRevenge } from "./revenge.ts";
import { gameId, session } from "./session.ts";
import { settings } from "./settings.ts";
import { load, save } from "./storage.ts";

let revengeToken: string | null = null;

/** Asks for a new game. The computer takes its revenge here, if it is owed one. */
export async function requestGame(options: GameOptions): Promise<GameReply> {
  const isChance = (options.guesser ?? "human") === "human" && options.hangman !== "human";
  if (!isChance || !isRevengeOwed()) return api.start(options);
  const game = await orElse(api.start({ ...options, hangman: "inventor" }), () =>
    api.start(options),
  );
  if (game.hangman === "inventor") revengeToken = game.token;
  return game;
}

async function orElse(
  first: Promise<GameReply>,
  second: () => Promise<GameReply>,
): Promise<GameReply> {
  try {
    return await first;
  } catch (error) {
    if (isRefusal(error)) return second();
    throw error;
  }
}

/** A game as this person last chose it, or the default if that is no longer on offer. */
export function startUsualGame(): void {
  session.open(() => orElse(requestGame(settings.options), () => requestGame({})));
}

/** Goes on from where that day's puzzle was left, if it was the last one played here. */
export function openDaily(date: string): void {
  const { date: lastDate, token } = load("daily");
  const fresh = (): Promise<GameReply> => api.daily(date);
  const canResume = lastDate === date && typeof token === "string";
  session.open(() => (canResume ? orElse(api.game(token), fresh) : fresh()));
}

export function openAddress(): void {
  const game = tokenIn(location.pathname, "g");
  const list = tokenIn(location.pathname, "l");
  const daily = /[?&]daily(?:=([\d-]{10}))?/.exec(location.search);
  // A link cut off before its token is as damaged as any other.
  if (game !== null) session.open(() => api.game(game || "0"));
  else if (list !== null) openLesson(list || "0");
  else if (daily) openDaily(daily[1] ?? localDate());
  else startUsualGame();
}

session.listen((happening) => {
  const { game } = session;
  const id = gameId();
  if (happening === "opened" && game?.token === revengeToken && id) takeRevenge(id);
  if (happening === "moved" && game?.date) save("daily", { date: game.date, token: game.token });
});
