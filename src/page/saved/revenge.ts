/** Beat the computer with a word that it does not know, and it will do the same to you, once. */
import type { Current } from "../state/state.ts";
import type { Saved } from "./storage.ts";

export function bearGrudge(saved: Saved, grudge: string | null): void {
  saved.save("revenge", { ...saved.load("revenge"), owed: true, grudge });
}

export const isRevengeOwed = (saved: Saved): boolean => saved.load("revenge").owed === true;

export function takeRevenge(saved: Saved, gameId: string): void {
  saved.save("revenge", { gameId, avenged: saved.load("revenge").grudge });
}

export function findRevenge(saved: Saved, id: string): Current["revenge"] {
  const { gameId, avenged } = saved.load("revenge");
  return gameId === id ? { word: typeof avenged === "string" ? avenged : null } : null;
}
