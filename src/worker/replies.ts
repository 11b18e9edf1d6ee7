import type { Problem, ProblemCode } from "../api/types.ts";
import { ChunkError } from "../engine/lexicon/chunk.ts";
import { Refusal } from "../engine/rules/refusal.ts";
import { KeyRingError } from "../engine/token/key-ring.ts";
import { API_HEADERS } from "./headers.ts";

const JSON_HEADERS = new Headers({ ...API_HEADERS, "Content-Type": "application/json" });

export function json<T>(body: T, status = 200): Response {
  return new Response(JSON.stringify(body), { status, headers: JSON_HEADERS });
}

export const PROBLEMS: Readonly<Record<ProblemCode, { status: number; title: string }>> = {
  "invalid-request": { status: 400, title: "Invalid request" },
  "invalid-token": { status: 400, title: "Invalid token" },
  "not-found": { status: 404, title: "Not found" },
  "method-not-allowed": { status: 405, title: "Method not allowed" },
  "already-guessed": { status: 409, title: "Already guessed" },
  "game-over": { status: 409, title: "Game over" },
  "wrong-turn": { status: 409, title: "Wrong turn" },
  "too-large": { status: 413, title: "Too large" },
  "no-such-length": { status: 422, title: "No such length" },
  "unknown-word": { status: 422, title: "Unknown word" },
  "invalid-answer": { status: 422, title: "Invalid answer" },
  misconfigured: { status: 500, title: "Misconfigured" },
  internal: { status: 500, title: "Internal error" },
};

export function problem(
  code: ProblemCode,
  detail: string,
  extraHeaders: Record<string, string> = {},
): Response {
  const body: Problem = { ...PROBLEMS[code], detail, code };
  const headers = { ...API_HEADERS, "Content-Type": "application/problem+json", ...extraHeaders };
  return new Response(JSON.stringify(body), { status: body.status, headers });
}

/** The one place where an error becomes a reply. */
export function problemFor(error: Error): Response {
  if (error instanceof Refusal) return problem(error.code, error.message);
  if (error instanceof KeyRingError) {
    return problem(
      "misconfigured",
      `The server needs the secret TOKEN_KEYS. ${error.message} To set it, run: openssl rand -hex 32 | npx wrangler secret put TOKEN_KEYS`,
    );
  }
  logFailure(error);
  return error instanceof ChunkError
    ? problem("internal", `${error.message} Try again; if it lasts, the site must be redeployed.`)
    : problem("internal", "The server failed. Your game is safe, so try again.");
}

/** Logs where it failed but not the message, which could quote a word or a key. */
export function logFailure(error: unknown): void {
  if (error instanceof ChunkError) {
    console.error(error.message);
  } else if (error instanceof Error) {
    const frames = error.stack?.slice(`${error}`.length) ?? "";
    console.error(`${error.name}${frames}`);
  }
}
