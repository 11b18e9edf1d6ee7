import { Refusal } from "../game/errors.ts";
import type { ClassList } from "../match/class-list.ts";
import type { Game } from "../match/game.ts";
import { packGame, unpackGame } from "./game-format.ts";
import { invalidToken } from "./invalid.ts";
import { type KeyRing, sealedLength } from "./key-ring.ts";
import { packList, unpackList } from "./list-format.ts";

/** More than the longest phrase, clue and alphabet need together. */
export const MAX_GAME_TOKEN = 1024;
/** Leaves room for a host and a game in the 8 KB that common proxies allow an address. */
export const MAX_LIST_TOKEN = 6000;

export function sealGame(game: Game, keys: KeyRing): string {
  return keys.seal("game", packGame(game));
}

export function openGame(token: string, keys: KeyRing): Game {
  if (token.length > MAX_GAME_TOKEN) throw invalidToken();
  return unpackGame(keys.open("game", token));
}

export function sealList(list: ClassList, keys: KeyRing): string {
  const bytes = packList(list);
  const length = sealedLength(bytes.length);
  if (length <= MAX_LIST_TOKEN) return keys.seal("list", bytes);
  const typed = list.entries.reduce(
    (sum, each) => sum + (each.spelling + (each.clue ?? "")).length,
    0,
  );
  // Rounded up generously: what is cut may be cheaper than the average character.
  const characters = Math.min(typed, Math.ceil((length - MAX_LIST_TOKEN) / (7 / Math.log2(62))));
  throw new Refusal(
    "too-large",
    `This list is too long for a link. Cut ${characters} characters from its words and clues, or its last ${list.entries.length - countThatFit(list)} entries.`,
  );
}

function countThatFit(list: ClassList): number {
  let fits = 0;
  let tooMany = list.entries.length;
  while (tooMany - fits > 1) {
    const count = (fits + tooMany) >>> 1;
    const bytes = packList({ ...list, entries: list.entries.slice(0, count) });
    if (sealedLength(bytes.length) <= MAX_LIST_TOKEN) fits = count;
    else tooMany = count;
  }
  return fits;
}

export function openList(token: string, keys: KeyRing): ClassList {
  if (token.length > MAX_LIST_TOKEN) throw invalidToken();
  return unpackList(keys.open("list", token));
}
