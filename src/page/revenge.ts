/** Beat the computer with a word that it does not know, and it will do the same to you, once. */
import type { GameReply } from "../api/replies.ts";
import { wordsThatFit } from "./api.ts";
import { load, save } from "./storage.ts";

/** Looks at a game that has just ended, and bears a grudge if there is cause. */
export async function considerGrudge(game: GameReply): Promise<void> {
  const wasBeaten = game.hangman === "human" && game.guesser !== "human" && game.status === "lost";
  if (!wasBeaten || game.resigned || (await mayHaveKnown(game))) return;
  save("revenge", { ...load("revenge"), owed: true, grudge: game.spelling });
}

async function mayHaveKnown({ candidates, word, token }: GameReply): Promise<boolean> {
  if (candidates === 0) return false;
  if (word === null) return true;
  for await (const words of wordsThatFit(token)) if (words.includes(word)) return true;
  return false;
}

export const isRevengeOwed = (): boolean => load("revenge").owed === true;

export function takeRevenge(gameId: string): void {
  save("revenge", { gameId, avenged: load("revenge").grudge });
}

/** What the inventor says at the end. */
export function confession(id: string | null): string {
  const { gameId, avenged } = load("revenge");
  if (id === null || gameId !== id) return "I confess: I made that word up.";
  const word = typeof avenged === "string" ? `${avenged}, a word` : "a word";
  return `I confess: I made that up. You beat me with ${word} I didn’t know, so now we’re even.`;
}
