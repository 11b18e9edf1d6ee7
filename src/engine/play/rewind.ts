/** Looking back. A game holds every earlier position, because its word fits every answer. */

import type { Shelf } from "../lexicon/dictionaries.ts";
import { placesOf } from "../lexicon/word-set.ts";
import { hangmen } from "../players/by-name.ts";
import type { Hangman } from "../players/player.ts";
import { boardBefore } from "../rules/board-before.ts";
import { Refusal } from "../rules/refusal.ts";
import { board, requireOver } from "../rules/round.ts";
import { type Game, givenGuesses, isScoredByHand, tableOf } from "./game.ts";

function cheatOf({ hangman }: Game): Hangman | null {
  return hangman !== "human" && hangmen[hangman].cheats ? hangmen[hangman] : null;
}

/** The game as it stood after its first `count` guesses. */
function rewind(game: Game, count: number, shelf: Shelf): Game {
  const guessed = game.round.guessed.slice(0, count);
  const earlier = boardBefore(board(game.round), count);
  let word = isScoredByHand(game) ? earlier.pattern : game.round.word;
  const cheat = cheatOf(game);
  if (cheat) {
    const table = tableOf(earlier, shelf);
    if (table.candidates.size > 0) word = cheat.open(table, game.salt);
  }
  return { ...game, round: { ...game.round, word, guessed, pending: null, resigned: false } };
}

/** The same game from its start: the same guesses will get the same answers. */
export function restart(game: Game, shelf: Shelf): Game {
  return rewind(game, givenGuesses(game), shelf);
}

/** Takes back the last move that a person made, or the last step if no person has a move. */
export function undo(game: Game, shelf: Shelf): Game {
  const { guessed, pending, resigned } = game.round;
  if (resigned || (pending !== null && game.guesser === "human")) {
    return rewind(game, guessed.length, shelf);
  }
  if (guessed.length === givenGuesses(game)) {
    throw new Refusal("wrong-turn", "There is no move to take back. Make one first.");
  }
  const earlier = rewind(game, guessed.length - 1, shelf);
  if (!isScoredByHand(game)) return earlier;
  return { ...earlier, round: { ...earlier.round, pending: guessed[guessed.length - 1] } };
}

export interface TrailStop {
  readonly word: string;
  /** The guess at which the hangman left this word. Null for the word it ended on. */
  readonly leftAt: string | null;
}

/** The words that the hangman held in a finished game, in order. An honest one held just one. */
export function trail(game: Game, shelf: Shelf): TrailStop[] {
  requireOver(game.round);
  if (isScoredByHand(game)) return [];
  const { word, guessed } = game.round;
  const last = board(game.round);
  const stops: TrailStop[] = [];
  const cheat = cheatOf(game);
  let table = tableOf(boardBefore(last, givenGuesses(game)), shelf);
  let held = cheat && table.candidates.size > 0 ? cheat.open(table, game.salt) : word;
  for (let count = givenGuesses(game) + 1; cheat && count <= guessed.length; count++) {
    const shown = boardBefore(last, count);
    const { letter, positions } = shown.guesses[count - 1];
    table = {
      ...table,
      board: shown,
      candidates: table.candidates.family(letter, placesOf(positions)),
    };
    const isLast = count === guessed.length || table.candidates.size === 0;
    const next = isLast ? word : cheat.open(table, game.salt);
    if (next !== held) stops.push({ word: held, leftAt: letter });
    held = next;
  }
  return [...stops, { word, leftAt: null }];
}
