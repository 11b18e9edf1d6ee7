/**
 * Requests go out one at a time and in order, each on the position that the last one left. The
 * same token and move always get the same reply, so sending one again can double or lose nothing.
 */
import type { GameReply, Problem } from "../../api/replies.ts";
import type { Theme } from "../../engine/rules/names.ts";
import type { Lesson, LessonPlace } from "./lesson.ts";
import { type State, setCurrent } from "./state.ts";

/** A game to put on the page. */
export type Source =
  | { readonly from: "link"; readonly token: string }
  | { readonly from: "daily"; readonly date: string }
  | { readonly from: "front-page" | "play-again" }
  | {
      readonly from: "list";
      readonly listToken: string;
      readonly theme: Theme | null;
      readonly place?: LessonPlace;
    }
  | { readonly from: "lesson"; readonly lesson: Lesson; readonly token?: string };

export type Request =
  | { readonly type: "open"; readonly source: Source }
  | { readonly type: "find-start"; readonly isRevenge: boolean }
  | { readonly type: "guess"; readonly letter: string }
  | { readonly type: "answer"; readonly letter: string; readonly positions: readonly number[] }
  | { readonly type: "step" | "undo" | "resign" | "hint" | "words" | "share" };

/** The server's error, or no reply at all. */
export type Failure = Problem | "offline";

export interface Queue {
  readonly requests: readonly Request[];
  /** Whether the first request is on its way. */
  readonly isSending: boolean;
  /** Why the first request failed, until it succeeds. */
  readonly failure: Failure | null;
  readonly failures: number;
}

export const EMPTY_QUEUE: Queue = { requests: [], isSending: false, failure: null, failures: 0 };
const RETRY_DELAYS_MS = [2000, 5000, 15_000, 30_000];

function withRequests(state: State, requests: readonly Request[]): State {
  return { ...state, queue: { ...EMPTY_QUEUE, requests, isSending: requests.length > 0 } };
}

export function enqueue(state: State, request: Request): State {
  const { queue } = state;
  const isSending = queue.isSending || queue.failure === null;
  return { ...state, queue: { ...queue, requests: [...queue.requests, request], isSending } };
}

/** Drops whatever is waiting, and asks for another game. */
export function open(state: State, source: Source): State {
  return withRequests({ ...state, dialog: null }, [{ type: "open", source }]);
}

/** Shows a game that has arrived. Its start is asked for before any move that waits. */
export function opened(
  state: State,
  game: GameReply,
  lesson: Lesson | null,
  isRevenge = false,
): State {
  const fresh = { before: null, start: null, isPaused: false, isHelped: false, revenge: null };
  const current = { ...fresh, game, lesson, marks: [], trail: [] };
  const requests = [{ type: "find-start", isRevenge } as const, ...state.queue.requests];
  return withRequests({ ...state, current, notice: null, deadEnd: null }, requests);
}

/** Shows the next position of the same game. */
export function moved(state: State, game: GameReply): State {
  const before = state.current?.game ?? null;
  return setCurrent({ ...state, notice: null }, { game, before, marks: [], trail: [] });
}

/** Takes a request off the queue and applies its result, unless another game was opened since. */
export function succeeded(state: State, request: Request, result: (state: State) => State): State {
  const [first, ...rest] = state.queue.requests;
  return first === request ? result(withRequests(state, rest)) : state;
}

/** True if the server said no, so that asking again would not help. */
export function isRefusal(failure: Failure): failure is Problem {
  return failure !== "offline" && failure.code !== "internal" && failure.code !== "misconfigured";
}

/** A refused request is dropped. After any other failure, the queue waits for a retry. */
export function failed(state: State, request: Request, failure: Failure): State {
  const { queue } = state;
  if (queue.requests[0] !== request) return state;
  if (!isRefusal(failure)) {
    return {
      ...state,
      queue: { ...queue, isSending: false, failure, failures: queue.failures + 1 },
    };
  }
  const next = withRequests(state, queue.requests.slice(1));
  return request.type === "open"
    ? { ...next, current: null, deadEnd: failure }
    : { ...next, notice: { type: "refused", problem: failure } };
}

export function retry(state: State): State {
  const { queue } = state;
  return queue.failure === null ? state : { ...state, queue: { ...queue, isSending: true } };
}

/** How long until a failed request is sent again unasked. Null if none is due. */
export function retryDelay({ queue }: State): number | null {
  return queue.isSending ? null : (RETRY_DELAYS_MS[queue.failures - 1] ?? null);
}

/** Whether this letter was pressed and has no reply yet. */
export function isPressed({ queue }: State, letter: string): boolean {
  return queue.requests.some((request) => request.type === "guess" && request.letter === letter);
}

export function isOpening({ queue }: State): boolean {
  return queue.requests.some(({ type }) => type === "open");
}
