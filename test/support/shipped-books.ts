import { loadWithBooks } from "../../scripts/solver/dictionaries.ts";
import { DICTIONARY_FOLDER } from "../../src/node/paths.ts";

const dictionaries = await loadWithBooks(DICTIONARY_FOLDER);

export const standard = dictionaries.find(({ id }) => id === "standard");

export const standardOf = (length) => standard.lexicons.find((each) => each.length === length);

/** Every length of both shipped dictionaries, with its committed book. */
export const shippedLengths = dictionaries
  .filter(({ id }) => id === "standard" || id === "everyday")
  .flatMap(({ id, letterStats, lexicons }) =>
    lexicons.map((lexicon) => ({ id, length: lexicon.length, lexicon, letterStats })),
  );
