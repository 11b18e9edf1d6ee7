/**
 * Requests go out one at a time and in order, each on the position that the last one left. The
 * same token and move always get the same reply, so sending one again can double or lose nothing.
 */
import { ApiError } from "../../api/client.ts";
import type { GameReply, Problem } from "../../api/replies.ts";
import type { GameOptions } from "../../api/requests.ts";
import type { Theme } from "../../engine/rules/names.ts";
import type { Lesson, LessonPlace } from "./lesson.ts";
import { type Current, NO_DIALOG, type State, setCurrent } from "./state.ts";

/** A game to put on the page. */
export type Source =
  | { from: "link"; token: string }
  | { from: "daily"; date: string }
  | { from: "front-page" | "play-again" }
  | { from: "list"; listToken: string; theme: Theme | null; place?: LessonPlace }
  | { from: "lesson"; lesson: Lesson };

export type Request =
  | { type: "open"; source: Source }
  | { type: "find-start"; isRevenge?: boolean }
  | { type: "guess"; letter: string }
  | { type: "answer"; letter: string; positions: readonly number[] }
  | { type: "step" | "undo" | "resign" | "hint" | "words" | "share" };

/** Another game that has arrived. */
export interface Opened {
  readonly game: GameReply;
  readonly lesson?: Lesson;
  /** What "Play again" should repeat from now on. */
  readonly options?: GameOptions;
  readonly isRevenge?: boolean;
}

/** What a request came to. An empty result changes nothing. */
export interface Result extends Partial<Pick<State, "notice" | "loadingDialog">> {
  readonly opened?: Opened;
  /** The next position of the same game. */
  readonly moved?: GameReply;
  readonly current?: Partial<Current>;
}

/** The server's error, or no reply at all. */
export type Failure = Problem | "offline";

export function failureOf(error: unknown): Failure {
  return error instanceof ApiError ? error.problem : "offline";
}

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
  return withRequests({ ...state, ...NO_DIALOG }, [{ type: "open", source }]);
}

/** Its start is asked for before any move that waits. */
export function showGame(state: State, opened: Opened): State {
  const { game, lesson = null, isRevenge } = opened;
  const fresh = { before: null, start: null, isPaused: false, isHelped: false, revenge: null };
  const current = { ...fresh, game, lesson, marks: [], trail: [] };
  const lastOptions = opened.options ?? state.lastOptions;
  const next = { ...state, current, lastOptions, notice: null, deadEnd: null };
  return withRequests(next, [{ type: "find-start", isRevenge }, ...state.queue.requests]);
}

/** Takes a request off the queue and applies its result, unless another game was opened since. */
export function succeeded(state: State, request: Request, result: Result): State {
  const [first, ...rest] = state.queue.requests;
  if (first !== request) return state;
  const { opened, moved, current, ...shown } = result;
  const next = withRequests({ ...state, ...shown }, rest);
  if (opened) return showGame(next, opened);
  if (!moved) return setCurrent(next, { ...current });
  const position = { game: moved, before: state.current?.game, marks: [], trail: [] };
  return setCurrent({ ...next, notice: null }, { ...position, ...current });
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
    const failures = queue.failures + 1;
    return { ...state, queue: { ...queue, isSending: false, failure, failures } };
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
