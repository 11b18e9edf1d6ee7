/** The stable names of everything a caller can get wrong. */
export type RefusalCode =
  | "invalid-request"
  | "invalid-token"
  | "not-found"
  | "method-not-allowed"
  | "already-guessed"
  | "game-over"
  | "wrong-turn"
  | "too-large"
  | "no-such-length"
  | "unknown-word"
  | "invalid-answer";

/** A request that was turned down and changed nothing. The message says how to mend it. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }
}

const LONGEST_QUOTE = 64;

/** Someone's text, made short and safe to show inside a message, even on a terminal. */
export function quote(text: string): string {
  const start = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${start.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, "\ufffd")}"`;
}
