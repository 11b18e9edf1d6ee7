/**
 * What a language's file must say. English sets the shape, so another language declares
 * `export const board: Language["board"] = …` and the type check finds any entry that it lacks.
 */
import type { GameReply } from "../api/replies.ts";
import type { Theme } from "../engine/rules/names.ts";
import type * as english from "./en.ts";

export type Language = Pick<typeof english, "board" | "dialogs" | "previews" | "reader">;

export type BoardText = ReturnType<Language["board"]>;
export type DialogText = ReturnType<Language["dialogs"]>;
export type ReaderText = Language["reader"];
export type PreviewText = ReturnType<Language["previews"]>;

export function byTheme(theme: Theme): <T>(gallows: T, snowman: T) => T {
  return (gallows, snowman) => ({ gallows, snowman })[theme];
}

export function whoGuesses({ guesser, byHand }: GameReply): keyof BoardText["won"] {
  return guesser !== "human" ? "computer" : byHand ? "guesser" : "you";
}
