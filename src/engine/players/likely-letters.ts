/** The guessers that go by how common each letter is, and search nothing. */
import { BLANK, type Board, unusedLetters } from "../rules/board.ts";
import type { GuesserStrategy, Situation } from "./player.ts";

type LetterStats = Situation["letterStats"];

/** Added to every count, so that a pair the list never shows is unlikely, not impossible. */
const SMOOTHING = 0.01;

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** Guesses letters in order of how common they are in the dictionary. It knows no words. */
export const novice: GuesserStrategy = ({ board, letterStats }) =>
  topLetter(board, (letter) => letterUses(letterStats, letter));

/** Guesses the unused letter that the most candidates have. */
export const frequency: GuesserStrategy = (situation) => {
  const { board, candidates } = situation;
  if (candidates.size === 0) return likeliestToFit(situation);
  const counts = candidates.letterCounts();
  return topLetter(board, (letter) => counts[candidates.lexicon.alphabet.indexOf(letter)] ?? 0);
};

/** The unused letter with the highest score. Ties go alphabetically. */
function topLetter(board: Board, score: (letter: string) => number): string {
  let best = "";
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const letter of unusedLetters(board)) {
    const value = score(letter);
    if (value > bestScore) [best, bestScore] = [letter, value];
  }
  return best;
}

/** How often a letter occurs in the dictionary. */
export function letterUses({ alphabet, letterPairs }: LetterStats, letter: string): number {
  const index = alphabet.indexOf(letter);
  return index < 0 ? 0 : sum(letterPairs[index]);
}

/** The unused letter likeliest to fill at least one blank, judged by each blank's neighbours. */
function likeliestToFit({ board, letterStats }: Situation): string {
  const letters = unusedLetters(board);
  const uses = letters.map((letter) => letterUses(letterStats, letter) + SMOOTHING);
  const chanceAbsent = letters.map(() => 1);
  for (let at = 0; at < board.pattern.length; at++) {
    if (board.pattern[at] !== BLANK) continue;
    const before = neighbour(letterStats, board.pattern[at - 1]);
    const after = neighbour(letterStats, board.pattern[at + 1]);
    const weights = letters.map((letter, slot) => {
      const index = letterStats.alphabet.indexOf(letter);
      const share = (from: number | null, to: number | null): number =>
        from === null || to === null
          ? 1
          : ((letterStats.letterPairs[from]?.[to] ?? 0) + SMOOTHING) / uses[slot];
      return index < 0 ? SMOOTHING ** 3 : uses[slot] * share(before, index) * share(index, after);
    });
    const total = sum(weights);
    weights.forEach((weight, slot) => {
      chanceAbsent[slot] *= 1 - weight / total;
    });
  }
  return topLetter(board, (letter) => -chanceAbsent[letters.indexOf(letter)]);
}

/** A character's index in `letterPairs`. Null for a blank; any non-letter is the word's edge. */
function neighbour({ alphabet }: LetterStats, place: string | undefined): number | null {
  if (place === BLANK) return null;
  const index = place === undefined ? -1 : alphabet.indexOf(place);
  return index < 0 ? alphabet.length : index;
}
