import { describeReport, describeSurprises, readWordListFile } from "../../wordlist/read/file.ts";
import { listOptionsOf } from "../../wordlist/read/index.ts";
import type { ReadOptions } from "../../wordlist/read/types.ts";
import { print, printJson, tell, whileIndexing } from "../output.ts";

interface Flags extends ReadOptions {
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
    tell(describeSurprises(list));
    (json ? printJson : print)(entries.map(({ word }) => word).sort());
  } else if (json && classList) {
    tell(describeReport(list));
    printJson(listOptionsOf(list));
  } else if (json) {
    printJson({ title, alphabet, ...report });
  } else {
    print([...(title ? [`Title: ${title}`] : []), ...describeReport(list), `Letters: ${alphabet}`]);
  }
}
