/**
 * Meanings are spread over small text files by a hash of the word, so that the end of a game reads
 * only one. A shard is a heading, then a line for each word: the word, a tab and its meaning.
 */
import { hashText, scramble } from "../rules/random.ts";

export const MEANINGS_FOLDER = "data/meanings";
const MAX_MEANING_LENGTH = 160;

const SHARDS = 256;
const HEADING = "Meanings from WordNet 3.1, Princeton University. See licence.txt.\n";
/** Control characters, and what a decoder leaves in place of bad bytes. */
const DAMAGE = /[\p{Cc}\ufffd]/u;

/** `word` must be folded: in capitals, without accents. */
export function meaningShardPath(word: string): string {
  return `${MEANINGS_FOLDER}/${scramble(hashText(word)) % SHARDS}.txt`;
}

/** The text of each shard that holds a meaning, by its path. */
export function writeMeaningShards(meanings: ReadonlyMap<string, string>): Map<string, string> {
  const shards = new Map<string, string>();
  for (const [word, meaning] of meanings) {
    const path = meaningShardPath(word);
    shards.set(path, `${shards.get(path) ?? HEADING}${word}\t${meaning}\n`);
  }
  return shards;
}

/** Null if the shard lacks the word, is not a shard, or is damaged on the word's line. */
export function findMeaning(shardText: string, word: string): string | null {
  const key = `\n${word}\t`;
  const at = shardText.startsWith(HEADING) ? shardText.indexOf(key) : -1;
  const end = at < 0 ? -1 : shardText.indexOf("\n", at + key.length);
  if (end < 0) return null;
  const meaning = shardText.slice(at + key.length, end);
  const isValid = meaning !== "" && meaning.length <= MAX_MEANING_LENGTH && !DAMAGE.test(meaning);
  return isValid ? meaning : null;
}
