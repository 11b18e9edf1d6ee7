/** Plays the real players through every line of a game. */

import type { Lexicon } from "../../src/engine/lexicon/lexicon.ts";
import { placesOf, positionsIn, WordSet } from "../../src/engine/lexicon/word-set.ts";
import type {
  GuesserStrategy,
  HangmanStrategy,
  Situation,
} from "../../src/engine/players/player.ts";
import {
  BLANK,
  boardOf,
  isSolved,
  positionsOf,
  unusedLetters,
} from "../../src/engine/rules/board.ts";
import { MAX_ALPHABET } from "../../src/engine/rules/limits.ts";
import { dividingLetters, keyOf, lettersIn } from "../../src/engine/solver/position.ts";

export function openingSituation(
  lexicon: Lexicon,
  letterStats: Situation["letterStats"],
): Situation {
  const board = boardOf(BLANK.repeat(lexicon.length), "", lexicon.alphabet);
  return { board, candidates: WordSet.all(lexicon), letterStats };
}

/** The situation once a guess is answered with these places. */
export function situationAfter(situation: Situation, letter: string, places: number): Situation {
  const { alphabet, pattern, guesses } = situation.board;
  const board = {
    alphabet,
    pattern: Array.from(pattern, (shown, at) => ((places >>> at) & 1 ? letter : shown)).join(""),
    guesses: [...guesses, { letter, positions: positionsIn(places) }],
  };
  return { ...situation, board, candidates: situation.candidates.family(letter, places) };
}

/**
 * The guesser's misses from here, for each candidate as the secret word. Any hangman's answers fit
 * some one word, so the highest is the most that any hangman can force from this guesser.
 */
export function missesByWord(guesser: GuesserStrategy, start: Situation): number[] {
  const results: number[] = [];
  function play(situation: Situation, misses: number): void {
    if (isSolved(situation.board)) {
      results.push(misses);
      return;
    }
    const letter = guesser(situation);
    if (!unusedLetters(situation.board).includes(letter)) {
      throw new Error(`The guesser chose "${letter}" on ${situation.board.pattern}.`);
    }
    for (const { places } of situation.candidates.families(letter)) {
      play(situationAfter(situation, letter, places), misses + (places === 0 ? 1 : 0));
    }
  }
  play(start, 0);
  return results;
}

export const highest = (numbers: readonly number[]): number =>
  numbers.reduce((a, b) => Math.max(a, b), 0);

export interface BestReply {
  /** The fewest misses of any game found. */
  readonly misses: number;
  /** Whether the search finished within `maxAnswers`. */
  readonly exhaustive: boolean;
}

/**
 * Searches for the guesses that beat a hangman with the fewest misses, given its salt. It stops
 * after about `maxAnswers` answers, once it has finished a game. A position reached again by
 * another order of guesses is searched again only if that took fewer misses.
 */
export function bestReply(
  hangman: HangmanStrategy,
  start: Situation,
  salt: number,
  maxAnswers = Number.POSITIVE_INFINITY,
): BestReply {
  const { lexicon } = start.candidates;
  const reachedWith = new Map<number, number>();
  let best = Number.POSITIVE_INFINITY;
  let answers = 0;
  let exhaustive = true;

  function attack(situation: Situation, claimed: string, misses: number, width: number): void {
    const { members } = situation.candidates;
    if (misses >= best) return;
    if (members.length === 1) {
      best = misses;
      return;
    }
    const key = keyOf(lexicon, members);
    if (misses >= (reachedWith.get(key) ?? Number.POSITIVE_INFINITY)) return;
    reachedWith.set(key, misses);
    if (answers >= maxAnswers && Number.isFinite(best)) {
      exhaustive = false;
      return;
    }
    const lines = lettersIn(dividingLetters(lexicon, members)).map((index) => {
      const letter = lexicon.alphabet[index];
      const word = hangman.answer(situation, letter, salt, claimed);
      const places = placesOf(positionsOf(letter, word));
      return { word, next: situationAfter(situation, letter, places), cost: places === 0 ? 1 : 0 };
    });
    answers += lines.length;
    lines.sort((a, b) => a.cost - b.cost || a.next.candidates.size - b.next.candidates.size);
    for (const { word, next, cost } of lines.slice(0, width))
      attack(next, word, misses + cost, width);
  }

  // With a limit, try only the most promising few guesses at each turn first, then widen.
  const widths = Number.isFinite(maxAnswers) ? [2, 3, 4, MAX_ALPHABET] : [MAX_ALPHABET];
  for (const width of widths) {
    reachedWith.clear();
    attack(start, hangman.open(start, salt), 0, width);
  }
  return { misses: best, exhaustive };
}
