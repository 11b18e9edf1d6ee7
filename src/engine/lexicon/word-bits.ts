/** Sets of words as bit arrays, so that one operation filters 32 words. */

export const blocksFor = (words: number): number => Math.ceil(words / 32);

export function allBits(words: number): Int32Array {
  const bits = new Int32Array(blocksFor(words)).fill(-1);
  if (words % 32 !== 0) bits[bits.length - 1] = ~(-1 << words);
  return bits;
}

export function bitsWhereNotZero(values: ArrayLike<number>): Int32Array {
  const bits = new Int32Array(blocksFor(values.length));
  for (let word = 0; word < values.length; word++) {
    if (values[word] !== 0) bits[word >>> 5] |= 1 << word;
  }
  return bits;
}

/** Keeps in `bits` only the words that are in `others`, or only those that are not. */
export function keepBits(bits: Int32Array, others: Int32Array, inOthers: boolean): void {
  const flip = inOthers ? 0 : -1;
  for (let block = 0; block < bits.length; block++) bits[block] &= others[block] ^ flip;
}

/** Puts the words into `list` in ascending order, and counts them. */
export function listBits(bits: Int32Array, list: Int32Array): number {
  let count = 0;
  for (let block = 0; block < bits.length; block++) {
    for (let rest = bits[block]; rest !== 0; rest &= rest - 1) {
      list[count++] = 32 * block + 31 - Math.clz32(rest ^ (rest - 1));
    }
  }
  return count;
}
