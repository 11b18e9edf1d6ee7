/** What the API sends. The Worker, the page and the client all compile against these. */

import type { Hint } from "../engine/analysis/hint.ts";
import type { ReviewedMove } from "../engine/analysis/review.ts";
import type { TrailStop } from "../engine/play/rewind.ts";
import type { GameView } from "../engine/play/view.ts";
import type { Theme } from "../engine/rules/names.ts";
import type { RefusalCode } from "../engine/rules/refusal.ts";

export interface GameReply extends GameView {
  /** The whole game, sealed. Send it with the next move. */
  readonly token: string;
  /** The page, opened on this position. */
  readonly url: string;
  /** What `word` means, where that is known. */
  readonly definition: string | null;
}

export interface DictionaryReply {
  readonly id: string;
  readonly name: string;
  readonly default: boolean;
  readonly revision: string;
  readonly alphabet: string;
  readonly words: number;
  readonly lengths: readonly {
    readonly length: number;
    readonly words: number;
    readonly par: number | null;
  }[];
}

export interface WordsReply {
  readonly total: number;
  readonly words: readonly string[];
}

export interface SolveReply extends Hint {
  readonly words: readonly string[];
}

export interface TrailReply {
  readonly trail: readonly TrailStop[];
}

export interface ReviewReply {
  readonly moves: readonly ReviewedMove[];
  /** The `from` of the next page, or null after the last. */
  readonly next: number | null;
  readonly misses: number;
  readonly par: number | null;
}

export interface ListReply {
  readonly token: string;
  readonly url: string;
  readonly title: string | null;
  readonly theme: Theme;
  readonly lives: number;
  readonly alphabet: string;
  /** How many words it holds. */
  readonly total: number;
}

export type ProblemCode = RefusalCode | "misconfigured" | "internal";

/** An error, as RFC 9457 lays it out. */
export interface Problem {
  readonly status: number;
  readonly title: string;
  readonly detail: string;
  readonly code: ProblemCode;
}
