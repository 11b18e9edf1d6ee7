/** Checks the hangman's proof against every guess. It does not use the minimax search. */
import type { Lexicon } from "../../src/engine/lexicon/lexicon.ts";
import { allWords, lettersIn, type Words } from "../../src/engine/solver/position.ts";
import { Search } from "../../src/engine/solver/search.ts";
import { isSturdy } from "../../src/engine/solver/sturdy.ts";
import {
  type Proof,
  securedAnswers,
  type Witness,
  witnessesOf,
} from "../../src/engine/solver/witness.ts";

function wordsOf(lexicon: Lexicon, all: Words, { word, open }: Witness): Words {
  const { letterSets, familyIds } = lexicon;
  const shown = letterSets[word] & ~open;
  return all
    .filter((other) => (letterSets[other] & ~open) === shown)
    .filter((other) =>
      lettersIn(shown).every((letter) => familyIds[letter][other] === familyIds[letter][word]),
    );
}

/** The misses that a proof forces from the blank board, or null if any witness is false. */
export function provenFloor(lexicon: Lexicon, proof: Proof): number | null {
  const all = allWords(lexicon);
  // A guess that is not open leaves all of a witness's words, so only open letters need checking.
  function holds(witness: Witness): boolean {
    const { word, open, floor, sturdy } = witness;
    if (word >= lexicon.size) return false;
    if (sturdy) return isSturdy(new Search(lexicon), wordsOf(lexicon, all, witness), open, floor);
    // A word with no open letter is already spelled out in full, so it forces no miss.
    if ((lexicon.letterSets[word] & open) === 0) return floor === 0;
    const board = { guessed: ~open, word };
    return lettersIn(open).every(
      (letter) => securedAnswers(lexicon, proof, board, letter).misses >= floor,
    );
  }
  const witnesses = witnessesOf(proof);
  return witnesses.every(holds) ? witnesses.reduce((a, { floor }) => Math.max(a, floor), 0) : null;
}
