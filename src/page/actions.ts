/** What a player can do. Buttons and keys both come here. */
import type { GameReply } from "../api/replies.ts";
import { lessonLink } from "./address.ts";
import { api } from "./api.ts";
import { setPaused } from "./autoplay.ts";
import { dialogs } from "./dialogs.ts";
import { dealNextWord, including, isLastWord, lesson, returnToPreviousWord } from "./lesson.ts";
import { describeHint } from "./narration.ts";
import { markHelped } from "./records.ts";
import { gameId, session } from "./session.ts";
import { saveSettings, settings } from "./settings.ts";
import { startUsualGame } from "./starting.ts";

export const isPersonsGuess = (game: GameReply): boolean =>
  game.turn === "guesser" && game.guesser === "human";

export function guess(letter: string): void {
  if (session.pressed.includes(letter)) return;
  session.request((game) => {
    if (!isPersonsGuess(game)) return null;
    if (!game.used.includes(letter)) return api.guess(game.token, letter);
    session.say(`You’ve tried ${letter} already.`);
    return null;
  }, letter);
}

export function answer(letter: string, positions: readonly number[]): void {
  // A second tap must not answer the next guess too.
  session.request((game) => (game.pending === letter ? api.answer(game.token, positions) : null));
}

export function canUndo(game: GameReply): boolean {
  const hasMove =
    game.guesses.length > game.given || (game.pending !== null && game.guesser === "human");
  // Once the computer's word is shown, there is nothing left to guess.
  if (game.status !== "playing" && !game.byHand && !lesson) return false;
  return hasMove || game.resigned;
}

export function undo(): void {
  session.request((game) => {
    if (!canUndo(game)) {
      returnToPreviousWord();
      return null;
    }
    markHelped(gameId());
    if (game.guesser !== "human" && !game.byHand) setPaused(true);
    return api.undo(game.token);
  });
}

export function hint(): void {
  session.request(async (game) => {
    if (!isPersonsGuess(game) || lesson) return null;
    const advice = await api.hint(game.token);
    if (session.game !== game) return null;
    markHelped(gameId());
    session.say(describeHint(advice, game));
    return null;
  });
}

/** Opens a dialog once the moves before it are made. If they are stuck, it would open too late. */
function afterMoves(open: (game: GameReply) => void): void {
  if (session.trouble !== null) session.retry();
  else {
    session.request((game) => {
      open(game);
      return null;
    });
  }
}

export function listWords(): void {
  afterMoves((game) => {
    if (lesson) return;
    if (game.candidates === 0) return session.say("No word in the dictionary fits.");
    if (game.status === "playing") markHelped(gameId());
    dialogs.words(game);
  });
}

export function resign(): void {
  session.request((game) => (game.status === "playing" ? api.resign(game.token) : null));
}

export function share(): void {
  afterMoves((game) => session.start && dialogs.share(game, session.start));
}

/** Goes on from a finished game: to a list's next word, or to another game like this one. */
export function goOn(): void {
  const { game } = session;
  if (!game || game.status === "playing" || session.isOpening) return;
  if (lesson && isLastWord(lesson)) dialogs.summary(including(game, lesson));
  else if (lesson) dealNextWord(game, lesson);
  else if (game.guesser !== "human")
    dialogs.newGame(game.hangman === "human" ? "computer" : "watch");
  else if (game.byHand) dialogs.newGame("friend");
  else startUsualGame();
}

export function toggleLargeType(): void {
  saveSettings({ largeType: !settings.largeType });
}

export function showQrCode(): void {
  if (lesson) dialogs.qr(lessonLink(lesson));
}
