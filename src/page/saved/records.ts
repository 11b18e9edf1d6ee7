/** The games that count towards the statistics, as stored and as exported. */
import { localDate } from "../../api/links.ts";
import type { GameReply } from "../../api/replies.ts";
import { isObject, type Saved } from "./storage.ts";

export interface GameRecord {
  readonly id: string;
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  /** The player's own date then. */
  readonly on: string;
  readonly won: boolean;
  /** Whether a hint, the list of words or undo was used. */
  readonly helped: boolean;
  /** Null if the level's hangman, lives or charge was overridden. */
  readonly level: number | null;
  /** The date of a daily puzzle. */
  readonly daily: string | null;
}

const VERSION = 1;
/** Unfinished games in which help was used. Nobody returns to more than these. */
const HELPED_GAMES_KEPT = 200;

function isRecord(value: unknown): value is GameRecord {
  if (!isObject(value)) return false;
  const { id, at, on, won, helped, level, daily } = value;
  const isDate = (date: unknown): boolean =>
    typeof date === "string" && !Number.isNaN(Date.parse(date));
  return (
    typeof id === "string" &&
    typeof at === "number" &&
    typeof won === "boolean" &&
    typeof helped === "boolean" &&
    (level === null || typeof level === "number") &&
    isDate(on) &&
    (daily === null || isDate(daily))
  );
}

/** The games in an export, or null if it is not one that this page can read whole. */
export function recordsIn(file: unknown): GameRecord[] | null {
  if (!isObject(file) || file.version !== VERSION || !Array.isArray(file.games)) return null;
  return file.games.every(isRecord) ? file.games : null;
}

export function loadRecords(saved: Saved): GameRecord[] {
  const stored = saved.load("statistics");
  if (recordsIn(stored) === null && Object.keys(stored).length > 0) saved.keepCopy("statistics");
  return Array.isArray(stored.games) ? stored.games.filter(isRecord) : [];
}

export const exportOf = (games: readonly GameRecord[]): object => ({ version: VERSION, games });

/** Adds the games that are not counted yet, and says how many those were. */
export function addRecords(saved: Saved, records: readonly GameRecord[]): number {
  const games = loadRecords(saved);
  const before = games.length;
  const keyOf = ({ id, daily }: GameRecord): string => daily ?? id;
  const counted = new Set(games.map(keyOf));
  for (const record of records) {
    if (!counted.has(keyOf(record))) games.push(record);
    counted.add(keyOf(record));
  }
  saved.save("statistics", exportOf(games.sort((a, b) => a.at - b.at)));
  return games.length - before;
}

function helpedGames(saved: Saved): unknown[] {
  const { ids } = saved.load("helped");
  return Array.isArray(ids) ? ids : [];
}

export const wasHelped = (saved: Saved, id: string): boolean => helpedGames(saved).includes(id);

export function markHelped(saved: Saved, id: string): void {
  const ids = [...new Set([...helpedGames(saved), id])];
  saved.save("helped", { ids: ids.slice(-HELPED_GAMES_KEPT) });
}

/** Counts a game that has just ended, if a person guessed a real word against the computer. */
export function recordGame(saved: Saved, id: string, game: GameReply): void {
  if (game.guesser !== "human" || game.hangman === "human" || game.hangman === "inventor") return;
  const [level, daily] = [game.overridden ? null : game.level, game.date];
  const [won, helped] = [game.status === "won", wasHelped(saved, id)];
  addRecords(saved, [{ id, at: Date.now(), on: localDate(), won, helped, level, daily }]);
}
