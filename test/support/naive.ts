/** The rules on plain strings: slow, and obviously right. The engine is compared with these. */

export const positionsOf = (word, letter) =>
  [...word].flatMap((at, index) => (at === letter ? [index] : []));

export const patternOf = (word, guessed) =>
  [...word].map((at) => (guessed.includes(at) ? at : "_")).join("");

export function fits(word, { pattern, guesses }) {
  const agrees = ({ letter, positions }) => `${positionsOf(word, letter)}` === `${positions}`;
  return word.length === pattern.length && guesses.every(agrees);
}

export const candidatesOf = (words, board) => words.filter((word) => fits(word, board)).sort();

/** Families in the order of their first words. */
export function familiesOf(words, letter) {
  const families = new Map();
  for (const word of [...words].sort()) {
    const positions = positionsOf(word, letter);
    if (!families.has(`${positions}`)) families.set(`${positions}`, { positions, words: [] });
    families.get(`${positions}`).words.push(word);
  }
  return [...families.values()];
}

export function trickyAnswer(words, letter) {
  return words.some((word) => !word.includes(letter)) ? [] : familiesOf(words, letter)[0].positions;
}

export function greedyAnswer(words, letter) {
  const byPreference = (a, b) =>
    b.words.length - a.words.length || a.positions.length - b.positions.length;
  return familiesOf(words, letter).sort(byPreference)[0].positions;
}

export function frequencyGuess(words, unused) {
  const count = (letter) => words.filter((word) => word.includes(letter)).length;
  return [...unused].sort().sort((a, b) => count(b) - count(a))[0];
}

export function standing({ pattern, guesses, lives, charge }) {
  const misses = guesses.filter(({ positions }) => positions.length === 0).length;
  const livesLeft = lives - (charge === "guess" ? guesses.length : misses);
  const status = !pattern.includes("_") ? "won" : livesLeft === 0 ? "lost" : "playing";
  return { misses, livesLeft, status };
}
