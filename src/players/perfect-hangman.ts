import { pick } from "../game/random.ts";
import { ONLINE_WORK, Search } from "../solver/search.ts";
import { cheat } from "./cheat.ts";
import type { Hangman } from "./player.ts";

export const perfectHangman: Hangman = cheat(({ table, letter, families, random }) => {
  const { candidates } = table;
  const search = new Search(candidates.lexicon, ONLINE_WORK);
  const values = search.attempt(() =>
    families.map(
      ({ places }) =>
        search.par(Array.from(candidates.family(letter, places).members)) + (places === 0 ? 1 : 0),
    ),
  );
  const scores = values ?? families.map(({ size, places }) => size * (places === 0 ? 4 : 1));
  const best = Math.max(...scores);
  return pick(
    families.filter((_, at) => scores[at] === best),
    random,
  );
});
