import type { ListOptions } from "../../api/requests.ts";
import { MAX_CLUE_LENGTH } from "../../engine/rules/limits.ts";
import { describeReport, readWordListFile } from "../../wordlist/read/file.ts";
import type { Choices, WordList } from "../../wordlist/read/types.ts";
import { print, printJson, tell, whileIndexing } from "../output.ts";

interface Flags extends Choices {
  readonly list?: boolean;
  readonly classList?: boolean;
  readonly json?: boolean;
}

export async function words(file: string, flags: Flags): Promise<void> {
  const { list: onlyWords, classList, json, ...choices } = flags;
  const options = { ...choices, keepPhrases: classList };
  const list = await whileIndexing(file, () => readWordListFile(file, options));
  const { title, alphabet, entries, report } = list;
  if (onlyWords) {
    (json ? printJson : print)(entries.map(({ word }) => word).sort());
  } else if (json && classList) {
    tell(describeReport(list));
    printJson(listBody(list));
  } else if (json) {
    printJson({ title, alphabet, ...report });
  } else {
    print([...(title ? [`Title: ${title}`] : []), ...describeReport(list), `Letters: ${alphabet}`]);
  }
}

function listBody({ title, alphabet, entries }: WordList): ListOptions {
  return {
    title: title ? [...title].slice(0, MAX_CLUE_LENGTH).join("") : undefined,
    letters: alphabet,
    words: entries.map(({ spelling, clue }) => ({ word: spelling, clue })),
  };
}
