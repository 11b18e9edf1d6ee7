import { type Board, boardOf } from "./board.ts";

/** The board as it stood before the guess with this index. */
export function boardBefore({ alphabet, pattern, guesses }: Board, move: number): Board {
  const guessed = guesses.slice(0, move).map(({ letter }) => letter);
  return boardOf(pattern, guessed.join(""), alphabet);
}
