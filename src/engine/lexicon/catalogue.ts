import type { DictionaryReply } from "../../api/replies.ts";
import { hashText } from "../rules/random.ts";
import type { LetterPairs } from "./letter-pairs.ts";

export type LengthInfo = DictionaryReply["lengths"][number] & {
  /** A hash of the chunk. It is the file's name, and is checked when the chunk is loaded. */
  readonly digest: string;
};

export interface Dictionary extends Omit<DictionaryReply, "default" | "lengths"> {
  /** In ascending order. */
  readonly lengths: readonly LengthInfo[];
  readonly letterPairs: LetterPairs;
  /** Whether meanings were built for its words. */
  readonly hasMeanings: boolean;
}

/** The index of the built dictionaries. Their chunks are found through it. */
export interface Catalogue {
  readonly defaultId: string;
  readonly dictionaries: readonly Dictionary[];
}

export const CATALOGUE_PATH = "data/catalogue.json";

export function chunkPath(digest: string): string {
  return `data/chunks/${digest}.bin`;
}

/** Shortens a SHA-256 to 16 hexadecimal digits. */
export function digestOf(sha256: ArrayBuffer): string {
  return new DataView(sha256).getBigUint64(0).toString(16).padStart(16, "0");
}

export const DICTIONARY_KEY_BITS = 20;

/** How a token names its dictionary: short, and the same whatever other dictionaries exist. */
export function dictionaryKey(id: string): number {
  return hashText(id) >>> (32 - DICTIONARY_KEY_BITS);
}
