/** Seeded random numbers, to vary play. They are not cryptographic: the token keeps the secrets. */

/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** Spreads every bit of `value` over an unsigned 32-bit result, one to one. */
export function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** 32-bit FNV-1a over UTF-16 units. Tokens hold such a hash, so it must never change. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** One salt gives an unrelated stream for each purpose, so no draw disturbs another. */
export function randomFrom(salt: number, purpose: string): Random {
  let state = scramble(salt) ^ hashText(purpose);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return scramble(state) / 2 ** 32;
  };
}

export function pick<T>(items: ArrayLike<T>, random: Random): T {
  return items[Math.floor(random() * items.length)];
}

/** Picks an item with a chance in proportion to its weight. */
export function pickWeighted<T>(
  items: ArrayLike<T>,
  weigh: (item: T) => number,
  random: Random,
): T {
  let total = 0;
  for (let at = 0; at < items.length; at++) total += weigh(items[at]);
  let remaining = random() * total;
  for (let at = 0; at < items.length - 1; at++) {
    remaining -= weigh(items[at]);
    if (remaining < 0) return items[at];
  }
  return items[items.length - 1];
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let at = result.length - 1; at > 0; at--) {
    const other = Math.floor(random() * (at + 1));
    [result[at], result[other]] = [result[other], result[at]];
  }
  return result;
}
