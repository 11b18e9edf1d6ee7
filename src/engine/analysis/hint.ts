import type { Hint } from "../../api/replies.ts";
import { advise } from "../players/perfect-guesser.ts";
import type { Situation } from "../players/player.ts";

/** The letter that the perfect guesser would play, and what is proven about it. */
export function hint(situation: Situation): Hint {
  const { letter, par } = advise(situation);
  return { letter, candidates: situation.candidates.size, par, exact: par !== null };
}
