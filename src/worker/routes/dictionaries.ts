import type { Hono } from "hono";
import type { DictionaryReply } from "../../api/types.ts";
import type { Dictionary } from "../../engine/lexicon/catalogue.ts";
import { requireLength } from "../../engine/lexicon/dictionaries.ts";
import { linesOf } from "../../engine/lexicon/lexicon.ts";
import { WordSet } from "../../engine/lexicon/word-set.ts";
import { LEVELS } from "../../engine/play/levels.ts";
import { dictionariesOf } from "../assets.ts";
import type { AppEnv } from "../env.ts";
import { API_HEADERS } from "../headers.ts";
import { readQuery } from "../input.ts";
import { json } from "../replies.ts";
import { lengthQuery } from "../schemas.ts";

/** What there is to choose from. */
export function addDictionaryRoutes(api: Hono<AppEnv>): void {
  api.get("/dictionaries", async (c) => {
    const { defaultId, dictionaries } = (await dictionariesOf(c.env)).catalogue;
    return json({ dictionaries: dictionaries.map((each) => describe(each, defaultId)) });
  });

  api.get("/dictionaries/:id/words", async (c) => {
    const { length } = readQuery(c, lengthQuery);
    const dictionaries = await dictionariesOf(c.env);
    const dictionary = dictionaries.require(c.req.param("id"), "not-found");
    requireLength(dictionary, length);
    const { lexicon } = await dictionaries.vocabulary(dictionary, length);
    const headers = { ...API_HEADERS, "Content-Type": "text/plain; charset=utf-8" };
    return new Response(linesOf(lexicon, WordSet.all(lexicon).members), { headers });
  });

  api.get("/levels", () => json({ levels: LEVELS }));
}

function describe(dictionary: Dictionary, defaultId: string): DictionaryReply {
  const { id, name, revision, alphabet, words } = dictionary;
  const lengths = dictionary.lengths.map(({ length, words, par }) => ({ length, words, par }));
  return { id, name, default: id === defaultId, revision, alphabet, words, lengths };
}
