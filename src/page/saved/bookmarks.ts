/** Where this person left off: in their usual game, and in each recent daily puzzle. */
import type { GameReply } from "../../api/replies.ts";
import { isObject, type Saved } from "./storage.ts";

export interface Bookmark {
  readonly token: string;
  readonly isOver: boolean;
}

/** The other names are dates. */
export const USUAL_GAME = "usual";
const MOST_KEPT = 60;

export function findBookmark(saved: Saved, name: string): Bookmark | null {
  const found = saved.load("bookmarks")[name];
  if (!isObject(found) || typeof found.token !== "string") return null;
  return { token: found.token, isOver: found.isOver === true };
}

export function bookmark(saved: Saved, { date, token, status, hangman, guesser }: GameReply): void {
  if (hangman === "human" || guesser !== "human") return;
  // A day's first result stands, however often it is replayed.
  if (date !== null && findBookmark(saved, date)?.isOver) return;
  const name = date ?? USUAL_GAME;
  const others = Object.entries(saved.load("bookmarks")).filter(([other]) => other !== name);
  const newest = [name, { token, isOver: status !== "playing" }];
  saved.save("bookmarks", Object.fromEntries([...others, newest].slice(-MOST_KEPT)));
}

export function forgetUsualGame(saved: Saved): void {
  saved.save("bookmarks", { ...saved.load("bookmarks"), [USUAL_GAME]: undefined });
}
