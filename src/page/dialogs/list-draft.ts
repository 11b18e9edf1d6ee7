/** The words that a teacher is putting together, read here in the browser. It needs no DOM. */
import type { ListOptions } from "../../api/requests.ts";
import { MAX_CLUE_LENGTH, MAX_LIST_WORDS } from "../../engine/rules/limits.ts";
import { randomFrom, shuffled } from "../../engine/rules/random.ts";
import { decode } from "../../wordlist/read/decode.ts";
import { readWordList } from "../../wordlist/read/index.ts";
import { Log } from "../../wordlist/read/report.ts";
import type { WordList } from "../../wordlist/read/types.ts";
import type { Draft } from "../state/state.ts";

export { describeSetAside } from "../../wordlist/read/report.ts";

/** The list with as many entries as a link holds. Throws a WordListError if it cannot be read. */
export function readDraft({ text, letters, keepsLinesWhole, cut }: Draft): WordList {
  const separator = keepsLinesWhole ? "none" : undefined;
  const list = readWordList(text, { keepPhrases: true, letters: letters || undefined, separator });
  const entries =
    typeof cut === "number" ? shuffled(list.entries, randomFrom(cut, "list")) : list.entries;
  return { ...list, entries: entries.slice(0, MAX_LIST_WORDS) };
}

export async function draftFromFile(file: File): Promise<Partial<Draft>> {
  const log = new Log();
  const text = decode(new Uint8Array(await file.arrayBuffer()), undefined, log);
  return { text, fileNotes: log.report(0).notes, cut: null };
}

export function listOptionsOf({ title, alphabet, entries }: WordList): ListOptions {
  return {
    title: title ? [...title].slice(0, MAX_CLUE_LENGTH).join("") : undefined,
    letters: alphabet,
    words: entries.map(({ spelling, clue }) => ({ word: spelling, clue })),
  };
}
