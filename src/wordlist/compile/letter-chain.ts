import { pickWeighted, type Random } from "../../engine/rules/random.ts";

/** A state of the Markov chain: the last `order` letters of a word so far. */
interface State {
  readonly steps: Step[];
  /** How often the words pass through here. */
  visits: number;
  /** How often one ends here. */
  endings: number;
  /** `chanceToEnd[n]` is the chance that a walk from here ends after exactly n more letters. */
  readonly chanceToEnd: number[];
}

interface Step {
  readonly letter: string;
  readonly to: State;
  uses: number;
}

/**
 * Returns a function that spells a word of exactly `length` letters, or null if the chain has none.
 * It walks a Markov chain, so every run of `order + 1` letters, counting a word's start and end as
 * letters, also occurs in one of `words`.
 */
export function createSpeller(
  words: readonly string[],
  order: number,
  length: number,
): ((random: Random) => string) | null {
  const states = learnStates(words, order);
  const [start] = states;
  // Weighting each step by these chances makes every walk end at `length`, with no retries.
  for (let left = 0; left <= length; left++) {
    for (const { steps, visits, endings, chanceToEnd } of states) {
      let ways = left === 0 ? endings : 0;
      if (left > 0) for (const { uses, to } of steps) ways += uses * to.chanceToEnd[left - 1];
      chanceToEnd.push(ways / visits);
    }
  }
  if (!(start.chanceToEnd[length] > 0)) return null;

  return (random) => {
    let word = "";
    let state = start;
    for (let left = length - 1; left >= 0; left--) {
      const step = pickWeighted(state.steps, ({ uses, to }) => uses * to.chanceToEnd[left], random);
      word += step.letter;
      state = step.to;
    }
    return word;
  };
}

/** The first state returned is the start state. */
function learnStates(words: readonly string[], order: number): State[] {
  const states = new Map<string, State>();
  function stateAfter(letters: string): State {
    const key = letters.slice(-order);
    const state = states.get(key) ?? { steps: [], visits: 0, endings: 0, chanceToEnd: [] };
    states.set(key, state);
    return state;
  }

  const start = stateAfter("");
  for (const word of words) {
    let state = start;
    for (let at = 0; at < word.length; at++) {
      const letter = word[at];
      let step = state.steps.find((each) => each.letter === letter);
      if (step === undefined) {
        step = { letter, to: stateAfter(word.slice(0, at + 1)), uses: 0 };
        state.steps.push(step);
      }
      state.visits++;
      step.uses++;
      state = step.to;
    }
    state.visits++;
    state.endings++;
  }
  return [...states.values()];
}
