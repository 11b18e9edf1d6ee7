import { ApiError, Client } from "../../api/client.ts";
import type { Failure } from "../state/queue.ts";

/** A request that gets no reply in this long counts as dropped, and can be retried. */
const TIMEOUT_MS = 10_000;

export function connect(origin: string): Client {
  return new Client(origin, (url, init) =>
    fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
  );
}

export const failureOf = (error: unknown): Failure =>
  error instanceof ApiError ? error.problem : "offline";
