/** Stands in a pattern for a letter that is not shown yet. */
export const BLANK = "_";

export interface Guess {
  readonly letter: string;
  /** The letter's places in the word, counted from 0. Empty for a miss. */
  readonly positions: readonly number[];
}

/**
 * All that the guesser can see. Guessers, hints, counts and previews are given a board and nothing
 * else, so they cannot leak the word.
 */
export interface Board {
  readonly alphabet: string;
  readonly pattern: string;
  /** In order of play. */
  readonly guesses: readonly Guess[];
}

export function positionsOf(letter: string, word: string): number[] {
  const positions: number[] = [];
  for (let at = word.indexOf(letter); at >= 0; at = word.indexOf(letter, at + 1)) {
    positions.push(at);
  }
  return positions;
}

/** The board that `word` shows after these guesses. Spaces and punctuation always show. */
export function boardOf(word: string, guessed: string, alphabet: string): Board {
  let pattern = "";
  for (const character of word) {
    pattern += alphabet.includes(character) && !guessed.includes(character) ? BLANK : character;
  }
  const guesses = [...guessed].map((letter) => ({ letter, positions: positionsOf(letter, word) }));
  return { alphabet, pattern, guesses };
}

/** False for a phrase, or for a word or pattern with a letter outside the alphabet. */
export function isAllLetters(pattern: string, alphabet: string): boolean {
  for (const place of pattern) if (place !== BLANK && !alphabet.includes(place)) return false;
  return true;
}

export function countMisses(board: Board): number {
  return board.guesses.filter(({ positions }) => positions.length === 0).length;
}

export function isSolved(board: Board): boolean {
  return !board.pattern.includes(BLANK);
}

/** The letters not guessed yet, in alphabetical order. */
export function unusedLetters(board: Board): string[] {
  const used = board.guesses.map(({ letter }) => letter);
  return [...board.alphabet].filter((letter) => !used.includes(letter));
}

/** The board as it stood before the guess with this index. */
export function boardBefore({ alphabet, pattern, guesses }: Board, move: number): Board {
  const guessed = guesses.slice(0, move).map(({ letter }) => letter);
  return boardOf(pattern, guessed.join(""), alphabet);
}
