import { CommanderError } from "commander";
import { ApiError } from "../api/client.ts";
import type { ProblemCode } from "../api/types.ts";
import { Refusal } from "../engine/rules/refusal.ts";
import { tell } from "./output.ts";

export const FAILED = 1;
export const WRONG_CALL = 2;
export const INTERRUPTED = 130;

/** The flags or arguments are at fault. */
export class UsageError extends Error {}

const CALLERS_FAULTS: readonly ProblemCode[] = [
  "invalid-request",
  "no-such-length",
  "unknown-word",
];

const FIELDS = /"(level|dictionary|length|hangman|lives|word|anyWord|clue|seed|games|limit)"/g;

/** The engine's messages name the API's fields, which are flags here. */
function withFlags(message: string): string {
  return message.replace(FIELDS, (_, field) => `--${field.replace("anyWord", "any-word")}`);
}

/** Says in one line what went wrong, and gives the exit status. */
export function report(error: unknown): number {
  // It has already printed the help, the version or its complaint.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_CALL;
  const message = error instanceof Error ? error.message : String(error);
  const isRefusal = error instanceof ApiError || error instanceof Refusal;
  tell(`error: ${(isRefusal ? withFlags(message) : message).replace(/\s*\n\s*/g, " ")}`);
  const isWrongCall = isRefusal ? CALLERS_FAULTS.includes(error.code) : error instanceof UsageError;
  return isWrongCall ? WRONG_CALL : FAILED;
}
