import { unusedLetters } from "../game/board.ts";
import { split } from "../solver/position.ts";
import { ONLINE_WORK, Search } from "../solver/search.ts";
import { frequency } from "./frequency.ts";
import type { Guesser, Table } from "./player.ts";

/** The best letter, with the position's par if that letter is proven to hold it. */
export function advise(table: Table): { letter: string; par: number | null } {
  const { lexicon, members } = table.candidates;
  const words = Array.from(members);
  const search = new Search(lexicon, ONLINE_WORK);
  const proven = search.attempt(() => {
    if (words.length === 0) return null;
    const par = search.par(words);
    const counts = table.candidates.letterCounts();
    const index = (letter: string): number => lexicon.alphabet.indexOf(letter);
    const letter = unusedLetters(table.board)
      .filter((each) => counts[index(each)] > 0)
      .sort((a, b) => counts[index(b)] - counts[index(a)])
      .find((each) => search.canFinish(split(lexicon, words, index(each)).miss, par - 1));
    return letter === undefined ? null : { letter, par };
  });
  return proven ?? { letter: frequency(table), par: null };
}

export const perfectGuesser: Guesser = (table) => advise(table).letter;
