import { themeSearch, tokenIn } from "../api/links.ts";
import type { GameReply } from "../api/replies.ts";
import { type Lesson, lesson, lessonFragment } from "./lesson.ts";
import { settings } from "./settings.ts";

export function gameLink(game: GameReply): string {
  return `${location.origin}/g/${game.token}${themeSearch(settings.theme)}`;
}

/** A list's link from its start. The list has a theme of its own, which the link can override. */
export function lessonLink({ list }: Lesson): string {
  const search = settings.theme === list.theme ? "" : `?theme=${settings.theme}`;
  return `${location.origin}/l/${list.token}${search}`;
}

/**
 * Keeps the address on the present position. It replaces, so that Back does not step through
 * guesses. Only leaving a list adds an entry, since a lesson's progress is nowhere else.
 */
export function showAddress(game: GameReply): void {
  const address = lesson ? lessonLink(lesson) + lessonFragment(lesson, game) : gameLink(game);
  if (address === location.href) return;
  const isLeavingList = !lesson && tokenIn(location.pathname, "l") !== null;
  history[isLeavingList ? "pushState" : "replaceState"]({ words: lesson?.words }, "", address);
}
