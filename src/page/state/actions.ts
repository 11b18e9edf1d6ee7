/** What a player can do, each as a step from one state to the next. Buttons and keys share them. */
import { afterWord, isLastWord } from "./lesson.ts";
import * as queue from "./queue.ts";
import { type Dialog, NO_DIALOG, type Settings, type State, setCurrent } from "./state.ts";

export type Action = (state: State) => State;

export function guess(state: State, letter: string): State {
  return queue.isPressed(state, letter) ? state : queue.enqueue(state, { type: "guess", letter });
}

export const undo: Action = (state) => queue.enqueue(state, { type: "undo" });
export const hint: Action = (state) => queue.enqueue(state, { type: "hint" });
export const resign: Action = (state) => queue.enqueue(state, { type: "resign" });
export const step: Action = (state) => queue.enqueue(state, { type: "step" });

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
  const letter = state.current?.game.pending;
  if (!letter) return state;
  return queue.enqueue(state, { type: "answer", letter, positions: state.current.marks });
};

export const togglePause: Action = (state) =>
  setCurrent(state, { isPaused: !state.current?.isPaused });
export const stepOnce: Action = (state) => step(setCurrent(state, { isPaused: true }));

/** These dialogs wait for the moves before them. If those are stuck, they would open too late. */
function afterMoves(type: "words" | "share"): Action {
  return (state) =>
    state.queue.failure === null ? queue.enqueue(state, { type }) : queue.retry(state);
}

export const listWords = afterMoves("words");
export const share = afterMoves("share");

export function showDialog(state: State, loadingDialog: Dialog): State {
  return { ...state, loadingDialog };
}

export const showQrCode: Action = (state) => {
  const lesson = state.current?.lesson;
  return lesson ? showDialog(state, { name: "qrCode", lesson }) : state;
};

export const playAgain: Action = (state) => queue.open(state, { from: "play-again" });

/** Goes on from a finished game: to a list's next word, or to another game like this one. */
export const goOn: Action = (state) => {
  const { game, lesson } = state.current ?? {};
  if (!game || game.status === "playing" || queue.isOpening(state)) return state;
  if (lesson) {
    const next = afterWord(lesson, game);
    return isLastWord(lesson)
      ? showDialog(state, { name: "summary", lesson: next })
      : queue.open(state, { from: "lesson", lesson: next });
  }
  if (game.guesser === "human" && !game.byHand) return playAgain(state);
  const forComputer = game.hangman === "human" ? "computer" : "watch";
  const roles = game.guesser === "human" ? "friend" : forComputer;
  return showDialog(state, { name: "newGame", roles });
};

/** Shows the game that the New game form asked for. A word typed for a friend is then shared. */
export function begin(state: State, opened: queue.Opened): State {
  const { hangman, guesser, byHand } = opened.game;
  const next = queue.showGame({ ...state, ...NO_DIALOG, queue: queue.EMPTY_QUEUE }, opened);
  return hangman === "human" && guesser === "human" && !byHand ? share(next) : next;
}

export function chooseSettings(state: State, chosen: Partial<Settings>): State {
  return { ...state, settings: { ...state.settings, ...chosen }, chosen };
}

export const toggleLargeType: Action = (state) =>
  chooseSettings(state, { largeType: !state.settings.largeType });
