import { findLength, type Vocabulary } from "../lexicon/dictionaries.ts";
import { spellingOf } from "../lexicon/lexicon.ts";
import { WordSet } from "../lexicon/word-set.ts";
import { sortLetters } from "../rules/alphabet.ts";
import { BLANK, countMisses, type Guess } from "../rules/board.ts";
import type { GuesserName, HangmanName } from "../rules/names.ts";
import {
  board,
  type Charge,
  livesLeft,
  type Seat,
  type Status,
  status,
  turn,
} from "../rules/round.ts";
import { dateOf } from "./daily.ts";
import { type Game, givenGuesses, isScoredByHand } from "./game.ts";

/** A game as anyone may see it. */
export interface GameView {
  /** From the guesser's side. */
  readonly status: Status;
  readonly turn: Seat | null;
  /** The guess that waits for a human hangman's answer. */
  readonly pending: string | null;
  readonly pattern: string;
  /** In order of play. */
  readonly guesses: readonly Guess[];
  /** The letters guessed, in alphabetical order. */
  readonly used: string;
  readonly misses: number;
  readonly lives: number;
  readonly livesLeft: number;
  readonly charge: Charge;
  /** How many of the dictionary's words fit the board. */
  readonly candidates: number;
  /** At the end, a word that fits every answer, unless a person still keeps it secret. */
  readonly word: string | null;
  /** `word` with its accents. */
  readonly spelling: string | null;
  readonly dictionary: string;
  readonly hangman: HangmanName;
  readonly guesser: GuesserName;
  readonly level: number;
  /** The letters that can be guessed. */
  readonly alphabet: string;
  readonly clue: string | null;
  /** Whether a person keeps the word secret and answers each guess. */
  readonly byHand: boolean;
  readonly resigned: boolean;
  /** The fewest misses that a guesser can guarantee from the start, where that is proven. */
  readonly par: number | null;
  /** The date of a daily puzzle. */
  readonly date: string | null;
  /** How many of `guesses` came with the puzzle. */
  readonly given: number;
}

export function viewOf(game: Game, vocabulary: Vocabulary): GameView {
  const { round } = game;
  const shown = board(round);
  const outcome = status(round, shown);
  const word = outcome === "playing" || round.word.includes(BLANK) ? null : round.word;
  return {
    status: outcome,
    turn: turn(round, shown),
    pending: round.pending,
    pattern: shown.pattern,
    guesses: shown.guesses,
    used: sortLetters(round.guessed),
    misses: countMisses(shown),
    lives: round.lives,
    livesLeft: livesLeft(round, shown),
    charge: round.charge,
    candidates: WordSet.fitting(vocabulary.lexicon, shown).size,
    word,
    spelling: word === null ? null : (game.spelling ?? spellingOf(vocabulary.lexicon, word)),
    dictionary: vocabulary.dictionary.id,
    hangman: game.hangman,
    guesser: game.guesser,
    level: game.level,
    alphabet: round.alphabet,
    clue: game.clue,
    byHand: isScoredByHand(game),
    resigned: round.resigned,
    par: parOf(game, vocabulary),
    date: game.daily && dateOf(game.daily.day),
    given: givenGuesses(game),
  };
}

/** Par counts misses on dictionary words, so it says nothing of other rules or of phrases. */
export function parOf({ round, daily }: Game, { dictionary }: Vocabulary): number | null {
  if (daily) return daily.par;
  // The game's alphabet, which is public: asking the dictionary's would tell of hidden letters.
  const isOneWord = [...round.word].every((at) => at === BLANK || round.alphabet.includes(at));
  const isItsLanguage = round.alphabet === dictionary.alphabet;
  if (round.charge === "guess" || !isOneWord || !isItsLanguage) return null;
  return findLength(dictionary, round.word.length)?.par ?? null;
}
