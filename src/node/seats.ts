import { GUESSERS, HANGMEN } from "../engine/rules/names.ts";

export const COMPUTER_HANGMEN = HANGMEN.filter((name) => name !== "human");
export const COMPUTER_GUESSERS = GUESSERS.filter((name) => name !== "human");
