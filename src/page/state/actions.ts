/** What a player can do, each as a step from one state to the next. Buttons and keys share them. */
import type { GameReply } from "../../api/replies.ts";
import type { GameOptions } from "../../api/requests.ts";
import { afterWord, isLastWord } from "./lesson.ts";
import { EMPTY_QUEUE, enqueue, isOpening, isPressed, open, opened, retry } from "./queue.ts";
import { type Dialog, type Draft, type Settings, type State, setCurrent } from "./state.ts";

export type Action = (state: State) => State;

export function guess(state: State, letter: string): State {
  return isPressed(state, letter) ? state : enqueue(state, { type: "guess", letter });
}

export const undo: Action = (state) => enqueue(state, { type: "undo" });
export const hint: Action = (state) => enqueue(state, { type: "hint" });
export const resign: Action = (state) => enqueue(state, { type: "resign" });
export const step: Action = (state) => enqueue(state, { type: "step" });

/** It takes two presses, so that a slip of the thumb does not end a game. */
export const giveUp: Action = (state) =>
  state.notice?.type === "confirmGivingUp"
    ? resign(state)
    : { ...state, notice: { type: "confirmGivingUp" } };

export function toggleMark(state: State, place: number): State {
  const marks = state.current?.marks ?? [];
  const others = marks.filter((each) => each !== place);
  return setCurrent(state, { marks: marks.includes(place) ? others : [...marks, place] });
}

export const confirmMarks: Action = (state) => {
  const { game, marks: positions = [] } = state.current ?? {};
  return game?.pending
    ? enqueue(state, { type: "answer", letter: game.pending, positions })
    : state;
};

export const togglePause: Action = (state) =>
  setCurrent(state, { isPaused: !state.current?.isPaused });
export const stepOnce: Action = (state) => step(setCurrent(state, { isPaused: true }));

/** These dialogs wait for the moves before them. If those are stuck, they would open too late. */
function afterMoves(type: "words" | "share"): Action {
  return (state) => (state.queue.failure === null ? enqueue(state, { type }) : retry(state));
}

export const listWords = afterMoves("words");
export const share = afterMoves("share");

export function showDialog(state: State, dialog: Dialog | null): State {
  const notice = state.notice?.type === "notLoaded" ? null : state.notice;
  return { ...state, dialog, notice };
}

export const showQrCode: Action = (state) => {
  const lesson = state.current?.lesson;
  return lesson ? showDialog(state, { name: "qrCode", lesson }) : state;
};

export const playAgain: Action = (state) => open(state, { from: "play-again" });

/** Goes on from a finished game: to a list's next word, or to another game like this one. */
export const goOn: Action = (state) => {
  const { game, lesson } = state.current ?? {};
  if (!game || game.status === "playing" || isOpening(state)) return state;
  if (lesson) {
    const next = afterWord(lesson, game);
    return isLastWord(lesson)
      ? showDialog(state, { name: "summary", lesson: next })
      : open(state, { from: "lesson", lesson: next });
  }
  if (game.guesser === "human" && !game.byHand) return playAgain(state);
  const forComputer = game.hangman === "human" ? "computer" : "watch";
  const roles = game.guesser === "human" ? "friend" : forComputer;
  return showDialog(state, { name: "newGame", roles });
};

/** A game that the server has just started. */
export interface NewGame {
  readonly game: GameReply;
  /** What "Play again" should repeat, if this is a game that it can. */
  readonly options: GameOptions | null;
  readonly isRevenge: boolean;
}

export function begin(state: State, { game, options, isRevenge }: NewGame): State {
  return opened({ ...state, lastOptions: options ?? state.lastOptions }, game, null, isRevenge);
}

/** Begins the game that the New game form asked for. A word typed for a friend is then shared. */
export function beginFromForm(state: State, started: NewGame): State {
  const { hangman, guesser, byHand } = started.game;
  const next = begin({ ...state, dialog: null, queue: EMPTY_QUEUE }, started);
  return hangman === "human" && guesser === "human" && !byHand ? share(next) : next;
}

export function chooseSettings(state: State, chosen: Partial<Settings>): State {
  return { ...state, settings: { ...state.settings, ...chosen }, chosen };
}

export const toggleLargeType: Action = (state) =>
  chooseSettings(state, { largeType: !state.settings.largeType });

export function editDraft(state: State, fields: Partial<Draft>): State {
  return { ...state, draft: { ...state.draft, ...fields } };
}
