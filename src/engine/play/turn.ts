import type { Vocabulary } from "../lexicon/dictionaries.ts";
import { guessers, hangmen } from "../players/by-name.ts";
import { Refusal } from "../rules/refusal.ts";
import {
  answerWithPositions,
  answerWithWord,
  board,
  guess,
  type Round,
  requirePlaying,
  requireTurn,
  resign,
} from "../rules/round.ts";
import { type Game, isScoredByHand, situationOf } from "./game.ts";

export type Move =
  | { readonly type: "guess"; readonly letter: string }
  | { readonly type: "answer"; readonly positions: readonly number[] }
  /** Asks the computer guesser for its guess. */
  | { readonly type: "step" }
  | { readonly type: "resign" };

/** Makes one move, then answers it unless a person scores by hand. Serves every pairing. */
export function playTurn(game: Game, move: Move, vocabulary: Vocabulary): Game {
  requirePlaying(game.round);
  const round = makeMove(game, move, vocabulary);
  const { pending } = round;
  if (pending === null || isScoredByHand(game)) return { ...game, round };
  if (game.hangman === "human") return { ...game, round: answerWithWord(round, round.word) };
  const situation = situationOf(board(round), vocabulary);
  const word = hangmen[game.hangman].answer(situation, pending, game.salt, round.word);
  return { ...game, round: answerWithWord(round, word) };
}

function makeMove(game: Game, move: Move, vocabulary: Vocabulary): Round {
  const { round, guesser } = game;
  switch (move.type) {
    case "guess":
      if (guesser !== "human") throw wrongSeat("The computer guesses in this game. Use step.");
      return guess(round, move.letter);
    case "step":
      if (guesser === "human") throw wrongSeat("A person guesses in this game. Use guess.");
      requireTurn(round, "guesser");
      return guess(round, guessers[guesser](situationOf(board(round), vocabulary)));
    case "answer":
      if (!isScoredByHand(game)) throw wrongSeat("This game answers each guess by itself.");
      return answerWithPositions(round, move.positions);
    case "resign":
      return resign(round);
  }
}

const wrongSeat = (detail: string): Refusal => new Refusal("wrong-turn", detail);
