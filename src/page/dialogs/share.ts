import type { GameReply } from "../../api/replies.ts";
import { button } from "../dom.ts";
import { wasHelped } from "../saved/records.ts";
import { showDialog } from "../state/actions.ts";
import { gameAddress } from "../state/address.ts";
import { gameId } from "../state/state.ts";
import { sentences } from "../views/narration.ts";
import type { Content, Context } from "./context.ts";
import { aside, tight } from "./parts.ts";
import { linkButton } from "./send-link.ts";

/** Says how it went, and nothing of the word or the letters. */
function invitation(context: Context, game: GameReply, start: GameReply): string {
  const say = context.say.share;
  const name = say.name(game.date);
  if (game.status === "playing")
    return (game.hangman === "human" ? say.canYouGuess : say.canYouBeat)(name);
  const ending = game.status === "won" ? say.won : game.resigned ? say.gaveUp : say.lost;
  const result = ending[game.guesser === "human" ? "me" : "computer"](name, game);
  const help = wasHelped(context.saved, gameId(start)) && say.withHelp;
  const marks = game.guesses.map(({ positions }) => (positions.length > 0 ? "🟩" : "✖️"));
  return `${sentences(result, help)}\n${marks.slice(game.given).join("")}`.trim();
}

export function share(context: Context, game: GameReply, start: GameReply): Content {
  const { store, board } = context;
  const say = context.say.share;
  const urlOf = (position: GameReply): string =>
    location.origin + gameAddress(position, store.state.settings.theme);
  const isOver = game.status !== "playing";
  const isAtStart = game.token === start.token;
  const isChallenge = isAtStart && game.hangman === "human" && !game.byHand;
  const fromStart = linkButton(say, {
    label: isChallenge ? say.sendChallenge : isOver ? say.sendResult : say.sendStart,
    about: isChallenge ? say.aboutChallenge : game.byHand ? say.aboutBlankStart : say.aboutStart,
    url: urlOf(start),
    text: invitation(context, game, start),
    isPrimary: true,
  });
  const aboutEnd = game.word === null ? say.aboutEnd : say.aboutEndWithWord;
  const fromHere = linkButton(say, {
    label: say.sendPosition,
    about: isOver ? aboutEnd : say.aboutPosition,
    url: urlOf(game),
    text: isOver ? "" : say.yourMove(game),
  });
  const compose = (): void => store.apply(showDialog, { name: "newGame", roles: "friend" });
  const ownWord = tight(button(say.sendOwnWord, compose), aside(say.aboutOwnWord));
  const body = [fromStart, !isAtStart && fromHere, !isChallenge && ownWord];
  return { title: board.buttons.share, body };
}
