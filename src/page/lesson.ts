/** Playing through a class list. Its progress lives in the address, so a reload loses nothing. */
import { themeIn } from "../api/links.ts";
import type { GameReply, ListReply } from "../api/replies.ts";
import { api } from "./api.ts";
import { session } from "./session.ts";
import { borrowSettings } from "./settings.ts";
import { isObject } from "./storage.ts";

export interface Lesson {
  readonly list: ListReply;
  /** Decides the order of the words. */
  readonly seed: string;
  /** For each word before the present one, `w` if it was won and `l` if not. */
  readonly results: string;
  /** Those words, as far as this tab has seen them. They stay out of the address. */
  readonly words: readonly (string | null)[];
  /** Where the word before this one ended, until the page is reloaded. */
  readonly before?: { readonly lesson: Lesson; readonly token: string };
}

const lessons = new WeakMap<GameReply, Lesson>();

/** The lesson that the game on the page belongs to. */
export let lesson: Lesson | null = null;

session.listen((happening) => {
  if (happening === "opened" && session.game) lesson = lessons.get(session.game) ?? null;
});

async function deal(next: Lesson, token?: string): Promise<GameReply> {
  const { list, seed, results } = next;
  const game = await (token
    ? api.game(token)
    : api.startListGame(list.token, { seed, index: results.length }));
  lessons.set(game, next);
  return game;
}

const newSeed = (): string => Math.random().toString(36).slice(2, 8).padEnd(6, "0");

export function lessonFragment({ seed, results }: Lesson, game: GameReply): string {
  return `#${seed}.${results}.${game.token}`;
}

export function openLesson(listToken: string): void {
  const [, seed = newSeed(), results = "", token] =
    /^#(\w{6})\.([wl]*)\.([0-9A-Za-z]+)/.exec(location.hash) ?? [];
  const state: unknown = history.state;
  const seen: unknown[] = isObject(state) && Array.isArray(state.words) ? state.words : [];
  const words = [...results].map((_, at) => (typeof seen[at] === "string" ? seen[at] : null));
  const linkTheme = themeIn(location.search);
  session.open(async () => {
    const list = await api.list(listToken);
    borrowSettings({ theme: linkTheme ?? list.theme });
    return deal({ list, seed, results, words }, token);
  });
}

export function restartLesson({ list }: Lesson): void {
  const fresh = { list, seed: newSeed(), results: "", words: [] };
  session.open(() => deal(fresh));
}

export const isLastWord = ({ list, results }: Lesson): boolean => results.length + 1 >= list.total;

/** The lesson with a finished game added to its results. */
export function including(game: GameReply, { results, words, ...rest }: Lesson): Lesson {
  const result = game.status === "won" ? "w" : "l";
  return { ...rest, results: results + result, words: [...words, game.spelling] };
}

export function dealNextWord(game: GameReply, current: Lesson): void {
  const before = { lesson: current, token: game.token };
  session.open(() => deal({ ...including(game, current), before }));
}

export function returnToPreviousWord(): void {
  const before = lesson?.before;
  if (before) session.open(() => deal(before.lesson, before.token));
}
