/** The ways in which a game comes onto the page. */
import { tokenIn } from "../api/links.ts";
import type { GameReply } from "../api/replies.ts";
import type { GameOptions } from "../api/requests.ts";
import { api, isRefusal } from "./api.ts";
import { type Bookmark, bookmark, findBookmark, forgetUsualGame, USUAL_GAME } from "./bookmarks.ts";
import { openLesson } from "./lesson.ts";
import { localDate } from "./records.ts";
import { isRevengeOwed, takeRevenge } from "./revenge.ts";
import { gameId, session } from "./session.ts";
import { settings } from "./settings.ts";

type Load = () => Promise<GameReply>;

let revengeToken: string | null = null;
/** What "Play again" repeats. It may be the classic rules, which are not saved as a setting. */
let lastOptions: GameOptions | null = null;

async function orElse(first: Promise<GameReply>, second: Load): Promise<GameReply> {
  try {
    return await first;
  } catch (error) {
    if (isRefusal(error)) return second();
    throw error;
  }
}

/** Asks for a new game. The computer takes its revenge here, if it is owed one. */
export async function requestGame(options: GameOptions): Promise<GameReply> {
  const asAsked: Load = () => api.start(options);
  if ((options.guesser ?? "human") !== "human" || options.hangman === "human") return asAsked();
  const game = await (isRevengeOwed()
    ? orElse(api.start({ ...options, hangman: "inventor" }), asAsked)
    : asAsked());
  if (game.hangman === "inventor" && isRevengeOwed()) revengeToken = game.token;
  lastOptions = options;
  forgetUsualGame();
  return game;
}

/** A game as this person last chose it, or the default if that is no longer on offer. */
const usualGame: Load = () =>
  orElse(requestGame(lastOptions ?? settings.options), () => requestGame({}));

function resume(mark: Bookmark | null, otherwise: Load): Promise<GameReply> {
  return mark ? orElse(api.game(mark.token), otherwise) : otherwise();
}

function unfinished(name: string): Bookmark | null {
  const mark = findBookmark(name);
  return mark?.isOver ? null : mark;
}

export function startUsualGame(): void {
  session.open(usualGame);
}

export function openDaily(date: string): void {
  session.open(() => resume(findBookmark(date), () => api.daily(date)));
}

/** A link to the start of a puzzle that is half played here must not hand back lost lives. */
async function linkedGame(token: string): Promise<GameReply> {
  const game = await api.game(token);
  if (game.date === null || game.guesses.length > game.given || game.resigned) return game;
  return resume(unfinished(game.date), async () => game);
}

export function openAddress(): void {
  const game = tokenIn(location.pathname, "g");
  const list = tokenIn(location.pathname, "l");
  const daily = /[?&]daily(?:=([\d-]{10}))?/.exec(location.search);
  // A link cut off before its token is as damaged as any other.
  if (game !== null) session.open(() => linkedGame(game || "0"));
  else if (list !== null) openLesson(list || "0");
  else if (daily) openDaily(daily[1] ?? localDate());
  else session.open(() => resume(unfinished(USUAL_GAME), usualGame));
}

session.listen((happening) => {
  const { game } = session;
  const id = gameId();
  if (happening === "opened" && game?.token === revengeToken && id) takeRevenge(id);
  if (happening === "moved" && game) bookmark(game);
});
