import { fold, LATIN, sortLetters, spell, standardAlphabet } from "../../game/alphabet.ts";
import { quote } from "../../game/errors.ts";
import type { Entry, ReadOptions, SetAside, WordList } from "../types.ts";
import { WordListError } from "./error.ts";

export { describeReport } from "./describe.ts";
export { WordListError };

/** Reads a list of one word a line. */
export function readWordList(input: Uint8Array | string, options: ReadOptions = {}): WordList {
  const text = typeof input === "string" ? input : new TextDecoder(options.encoding).decode(input);
  const byWord = new Map<string, Entry>();
  const refused: string[] = [];
  const directives: Record<string, string | undefined> = {};
  for (const line of text.split(/[\r\n]/).map((each) => each.trim())) {
    const directive = /^# ?(name|tier|letters):(.*)/.exec(line);
    if (directive) directives[directive[1]] = directive[2].trim();
    if (line === "" || line.startsWith("#")) continue;
    const word = fold(line, spell(options.letters ?? directives.letters ?? ""));
    const tier = Math.min(Number(directives.tier ?? 1), byWord.get(word)?.tier ?? 9);
    if (!/^\p{L}{2,30}$/u.test(word)) refused.push(line);
    else byWord.set(word, { word, spelling: spell(line), clue: null, tier });
  }
  const entries = [...byWord.values()];
  if (entries.length === 0) throw new WordListError("The list holds no words. Write one a line.");
  const letters = sortLetters([...byWord.keys()].join(""));
  const examples = refused.slice(0, 3).map(quote);
  const setAside: SetAside[] =
    refused.length > 0 ? [{ reason: "punctuation", count: refused.length, examples }] : [];
  return {
    title: directives.name ?? null,
    alphabet: standardAlphabet(letters) ?? sortLetters(LATIN + letters),
    entries,
    report: { notes: ["One entry a line."], kept: entries.length, setAside },
  };
}
