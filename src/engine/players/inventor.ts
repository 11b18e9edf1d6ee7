import { countInventions, inventionAt } from "../lexicon/lexicon.ts";
import { randomFrom } from "../rules/random.ts";
import { Refusal } from "../rules/refusal.ts";
import { fair } from "./fair.ts";
import type { HangmanStrategy } from "./player.ts";

/**
 * Keeps a made-up word. The build invents them, because only the build can check a word against
 * every dictionary and the blocklist.
 */
export const inventor: HangmanStrategy = {
  cheats: false,
  open({ candidates: { lexicon } }, salt) {
    const count = countInventions(lexicon);
    if (count === 0) {
      const detail = `No word of ${lexicon.length} letters is left to make up. Choose another length.`;
      throw new Refusal("no-such-length", detail, { field: "length" });
    }
    return inventionAt(lexicon, Math.floor(randomFrom(salt, "invention")() * count));
  },
  answer: fair.answer,
};
