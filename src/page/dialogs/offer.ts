import type { DictionaryReply, Level } from "../../api/replies.ts";
import { counted } from "../../text/voice.ts";
import { api } from "../api.ts";
import type { Options } from "./form.ts";

/** What this server has to choose from. */
export interface Offer {
  readonly dictionaries: readonly DictionaryReply[];
  readonly levels: readonly Level[];
}

let known: Offer | undefined;

export async function loadOffer(): Promise<Offer> {
  if (!known) {
    const [{ dictionaries }, { levels }] = await Promise.all([api.dictionaries(), api.levels()]);
    known = { dictionaries, levels };
  }
  return known;
}

export function findDictionary({ dictionaries }: Offer, id?: string | null): DictionaryReply {
  return (
    dictionaries.find((each) => each.id === id) ??
    dictionaries.find((each) => each.default) ??
    dictionaries[0]
  );
}

export function dictionaryOptions({ dictionaries }: Offer): Options {
  return dictionaries.map(({ id, name, words }) => [id, `${name} (${counted(words, "word")})`]);
}
