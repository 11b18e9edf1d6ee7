import type { Hint } from "../engine/analysis/hint.ts";
import type { ListOptions } from "../engine/play/class-list.ts";
import type { Level } from "../engine/play/levels.ts";
import type { GameOptions } from "../engine/play/start.ts";
import type {
  DictionaryReply,
  GameReply,
  ListReply,
  Problem,
  ProblemCode,
  ReviewReply,
  SolveReply,
  TrailReply,
  WordsReply,
} from "./types.ts";

/** The server turned a request down. Failing to reach it at all is `fetch`'s own error. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly status: number;
  readonly code: ProblemCode;

  constructor({ status, code, detail }: Omit<Problem, "title">) {
    super(detail);
    this.status = status;
    this.code = code;
  }
}

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;
type Page = { readonly offset?: number; readonly limit?: number };
type Query = Readonly<Record<string, string | number | undefined>>;

/** One method for each route. Every move is safe to retry. */
export class Client {
  readonly #base: string;
  readonly #fetch: Fetch;

  /** `origin` is the site's address, such as `https://hangman.example`. */
  constructor(origin: string, send: Fetch = (url, init) => fetch(url, init)) {
    this.#base = `${origin.replace(/\/+$/, "")}/api/v1`;
    this.#fetch = send;
  }

  dictionaries(): Promise<{ dictionaries: DictionaryReply[] }> {
    return this.#get("/dictionaries");
  }

  /** A dictionary's words of one length, sorted. */
  async dictionaryWords(id: string, length: number): Promise<string[]> {
    const path = `/dictionaries/${encodeURIComponent(id)}/words?length=${length}`;
    return (await (await this.#send(path, {}, "text/plain")).text()).trimEnd().split("\n");
  }

  levels(): Promise<{ levels: Level[] }> {
    return this.#get("/levels");
  }

  start(options: GameOptions = {}): Promise<GameReply> {
    return this.#post("/games", options);
  }

  daily(date: string): Promise<GameReply> {
    return this.#get(`/daily/${encodeURIComponent(date)}`);
  }

  game(token: string): Promise<GameReply> {
    return this.#get(gamePath(token));
  }

  guess(token: string, letter: string): Promise<GameReply> {
    return this.#post(`${gamePath(token)}/guess`, { letter });
  }

  answer(token: string, positions: readonly number[]): Promise<GameReply> {
    return this.#post(`${gamePath(token)}/answer`, { positions });
  }

  step(token: string): Promise<GameReply> {
    return this.#post(`${gamePath(token)}/step`);
  }

  resign(token: string): Promise<GameReply> {
    return this.#post(`${gamePath(token)}/resign`);
  }

  undo(token: string): Promise<GameReply> {
    return this.#post(`${gamePath(token)}/undo`);
  }

  restart(token: string): Promise<GameReply> {
    return this.#post(`${gamePath(token)}/restart`);
  }

  words(token: string, page: Page = {}): Promise<WordsReply> {
    return this.#get(`${gamePath(token)}/words`, page);
  }

  hint(token: string): Promise<Hint> {
    return this.#get(`${gamePath(token)}/hint`);
  }

  trail(token: string): Promise<TrailReply> {
    return this.#get(`${gamePath(token)}/trail`);
  }

  review(token: string, page: { from?: number } = {}): Promise<ReviewReply> {
    return this.#get(`${gamePath(token)}/review`, page);
  }

  solve(
    board: { pattern: string; misses?: string; dictionary?: string } & Page,
  ): Promise<SolveReply> {
    return this.#get("/solve", board);
  }

  makeList(options: ListOptions): Promise<ListReply> {
    return this.#post("/lists", options);
  }

  list(token: string): Promise<ListReply> {
    return this.#get(listPath(token));
  }

  startListGame(token: string, deal: { index?: number; seed?: string } = {}): Promise<GameReply> {
    return this.#post(`${listPath(token)}/games`, deal);
  }

  #get<T>(path: string, query: Query = {}): Promise<T> {
    const given = Object.entries(query).filter(([, value]) => value !== undefined);
    const search = new URLSearchParams(
      given.map(([name, value]): [string, string] => [name, `${value}`]),
    );
    return this.#json(given.length > 0 ? `${path}?${search}` : path, {});
  }

  #post<T>(path: string, body: object = {}): Promise<T> {
    return this.#json(path, { method: "POST", body: JSON.stringify(body) });
  }

  async #json<T>(path: string, init: RequestInit): Promise<T> {
    return (await (await this.#send(path, init, "application/json")).json()) as T;
  }

  async #send(path: string, init: RequestInit, expectedType: string): Promise<Response> {
    const response = await this.#fetch(this.#base + path, init);
    const type = response.headers.get("content-type") ?? "";
    if (type.startsWith("application/problem+json")) {
      throw new ApiError((await response.json()) as Problem);
    }
    if (response.ok && type.startsWith(expectedType)) return response;
    // A proxy, a rate limit or a Wi-Fi login page answered instead.
    const detail = `The server's reply (status ${response.status}) did not come from the game.`;
    throw new ApiError({ status: response.status, code: "internal", detail });
  }
}

const gamePath = (token: string): string => `/games/${encodeURIComponent(token)}`;
const listPath = (token: string): string => `/lists/${encodeURIComponent(token)}`;
