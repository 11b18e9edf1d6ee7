/** Chooses the sentences that describe a state. It needs no DOM. */
import { type Wordings, wordingOf } from "../../api/errors.ts";
import type { GameReply } from "../../api/replies.ts";
import { BLANK, isAllLetters } from "../../engine/rules/board.ts";
import { type BoardText, whoGuesses } from "../../text/language.ts";
import type { Failure } from "../state/queue.ts";
import type { Current, Notice, State } from "../state/state.ts";

/** What every view of a game is given. */
export interface Shown extends Current {
  readonly state: State;
  readonly say: BoardText;
}

/** Whole sentences in a row, leaving out the absent ones. */
export function sentences(...all: (string | false | null)[]): string {
  return all.filter(Boolean).join(" ");
}

export function explain(failure: Failure, say: BoardText, more: Wordings = {}): string {
  if (failure === "offline") return say.offline;
  // The client gives no type to a reply that came from a proxy or a Wi-Fi login page.
  if (failure.type === "about:blank" && failure.code === "internal")
    return say.strangeReply(failure.status);
  return wordingOf(failure, { ...say.errors, ...more }) ?? say.refused;
}

export function tagline({ game, lesson, say: { tagline } }: Shown): string {
  if (lesson) return tagline.list(lesson.list.title, lesson.results.length + 1, lesson.list.total);
  if (game.date) return tagline.daily(game.date, game.par);
  if (game.hangman === "human") return game.byHand ? tagline.secret : tagline.typed;
  return game.hangman === "fair" ? tagline.fair : tagline.cheats;
}

/** The count means nothing for a phrase or an unlisted word, and would give a class its word. */
export function showsCount({ game, lesson, state }: Shown): boolean {
  const { pattern, alphabet, hangman, guesser, candidates } = game;
  const isUnlisted = hangman === "human" && guesser === "human" && candidates === 0;
  return state.settings.showCount && isAllLetters(pattern, alphabet) && !isUnlisted && !lesson;
}

export function message(shown: Shown): string {
  const { game, say, state } = shown;
  if (state.notice) return describeNotice(state.notice, shown);
  if (game.status !== "playing") return ending(shown);
  const last = game.guesses.length > game.given ? game.guesses.at(-1) : undefined;
  const hits = last?.positions.length ?? 0;
  if (game.guesser !== "human") {
    const tried = last && (hits > 0 ? say.computerHit : say.computerMiss)(last.letter);
    const move = game.pending ? say.computerAsks(game.pending) : (tried ?? say.computerThinks);
    return sentences(move, game.candidates === 0 && say.computerStumped);
  }
  if (game.pending !== null) return say.personAsks(game.pending);
  if (!last) return opening(game, say);
  const isCornered = game.candidates === 1 && game.hangman !== "human" && showsCount(shown);
  const answer = hits > 0 ? say.hit(last.letter, hits) : say.miss(last.letter);
  return sentences(answer, isCornered && say.cornered);
}

function describeNotice(notice: Notice, { game, say }: Shown): string {
  if (notice.type === "repeat") return say.repeat(notice.letter);
  if (notice.type === "refused") return explain(notice.problem, say);
  if (notice.type !== "hint") return say[notice.type];
  const { letter, par } = notice.hint;
  const isProven = par !== null && game.charge === "miss";
  return sentences(say.hint(letter), isProven && say.stillToMiss(par));
}

function opening({ pattern, given }: GameReply, say: BoardText): string {
  if (given > 0) return say.firstGuessOfDaily;
  const isAllBlank = [...pattern].every((place) => place === BLANK);
  return isAllBlank ? say.firstGuess(pattern.length) : say.firstGuessOfPhrase;
}

function ending({ game, lesson, say }: Shown): string {
  const who = whoGuesses(game);
  if (game.status === "won") return lesson ? say.wonInLesson : say.won[who](game);
  const loss = (game.resigned ? say.gaveUp : say.lost)[who];
  return sentences(!lesson && loss, game.spelling && say.itWas(game.spelling));
}

export function spelledOut(pattern: string, { spoken }: BoardText): string {
  const names: Record<string, string> = { [BLANK]: spoken.blank, " ": spoken.space };
  return Array.from(pattern, (place) => names[place] ?? place).join(", ");
}

/** For a screen reader: the result, the pattern and the lives left. */
export function announcement(shown: Shown): string {
  const { game, say, state } = shown;
  const news = message(shown);
  if (state.notice || game.status === "lost") return news;
  if (game.spelling !== null) return sentences(news, say.spoken.wordIs(game.spelling));
  const count = showsCount(shown) && say.spoken.wordsFit(game.candidates);
  return sentences(news, `${spelledOut(game.pattern, say)}.`, say.spoken.left(game), count);
}

export function describeDrawing({ game, say: { spoken } }: Shown): string {
  if (game.status === "won") return spoken.free;
  if (game.livesLeft === 0) return spoken.caught;
  return sentences(spoken.waiting, spoken.drawn(game.lives - game.livesLeft, game.lives));
}
