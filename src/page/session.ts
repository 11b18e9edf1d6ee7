import type { GameReply } from "../api/replies.ts";
import { api, explain, isRefusal } from "./api.ts";

interface Job {
  /** Gives the next position, or null to stay. It may run again after a dropped connection. */
  run(game: GameReply | null): Promise<GameReply | null>;
  readonly opens?: boolean;
  readonly letter?: string;
}

/** `opened` is another game, `moved` is another position in this one. */
export type Happening = "opened" | "moved" | "updated";
type Listener = (happening: Happening, previous: GameReply | null) => void;

const RETRY_DELAYS_MS = [2000, 5000, 15_000, 30_000];

/** The game on the page, and the requests that wait their turn. It knows no DOM and no rules. */
class Session {
  game: GameReply | null = null;
  /** The game's first position. Its token tells this game from all others. */
  start: GameReply | null = null;
  /** Said in place of the usual message, until the next position. */
  notice: string | null = null;
  /** Why the queue is stuck, while it is. */
  trouble: string | null = null;
  /** Why the game that was asked for does not exist. */
  deadEnd: { readonly code: string; readonly detail: string } | null = null;

  #queue: Job[] = [];
  #running: Job | null = null;
  #failures = 0;
  #retryTimer = 0;
  readonly #listeners: Listener[] = [];

  listen(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** Letters that were pressed and have no reply yet. */
  get pressed(): string[] {
    return this.#queue.flatMap(({ letter }) => letter ?? []);
  }

  get isBusy(): boolean {
    return this.#queue.length > 0;
  }

  get isOpening(): boolean {
    return this.#queue.some(({ opens }) => opens);
  }

  /** Drops whatever is waiting, and puts another game on the page. */
  open(load: () => Promise<GameReply>): void {
    this.#queue = [];
    this.#running = null;
    this.trouble = null;
    this.#add({ run: load, opens: true });
  }

  /** Requests run one at a time and in order, each on the position that the last one left. */
  request(run: (game: GameReply) => Promise<GameReply | null> | null, letter?: string): void {
    this.#add({ run: async (game) => game && run(game), letter });
  }

  say(notice: string | null): void {
    this.notice = notice;
    this.tell();
  }

  tell(happening: Happening = "updated", previous: GameReply | null = null): void {
    for (const listener of this.#listeners) listener(happening, previous);
  }

  /** The same token and move always get the same reply, so nothing can be doubled or lost. */
  retry(): void {
    void this.#runNext();
  }

  #add(job: Job): void {
    this.#queue.push(job);
    this.tell();
    if (this.trouble === null) void this.#runNext();
  }

  async #runNext(): Promise<void> {
    const [job] = this.#queue;
    if (!job || this.#running) return;
    clearTimeout(this.#retryTimer);
    this.#running = job;
    const outcome = await job.run(this.game).then(
      (game) => ({ game, error: null }),
      (error: unknown) => ({ game: null, error }),
    );
    // Another game was opened meanwhile.
    if (this.#running !== job) return;
    this.#running = null;
    if (outcome.error !== null && !isRefusal(outcome.error)) return this.#stall(outcome.error);

    this.#queue.shift();
    this.trouble = null;
    this.#failures = 0;
    if (outcome.game) {
      this.#show(outcome.game, job);
    } else {
      const { error } = outcome;
      if (error && job.opens) this.#reachDeadEnd(error.code, error.message);
      else if (error) this.notice = error.message;
      this.tell();
    }
    return this.#runNext();
  }

  #stall(error: unknown): void {
    this.trouble = explain(error);
    const delay = RETRY_DELAYS_MS[this.#failures++];
    if (delay !== undefined) this.#retryTimer = window.setTimeout(() => this.retry(), delay);
    this.tell();
  }

  #reachDeadEnd(code: string, detail: string): void {
    this.game = null;
    this.deadEnd = { code, detail };
  }

  #show(game: GameReply, { opens }: Job): void {
    const previous = this.game;
    this.game = game;
    this.notice = null;
    this.deadEnd = null;
    if (opens) this.#findStart(game);
    this.tell(opens ? "opened" : "moved", previous);
  }

  /** First in the queue, so the start is known before any move is made. */
  #findStart(game: GameReply): void {
    const isStart = game.guesses.length === game.given && game.turn === "guesser";
    this.start = isStart ? game : null;
    if (isStart) return;
    this.#queue.unshift({
      run: async () => {
        const start = await api.restart(game.token);
        if (this.game === game) this.start = start;
        return null;
      },
    });
  }
}

export const session = new Session();

/** Short, and unique to one game whatever its position. It gives nothing away. */
export function gameId(): string | null {
  return session.start?.token.slice(2, 14) ?? null;
}
