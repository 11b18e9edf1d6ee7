/** A list that cannot be read. The message names the cause and the way out, and is safe to print. */
export class WordListError extends Error {
  override readonly name = "WordListError";
}
