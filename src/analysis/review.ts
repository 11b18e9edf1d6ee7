import { BLANK, type Board, boardOf } from "../game/board.ts";
import { type Lexicon, wordAt } from "../lexicon/lexicon.ts";
import { placesOf, WordSet } from "../lexicon/word-set.ts";
import { advise } from "../players/perfect-guesser.ts";
import type { Table } from "../players/player.ts";
import { ONLINE_WORK, Search } from "../solver/search.ts";

/**
 * - `best`: proven that no letter was better.
 * - `mistake`: proven to raise the misses that the hangman can force, and it missed.
 * - `lucky`: proven just as bad, but it hit.
 * - `unknown`: nothing is proven, or nothing is claimed.
 */
export type Verdict = "best" | "mistake" | "lucky" | "unknown";

export interface ReviewedFamily {
  /** The pattern that this answer would show. */
  readonly pattern: string;
  readonly miss: boolean;
  readonly size: number;
  readonly example: string;
  readonly taken: boolean;
}

export interface ReviewedMove {
  /** Its place among the board's guesses. */
  readonly index: number;
  readonly letter: string;
  readonly positions: readonly number[];
  readonly wordsBefore: number;
  readonly wordsAfter: number;
  /** Largest first. None is taken if the answer fitted no word of the dictionary. */
  readonly families: readonly ReviewedFamily[];
  readonly otherFamilies: number;
  /** Proven best if `par` is known or the verdict is `best`, and otherwise a good guess. */
  readonly bestLetter: string;
  /** The misses still to come before this move under best play, if proven. */
  readonly par: number | null;
  readonly verdict: Verdict;
  /** 1 for a mistake, since no single guess can cost more, and otherwise 0. */
  readonly cost: number;
}

export interface ReviewRequest {
  readonly board: Board;
  readonly lexicon: Lexicon;
  readonly language: Table["language"];
  /** Earlier moves were given, not played. */
  readonly firstMove: number;
  readonly from: number;
  /** False where misses are not what the guesser pays for. */
  readonly claimsOptimality: boolean;
}

export interface ReviewPage {
  readonly moves: ReviewedMove[];
  /** The `from` of the next page. */
  readonly next: number | null;
}

const LARGEST_SHOWN = 4;

export function review(game: ReviewRequest): ReviewPage {
  const { board, lexicon, language } = game;
  const index = Math.max(game.from, game.firstMove);
  if (index >= board.guesses.length) return { moves: [], next: null };
  const guessed = board.guesses.map(({ letter }) => letter).join("");
  const before = boardOf(board.pattern, guessed.slice(0, index), board.alphabet);
  const candidates = WordSet.fitting(lexicon, before);
  const { letter, positions } = board.guesses[index];
  const advice = advise({ board: before, candidates, language });
  const par = game.claimsOptimality ? advice.par : null;
  const search = new Search(lexicon, ONLINE_WORK);
  const miss = Array.from(candidates.family(letter, 0).members);
  const holds = par === null ? null : search.attempt(() => search.canFinish(miss, par - 1));
  const fault = positions.length === 0 ? "mistake" : "lucky";
  const verdict = holds === null ? "unknown" : holds ? "best" : fault;
  const all = candidates.families(letter).sort((a, b) => b.size - a.size);
  const taken = placesOf(positions);
  const families = all
    .filter(({ places }, rank) => rank < LARGEST_SHOWN || places === taken)
    .map(({ places, size, first }) => ({
      pattern: Array.from(before.pattern, (shown, at) =>
        shown === BLANK && (places >>> at) & 1 ? letter : shown,
      ).join(""),
      miss: places === 0,
      size,
      example: wordAt(lexicon, first),
      taken: places === taken,
    }));
  const move: ReviewedMove = {
    index,
    letter,
    positions,
    wordsBefore: candidates.size,
    wordsAfter: candidates.family(letter, taken).size,
    families,
    otherFamilies: all.length - families.length,
    bestLetter: verdict === "best" ? letter : advice.letter,
    par,
    verdict,
    cost: verdict === "mistake" ? 1 : 0,
  };
  return { moves: [move], next: index + 1 < board.guesses.length ? index + 1 : null };
}
