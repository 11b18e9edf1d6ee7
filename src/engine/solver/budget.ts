/**
 * What one request may spend on searching. It is set by what a fresh isolate gets through in a few
 * milliseconds. Books are written for this figure: run `npm run books -- --all` after changing it.
 */
export const ONLINE_WORK = 20_000;

const OUT_OF_WORK = Symbol("out of work");

/**
 * A limit on work, counted in looks at a word. A Worker's clock stands still while it computes,
 * and a limit in time would make the same move depend on the machine.
 */
export class Budget {
  left: number;

  constructor(work = Number.POSITIVE_INFINITY) {
    this.left = work;
  }

  /** Call it inside `attempt`, unless the budget is endless. */
  spend(work: number): void {
    this.left -= work;
    if (this.left < 0) throw OUT_OF_WORK;
  }

  /** Gives up now, rather than part of the way through work that is sure to be too much. */
  require(work: number): void {
    if (work > this.left) this.spend(work);
  }

  /** The result of `task`, or null if the budget runs out first. */
  attempt<T>(task: () => T): T | null {
    try {
      return task();
    } catch (thrown) {
      if (thrown === OUT_OF_WORK) return null;
      throw thrown;
    }
  }
}
