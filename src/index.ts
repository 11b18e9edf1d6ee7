/** The package's whole surface. docs/library.md describes it, and none of it may ever break. */

export { ApiError, Client } from "./api/client.ts";
export type { ProblemCode } from "./api/errors.ts";
export type { GameReply } from "./api/replies.ts";
export type { GameOptions } from "./api/requests.ts";
export { type LocalOptions, localClient } from "./node/local-client.ts";
export {
  type Guesser,
  type Position,
  type Score,
  type ScoreOptions,
  score,
} from "./node/score.ts";
