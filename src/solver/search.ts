import type { Lexicon } from "../lexicon/lexicon.ts";
import { divides, firstLetter, type Letters, positionKey, split, type Words } from "./position.ts";

/** What is known of one position's par. */
interface Bounds {
  floor: number;
  /** The letters of the words that force the floor. */
  obstacle: Letters;
  ceiling: number;
}

const NO_OBSTACLE = 0;
const OUT_OF_WORK = Symbol("out of work");
const POSITION_COST = 8;

export const ONLINE_WORK = 15_000;

/** Exact minimax on misses, limited by work done. */
export class Search {
  work = 0;
  readonly lexicon: Lexicon;
  private readonly budget: number;
  private readonly known = new Map<number, Bounds>();

  constructor(lexicon: Lexicon, budget = Number.POSITIVE_INFINITY) {
    this.lexicon = lexicon;
    this.budget = budget;
  }

  /** The result of `task`, or null if the budget runs out first. */
  attempt<T>(task: () => T): T | null {
    try {
      return task();
    } catch (thrown) {
      if (thrown === OUT_OF_WORK) return null;
      throw thrown;
    }
  }

  par(words: Words): number {
    let misses = 0;
    while (!this.canFinish(words, misses)) misses++;
    return misses;
  }

  canFinish(words: Words, misses: number): boolean {
    return this.obstacle(words, misses, 0) === NO_OBSTACLE;
  }

  private obstacle(words: Words, misses: number, shown: Letters): Letters {
    if (words.length <= misses + 1) return NO_OBSTACLE;
    const { lexicon } = this;
    const { letterSets } = lexicon;
    if (misses < 0) return letterSets[words[0]];
    this.spend(words.length + POSITION_COST);
    let inSome = 0;
    let inAll = -1;
    for (let at = 0; at < words.length; at++) {
      inSome |= letterSets[words[at]];
      inAll &= letterSets[words[at]];
    }
    for (let free = inAll & ~shown; free !== 0; free &= free - 1) {
      const letter = firstLetter(free);
      if (!divides(lexicon, words, letter)) continue;
      return this.obstacleAmong(split(lexicon, words, letter).hits, misses, shown | (1 << letter));
    }
    const open = inSome & ~inAll;
    const key = positionKey(words[0], open);
    let bounds = this.known.get(key);
    if (bounds === undefined) {
      bounds = { floor: 0, obstacle: 0, ceiling: words.length - 1 };
      this.pack(words, open, bounds);
      this.known.set(key, bounds);
    }
    if (misses < bounds.floor) return bounds.obstacle;
    if (misses >= bounds.ceiling) return NO_OBSTACLE;
    const obstacle = this.tryLetters(words, misses, open, inAll);
    if (obstacle === NO_OBSTACLE) bounds.ceiling = misses;
    else [bounds.floor, bounds.obstacle] = [misses + 1, obstacle];
    return obstacle;
  }

  private pack(words: Words, open: Letters, bounds: Bounds): void {
    const { letterSets } = this.lexicon;
    this.spend(words.length);
    let taken = 0;
    let count = 0;
    for (let at = 0; at < words.length; at++) {
      const own = letterSets[words[at]] & open;
      if (own !== 0 && (own & (own - 1)) === 0 && (own & taken) === 0) {
        taken |= own;
        count++;
      }
    }
    for (let at = 0; at < words.length; at++) {
      const own = letterSets[words[at]] & open;
      if (own !== 0 && (own & taken) === 0) {
        taken |= own;
        count++;
      }
    }
    bounds.floor = count - 1;
    bounds.obstacle = taken | (letterSets[words[0]] & ~open);
  }

  private tryLetters(words: Words, misses: number, open: Letters, shown: Letters): Letters {
    const counts = this.countLetters(words, open);
    let obstacle = NO_OBSTACLE;
    for (let hopeful = open; hopeful !== 0; ) {
      const letter = commonest(hopeful, counts);
      this.spend(words.length + POSITION_COST);
      const { miss, hits } = split(this.lexicon, words, letter);
      const first = hopeful === open;
      if (first) {
        const afterHit = this.obstacleAmong(hits, misses, shown | (1 << letter));
        if (afterHit !== NO_OBSTACLE) return afterHit;
      }
      const afterMiss = this.obstacle(miss, misses - 1, shown);
      if (afterMiss === NO_OBSTACLE) {
        return first ? NO_OBSTACLE : this.obstacleAmong(hits, misses, shown | (1 << letter));
      }
      obstacle |= afterMiss;
      hopeful &= afterMiss;
    }
    return obstacle;
  }

  private obstacleAmong(families: readonly Words[], misses: number, shown: Letters): Letters {
    for (let at = 0; at < families.length; at++) {
      const obstacle = this.obstacle(families[at], misses, shown);
      if (obstacle !== NO_OBSTACLE) return obstacle;
    }
    return NO_OBSTACLE;
  }

  private countLetters(words: Words, letters: Letters): number[] {
    const { letterSets, alphabet } = this.lexicon;
    this.spend(2 * words.length);
    const counts = new Array<number>(alphabet.length).fill(0);
    for (let at = 0; at < words.length; at++) {
      for (let rest = letterSets[words[at]] & letters; rest !== 0; rest &= rest - 1) {
        counts[31 - Math.clz32(rest & -rest)]++;
      }
    }
    return counts;
  }

  private spend(work: number): void {
    this.work += work;
    if (this.work > this.budget) throw OUT_OF_WORK;
  }
}

function commonest(letters: Letters, counts: readonly number[]): number {
  let best = firstLetter(letters);
  for (let rest = letters; rest !== 0; rest &= rest - 1) {
    const letter = firstLetter(rest);
    if (counts[letter] > counts[best]) best = letter;
  }
  return best;
}
