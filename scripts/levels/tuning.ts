/** The measurements that the levels and the sly hangman are tuned by. Every game is seeded. */

import type { GameOptions } from "../../src/api/requests.ts";
import { buildLexicon } from "../../src/engine/lexicon/build-lexicon.ts";
import type { Dictionaries } from "../../src/engine/lexicon/dictionaries.ts";
import { findWord, type Lexicon, wordAt } from "../../src/engine/lexicon/lexicon.ts";
import { WordSet } from "../../src/engine/lexicon/word-set.ts";
import { type Game, vocabularyOf } from "../../src/engine/play/game.ts";
import { startGame } from "../../src/engine/play/start.ts";
import { type Move, playTurn } from "../../src/engine/play/turn.ts";
import { type GameView, viewOf } from "../../src/engine/play/view.ts";
import { letterUses } from "../../src/engine/players/likely-letters.ts";
import { type Board, unusedLetters } from "../../src/engine/rules/board.ts";
import type { HangmanName } from "../../src/engine/rules/names.ts";
import { hashText, pick, type Random, randomFrom } from "../../src/engine/rules/random.ts";
import { board, status } from "../../src/engine/rules/round.ts";

const BOT_WORDS = 10_000;
const SHORTLIST = 3;
/** Tiers 1 and 2 hold about a sixth of the standard dictionary. */
const WELL_KNOWN_TIER = 2;

export type CasualBot = (board: Board, random: Random) => string;

/**
 * Knows the commonest 10,000 words, and picks at random among the three letters that most of its
 * candidates have or, with no candidate, among the dictionary's three commonest unused letters.
 */
export async function casualBot(dictionaries: Dictionaries): Promise<CasualBot> {
  const dictionary = dictionaries.require("standard");
  const { alphabet, lengths } = dictionary;
  const vocabularies = await Promise.all(
    lengths.map(({ length }) => dictionaries.vocabulary(dictionary, length)),
  );
  const known = vocabularies
    .flatMap(({ lexicon }) =>
      Array.from(lexicon.tiers, (tier, at) => ({ word: wordAt(lexicon, at), tier })),
    )
    .sort((a, b) => a.tier - b.tier || hashText(a.word) - hashText(b.word))
    .slice(0, BOT_WORDS);
  const lexicons: Lexicon[] = [];
  for (const { length } of lengths) {
    const entries = known.filter(({ word }) => word.length === length);
    lexicons[length] = buildLexicon({ alphabet, length, entries });
  }
  return (shown, random) => {
    const counts = WordSet.fitting(lexicons[shown.pattern.length], shown).letterCounts();
    const count = (letter: string): number => counts[alphabet.indexOf(letter)];
    const ranked = unusedLetters(shown).sort(
      (a, b) => count(b) - count(a) || letterUses(dictionary, b) - letterUses(dictionary, a),
    );
    const plausible = ranked.filter((letter) => count(letter) > 0);
    return pick((plausible.length > 0 ? plausible : ranked).slice(0, SHORTLIST), random);
  };
}

async function playGames(
  dictionaries: Dictionaries,
  options: GameOptions,
  games: number,
  nextMove: (game: Game, random: Random) => Move,
): Promise<GameView[]> {
  const endings: GameView[] = [];
  for (let salt = 0; salt < games; salt++) {
    let game = await startGame(options, dictionaries, salt);
    const vocabulary = await vocabularyOf(game, dictionaries);
    const random = randomFrom(salt, "guesser");
    while (status(game.round) === "playing")
      game = playTurn(game, nextMove(game, random), vocabulary);
    endings.push(viewOf(game, vocabulary));
  }
  return endings;
}

export async function winRate(
  dictionaries: Dictionaries,
  bot: CasualBot,
  options: GameOptions,
  games: number,
): Promise<number> {
  const guess = (game: Game, random: Random): Move => ({
    type: "guess",
    letter: bot(board(game.round), random),
  });
  const endings = await playGames(dictionaries, options, games, guess);
  return endings.filter((ending) => ending.status === "won").length / games;
}

export interface HangmanStats {
  readonly meanMisses: number;
  readonly differentWords: number;
  /** The share of well-known words among its final words and, below, among all of that length. */
  readonly wellKnown: number;
  readonly wellKnownByChance: number;
}

/** How a hangman fares against the frequency guesser, with lives enough to finish every game. */
export async function hangmanStats(
  dictionaries: Dictionaries,
  hangman: HangmanName,
  length: number,
  games: number,
): Promise<HangmanStats> {
  const options = {
    hangman,
    length,
    guesser: "frequency",
    dictionary: "standard",
    lives: 26,
  } as const;
  const endings = await playGames(dictionaries, options, games, () => ({ type: "step" }));
  const words = endings.map(({ pattern }) => pattern);
  const { lexicon } = await dictionaries.vocabulary(dictionaries.require("standard"), length);
  const shareWellKnown = (tiers: readonly number[]): number =>
    tiers.filter((tier) => tier <= WELL_KNOWN_TIER).length / tiers.length;
  return {
    meanMisses: endings.reduce((sum, { misses }) => sum + misses, 0) / games,
    differentWords: new Set(words).size,
    wellKnown: shareWellKnown(words.map((word) => lexicon.tiers[findWord(lexicon, word)])),
    wellKnownByChance: shareWellKnown([...lexicon.tiers]),
  };
}
