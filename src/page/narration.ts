/** Everything that the board says in words. */

import type { GameReply, Hint } from "../api/replies.ts";
import { BLANK } from "../engine/rules/board.ts";
import { capitalised, counted, countedLives } from "../text/voice.ts";
import { lesson } from "./lesson.ts";
import { settings, voice } from "./settings.ts";

export const countedMisses = (count: number): string => counted(count, "miss", "misses");

/** Under the classic rules a life is a guess, hit or miss. */
export function countedLeft({ livesLeft, charge }: GameReply): string {
  return `${charge === "guess" ? counted(livesLeft, "guess", "guesses") : countedLives(livesLeft)} left`;
}

export function longDate(date: string): string {
  return new Date(date).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
}

export function tagline(game: GameReply): string {
  if (lesson) {
    const { list, results } = lesson;
    const name = list.title === null ? "A player’s list" : `${list.title} (a player’s list)`;
    return `${name} · word\u00a0${results.length + 1}\u00a0of\u00a0${list.total}`;
  }
  if (game.date)
    return `Daily puzzle, ${longDate(game.date)}${game.par === null ? "" : ` · par ${game.par}`}`;
  if (game.byHand) return "A player keeps this word secret.";
  if (game.hangman === "human") return "A player chose this word.";
  if (game.hangman === "fair") return `At this level ${voice().foe} plays fair.`;
  return voice().tagline;
}

/** The dictionary has nothing to say about a phrase, and would give a class its word. */
export function showsCount({
  pattern,
  alphabet,
  hangman,
  guesser,
  candidates,
}: GameReply): boolean {
  const isOneWord = [...pattern].every((place) => place === BLANK || alphabet.includes(place));
  const isBesideThePoint = hangman === "human" && guesser === "human" && candidates === 0;
  return settings.showCount && isOneWord && !isBesideThePoint && !lesson;
}

/** How a finished game went, without the word: "escaped with 2 lives left". */
export function outcome(game: GameReply): string {
  if (game.status === "won") return `${voice().won} with ${countedLeft(game)}`;
  return game.resigned ? "gave up" : voice().lost;
}

export function message(game: GameReply): string {
  if (game.status !== "playing") return ending(game);
  const isComputers = game.guesser !== "human";
  const stumped = isComputers && game.candidates === 0 ? " This isn’t a word it knows." : "";
  if (game.pending !== null) {
    return `${isComputers ? "The computer guesses" : "The guess is"} ${game.pending}.${stumped}`;
  }
  const last = game.guesses.length > game.given ? game.guesses.at(-1) : undefined;
  if (!last) return isComputers ? `The computer is thinking…${stumped}` : opening(game);
  const { letter, positions } = last;
  if (isComputers)
    return `The computer tries ${letter}: ${positions.length > 0 ? "yes" : "no"}.${stumped}`;
  const reply =
    positions.length === 0
      ? `No ${letter}.`
      : positions.length === 1
        ? `Yes, one ${letter}.`
        : `Yes, ${letter} in ${positions.length} places.`;
  const isCornered = game.candidates === 1 && game.hangman !== "human" && showsCount(game);
  return isCornered ? `${reply} Cornered: only one word fits.` : reply;
}

function opening(game: GameReply): string {
  const isLetters = [...game.pattern].every((place) => place === BLANK);
  if (game.given > 0) return "You have just enough lives. Choose well.";
  return isLetters ? `${game.pattern.length} letters. Guess one.` : "Guess a letter.";
}

function ending(game: GameReply): string {
  if (lesson) return game.status === "won" ? "Got it!" : `It was ${game.spelling}.`;
  const who = game.guesser !== "human" ? "the computer" : game.byHand ? "the guesser" : "you";
  const result = `${capitalised(who)} ${outcome(game)}`;
  if (game.status === "won") return `${result}!`;
  return game.spelling === null ? `${result}.` : `${result}. It was ${game.spelling}.`;
}

export function describeHint({ letter, par }: Hint, game: GameReply): string {
  if (par === null || game.charge === "guess") return `Try ${letter}.`;
  if (par === 0) return `Try ${letter}. You needn’t miss again.`;
  return `Try ${letter}. Best play needs at most ${countedMisses(par)} from here.`;
}

export function spelledOut(pattern: string): string {
  const names: Record<string, string> = { [BLANK]: "blank", " ": "space" };
  return Array.from(pattern, (place) => names[place] ?? place).join(", ");
}

/** For a screen reader: the result, the pattern and the lives left. */
export function announcement(game: GameReply): string {
  if (game.status === "won") return `${message(game)} The word is ${game.spelling}.`;
  if (game.status === "lost") return message(game);
  const count = showsCount(game) ? ` ${counted(game.candidates, "word fits", "words fit")}.` : "";
  return `${message(game)} ${spelledOut(game.pattern)}. ${countedLeft(game)}.${count}`;
}

export function describeDrawing({ status, lives, livesLeft }: GameReply): string {
  const [free, caught, waiting] =
    settings.theme === "gallows"
      ? [
          "The convict walks free.",
          "The gallows is finished, and the convict dangles by one ankle, unimpressed.",
          "A convict watches a gallows go up.",
        ]
      : [
          "The snowman hops away in fresh snow.",
          "Spring has come, and the snowman has melted.",
          "A snowman watches spring arrive.",
        ];
  if (status === "won") return free;
  return livesLeft === 0 ? caught : `${waiting} ${lives - livesLeft} of ${lives} parts are drawn.`;
}
