import { ApiError, Client } from "../api/client.ts";

/** A request that gets no reply in this long counts as dropped, and can be retried. */
const PATIENCE_MS = 10_000;
const WORDS_PER_REQUEST = 5000;

export const api = new Client(location.origin, (url, init) =>
  fetch(url, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) }),
);

/** True if the server said no, so that asking again would not help. */
export function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && error.code !== "internal" && error.code !== "misconfigured";
}

export function explain(error: unknown): string {
  return error instanceof ApiError ? error.message : "Can’t reach the server.";
}

/** Every word that fits a game's board, a page at a time. */
export async function* wordsThatFit(token: string): AsyncGenerator<readonly string[]> {
  for (let offset = 0, total = 1; offset < total; offset += WORDS_PER_REQUEST) {
    const page = await api.words(token, { offset, limit: WORDS_PER_REQUEST });
    total = page.total;
    yield page.words;
  }
}
