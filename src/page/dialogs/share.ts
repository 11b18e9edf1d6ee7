import type { GameReply } from "../../api/replies.ts";
import { button, el } from "../dom.ts";
import { wasHelped } from "../saved/records.ts";
import { showDialog } from "../state/actions.ts";
import { gameAddress } from "../state/address.ts";
import { gameId } from "../state/state.ts";
import { sentences } from "../views/narration.ts";
import { aside, type Content, type Context } from "./parts.ts";
import { linkButton } from "./send-link.ts";

/** Says how it went, and nothing of the word or the letters. */
function invitation(
  { saved, say: { share: say } }: Context,
  game: GameReply,
  start: GameReply,
): string {
  const name = say.name(game.date);
  if (game.status === "playing")
    return (game.hangman === "human" ? say.canYouGuess : say.canYouBeat)(name);
  const ending = game.status === "won" ? say.won : game.resigned ? say.gaveUp : say.lost;
  const result = ending[game.guesser === "human" ? "me" : "computer"](name, game);
  const help = wasHelped(saved, gameId({ start })) && say.withHelp;
  const marks = game.guesses
    .slice(game.given)
    .map(({ positions }) => (positions.length > 0 ? "🟩" : "✖️"));
  return `${sentences(result, help)}\n${marks.join("")}`.trim();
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
  const ownWord = el(
    "div",
    { class: "stack tight" },
    button(say.sendOwnWord, () => store.apply(showDialog, { name: "newGame", roles: "friend" })),
    aside(say.aboutOwnWord),
  );
  return {
    title: board.buttons.share,
    body: [fromStart, !isAtStart && fromHere, !isChallenge && ownWord],
  };
}
