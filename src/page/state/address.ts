/** From an address to the game that it names, and back. Addresses here have no origin. */
import { themeIn, themeSearch, tokenIn } from "../../api/links.ts";
import type { GameReply } from "../../api/replies.ts";
import type { Theme } from "../../engine/rules/names.ts";
import type { Lesson, LessonPlace } from "./lesson.ts";
import type { Source } from "./queue.ts";
import type { Current } from "./state.ts";

type Address = Readonly<Record<"pathname" | "search" | "hash", string>>;

/** `seenWords` is what this tab kept of a lesson's earlier words. */
export function sourceOf(address: Address, today: string, seenWords?: unknown): Source {
  const { pathname, search, hash } = address;
  const [game, list] = [tokenIn(pathname, "g"), tokenIn(pathname, "l")];
  const daily = /[?&]daily(?:=([\d-]{10}))?/.exec(search);
  // A link cut off before its token is as damaged as any other.
  if (game !== null) return { from: "link", token: game || "0" };
  if (list !== null) {
    const place = placeIn(hash, Array.isArray(seenWords) ? seenWords : []);
    return { from: "list", listToken: list || "0", theme: themeIn(search), place };
  }
  return daily ? { from: "daily", date: daily[1] ?? today } : { from: "front-page" };
}

function placeIn(hash: string, seen: readonly unknown[]): LessonPlace | undefined {
  const [, seed, results, token] = /^#(\w{6})\.([wl]*)\.([0-9A-Za-z]+)/.exec(hash) ?? [];
  if (token === undefined) return undefined;
  const words = [...results].map((_, at) => (typeof seen[at] === "string" ? seen[at] : null));
  return { seed, results, token, words };
}

export function gameAddress({ token }: GameReply, theme: Theme): string {
  return `/g/${token}${themeSearch(theme)}`;
}

/** A list from its start. The list has a theme of its own, which the address can override. */
export function listAddress({ list }: Lesson, theme: Theme): string {
  return `/l/${list.token}${theme === list.theme ? "" : `?theme=${theme}`}`;
}

export function addressOf({ game, lesson }: Current, theme: Theme): string {
  if (!lesson) return gameAddress(game, theme);
  return `${listAddress(lesson, theme)}#${lesson.seed}.${lesson.results}.${game.token}`;
}
