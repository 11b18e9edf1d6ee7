// A guesser is one function. To score it: twisted-hangman match guesser.mjs

/**
 * Guesses the letter whose worst answer leaves the fewest words. A miss counts double.
 * @type {import("twisted-hangman").Guesser}
 */
export default function guess({ unused, words }) {
  if (words.length === 0) {
    return [..."EARIOTNSLCUDPMHGBFYWKVXZJQ"].find((letter) => unused.includes(letter)) ?? unused[0];
  }
  const risks = Array.from(unused, (letter) => risk(letter, words));
  return unused[risks.indexOf(Math.min(...risks))];
}

function risk(letter, words) {
  const sizes = new Map();
  for (const word of words) {
    let places = 0;
    for (let at = 0; at < word.length; at++) if (word[at] === letter) places |= 1 << at;
    sizes.set(places, (sizes.get(places) ?? 0) + (places === 0 ? 2 : 1));
  }
  return Math.max(...sizes.values());
}
