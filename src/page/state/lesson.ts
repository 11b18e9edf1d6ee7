import type { GameReply, ListReply } from "../../api/replies.ts";

/** Playing through a class list. Its progress is in the address, so a reload loses nothing. */
export interface Lesson {
  readonly list: ListReply;
  /** Decides the order of the words. */
  readonly seed: string;
  /** For each word before the present one, `w` if it was won and `l` if not. */
  readonly results: string;
  /** Those words, as far as this tab has seen them. They stay out of the address. */
  readonly words: readonly (string | null)[];
  /** Where the word before this one ended, until the page is reloaded. */
  readonly before?: readonly [lesson: Lesson, token: string];
}

/** How far a lesson has got, as an address tells it. `token` is the present word's game. */
export type LessonPlace = Pick<Lesson, "seed" | "results" | "words"> & { readonly token: string };

export const isLastWord = ({ list, results }: Lesson): boolean => results.length + 1 >= list.total;

/** The lesson once its present word has ended like this. */
export function afterWord(lesson: Lesson, game: GameReply): Lesson {
  const results = lesson.results + (game.status === "won" ? "w" : "l");
  const before = [lesson, game.token] as const;
  return { ...lesson, results, words: [...lesson.words, game.spelling], before };
}
