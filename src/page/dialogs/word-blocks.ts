import { el } from "../dom.ts";

const WORDS_PER_BLOCK = 200;

/** Words as a few runs of plain text, which stay light where an element a word would not. */
export function wordBlocks(words: readonly string[]): HTMLElement[] {
  return Array.from({ length: Math.ceil(words.length / WORDS_PER_BLOCK) }, (_, block) => {
    const start = block * WORDS_PER_BLOCK;
    return el("p", {}, `${words.slice(start, start + WORDS_PER_BLOCK).join(" ")} `);
  });
}
