import { ApiError, Client } from "../../api/client.ts";
import type { Failure } from "../state/queue.ts";

/** A request that gets no reply in this long counts as dropped, and can be retried. */
const TIMEOUT_MS = 10_000;
const WORDS_PER_REQUEST = 5000;

export function connect(origin: string): Client {
  return new Client(origin, (url, init) =>
    fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
  );
}

export const failureOf = (error: unknown): Failure =>
  error instanceof ApiError ? error.problem : "offline";

/** Every word that fits a game's board, a page at a time. */
export async function* wordsThatFit(api: Client, token: string): AsyncGenerator<readonly string[]> {
  for (let offset = 0, total = 1; offset < total; offset += WORDS_PER_REQUEST) {
    const page = await api.words(token, { offset, limit: WORDS_PER_REQUEST });
    total = page.total;
    yield page.words;
  }
}
