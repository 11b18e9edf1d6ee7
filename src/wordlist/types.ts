export interface Entry {
  /** As it is guessed: capitals, accents folded. */
  readonly word: string;
  /** As it is shown at the end: capitals, accents kept. */
  readonly spelling: string;
  readonly clue: string | null;
  /** 1 is the commonest. */
  readonly tier: number;
}

export interface WordList {
  readonly title: string | null;
  readonly alphabet: string;
  /** Distinct by `word`, in the order of the file. */
  readonly entries: readonly Entry[];
}
