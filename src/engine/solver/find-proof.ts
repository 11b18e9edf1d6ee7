/** Builds a short proof that the hangman can force par, for the lexicon's book. */
import { type Lexicon, meanFamiliarity } from "../lexicon/lexicon.ts";
import { pickWeighted, randomFrom } from "../rules/random.ts";
import {
  allWords,
  dividingLetters,
  keyOf,
  type Letters,
  lettersIn,
  type Split,
  split,
  type Words,
} from "./position.ts";
import type { Search } from "./search.ts";
import { isSturdy } from "./sturdy.ts";
import { addWitness, strongestWitnesses, type Witness } from "./witness.ts";

/** More cores (see `findCores`) give the hangman more varied games. */
const MAX_CORES = 24;
const DESCENTS = 4 * MAX_CORES;
/** No more cores are added past this size, because every answer scans the whole proof. */
const ENOUGH_WITNESSES = 2000;

/**
 * A proof that the blank board forces `par`. It also covers cores up to `belowPar` misses easier,
 * for the hangman to switch to when a poor guess has weakened the core it was following.
 */
export function findProof(search: Search, par: number, belowPar: number): number[] {
  const proof: number[] = [];
  const hasRoom = (): boolean => proof.length < 2 * ENOUGH_WITNESSES;
  for (let floor = par; floor >= Math.max(par - belowPar, 1) && hasRoom(); floor--) {
    for (const core of findCores(search, floor)) if (hasRoom()) prove(search, core, floor, proof);
  }
  return proof;
}

/** How each dividing letter splits the words, the commonest letter first. */
function splitsOf(lexicon: Lexicon, words: Words): (Split & { letter: number })[] {
  return lettersIn(dividingLetters(lexicon, words))
    .map((letter) => ({ letter, ...split(lexicon, words, letter) }))
    .sort((a, b) => a.miss.length - b.miss.length);
}

function hardHits(search: Search, words: Words, floor: number): Words[] {
  return splitsOf(search.lexicon, words)
    .flatMap(({ hits }) => hits)
    .filter((family) => !search.canFinish(family, floor - 1));
}

/**
 * A core is a position, such as _A_ING, that forces `floor` misses but would not after any further
 * hit. The cores with the best-known words come first.
 */
function findCores(search: Search, floor: number): Words[] {
  const { lexicon } = search;
  const random = randomFrom(floor, "cores");
  const known = (words: Words): number => meanFamiliarity(lexicon, words);
  const below = new Map<number, Words[]>();
  const cores: Words[] = [];

  function descend(words: Words): void {
    const key = keyOf(lexicon, words);
    const isNew = !below.has(key);
    const next = below.get(key) ?? hardHits(search, words, floor);
    below.set(key, next);
    if (next.length > 0) descend(pickWeighted(next, known, random));
    else if (isNew) cores.push(words);
  }

  const all = allWords(lexicon);
  for (let descent = 0; descent < DESCENTS; descent++) descend(all);
  return cores.sort((a, b) => known(b) - known(a)).slice(0, MAX_CORES);
}

/** Adds a witness that some of `words` force `floor`, after the witnesses that it relies on. */
function prove(search: Search, words: Words, floor: number, proof: number[]): Witness {
  const positions = hardPositions(search, words, floor);
  const sturdy = positions.find((position) => isSturdyAt(search, position, floor));
  const witness = sturdy
    ? sturdyWitness(search, sturdy, floor)
    : branchingWitness(search, positions[0], floor, proof);
  addWitness(proof, witness);
  return witness;
}

/** `start` and the positions that hits lead to, if they still force `floor`. Deepest first. */
function hardPositions(search: Search, start: Words, floor: number): Words[] {
  // Every position forces 0 misses, so take one word instead of listing them all.
  if (floor === 0) return [start.slice(0, 1)];
  const positions = new Map<number, Words>();
  function visit(words: Words): void {
    const key = keyOf(search.lexicon, words);
    if (positions.has(key)) return;
    hardHits(search, words, floor).forEach(visit);
    positions.set(key, words);
  }
  visit(start);
  return [...positions.values()];
}

function isSturdyAt(search: Search, words: Words, floor: number): boolean {
  return isSturdy(search, words, dividingLetters(search.lexicon, words), floor);
}

/** Keeps few letters open, because a guess at any other letter does not lower the floor. */
function sturdyWitness(search: Search, start: Words, floor: number): Witness {
  const { lexicon } = search;
  let words = start;
  for (const { letter } of splitsOf(lexicon, start)) {
    const { miss } = split(lexicon, words, letter);
    if (isSturdyAt(search, miss, floor)) words = miss;
  }
  return { word: words[0], open: dividingLetters(lexicon, words), floor, sturdy: true };
}

/**
 * For a position where no hit family forces `floor`, so every miss must leave `floor - 1`. The
 * witness for one miss also covers every letter that its words lack, so a few cover the alphabet.
 */
function branchingWitness(search: Search, words: Words, floor: number, proof: number[]): Witness {
  const { lexicon } = search;
  const { letterSets } = lexicon;
  const dividing = dividingLetters(lexicon, words);
  const board = { guessed: ~dividing, word: words[0] };
  let uncovered = dividing;
  let open = 0;
  for (const { letter, miss } of splitsOf(lexicon, words)) {
    if (((uncovered >>> letter) & 1) === 0) continue;
    const lettersOf = (next: Witness): Letters =>
      (letterSets[next.word] | next.open) & dividing & ~(next.open & (1 << letter));
    const cost = (letters: Letters): number =>
      2 * lettersIn(letters & uncovered).length + lettersIn(letters & ~open).length;
    const known = strongestWitnesses(lexicon, proof, board, letter);
    const next = known.misses >= floor ? known.witnesses : [prove(search, miss, floor - 1, proof)];
    const letters = next.map(lettersOf).reduce((a, b) => (cost(b) < cost(a) ? b : a));
    uncovered &= letters;
    open |= letters;
  }
  const [word] = words.filter((each) => (letterSets[each] & dividing & ~open) === 0);
  return { word, open, floor, sturdy: false };
}
