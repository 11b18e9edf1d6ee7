/** The package's whole surface. docs/library.md describes it, and none of it may ever break. */

export { ApiError, Client } from "./client/client.ts";
export type { GameReply, ProblemCode } from "./client/types.ts";
export { type LocalOptions, localClient } from "./library/local-client.ts";
export {
  type Guesser,
  type Position,
  type Score,
  type ScoreOptions,
  score,
} from "./library/score.ts";
export type { GameOptions } from "./match/start.ts";
