import type { GameReply } from "../../api/replies.ts";
import { gameLink } from "../address.ts";
import { dialogs } from "../dialogs.ts";
import { button, el } from "../dom.ts";
import { countedLeft, outcome } from "../narration.ts";
import { wasHelped } from "../records.ts";
import { gameId } from "../session.ts";
import { voice } from "../settings.ts";
import { aside, showDialog } from "./dialog.ts";
import { linkButton } from "./send-link.ts";

/** Says how it went, and nothing of the word or the letters. */
function invitation(game: GameReply): string {
  const name = game.date ? `${voice().name} daily ${game.date}` : voice().name;
  if (game.status === "playing") {
    return `${name}: ${game.hangman === "human" ? "can you guess this word?" : "can you beat this game?"}`;
  }
  const who = game.guesser === "human" ? "I" : "the computer";
  const help = wasHelped(gameId()) ? ", with help" : "";
  const marks = game.guesses
    .slice(game.given)
    .map(({ positions }) => (positions.length > 0 ? "🟩" : "✖️"));
  return `${name}: ${who} ${outcome(game)}${help}.\n${marks.join("")}`.trim();
}

export function open(game: GameReply, start: GameReply): void {
  const isOver = game.status !== "playing";
  const isChallenge = game.token === start.token && game.hangman === "human" && !game.byHand;
  const fromStart = linkButton(
    isChallenge
      ? "Send the challenge"
      : isOver
        ? "Share my result"
        : "Send this game from its start",
    isChallenge
      ? "The word is sealed in the link. Or close this, and pass the screen over."
      : game.byHand
        ? "A blank board of the same length."
        : "The same game from its start: the same guesses get the same answers. No spoilers.",
    { url: gameLink(start), text: invitation(game) },
    true,
  );
  const fromHere = linkButton(
    "Send this position",
    isOver
      ? `The finished board${game.word === null ? "" : ", word and all"}.`
      : "A friend can go on from here.",
    {
      url: gameLink(game),
      text: isOver ? "" : `${voice().name}: ${countedLeft(game)}. Your move.`,
    },
  );
  const ownWord = el(
    "div",
    { class: "stack tight" },
    button("Send a word of your own", () => dialogs.newGame("friend")),
    aside("Challenge a friend with any word, name or phrase."),
  );
  showDialog("Share", fromStart, game.token !== start.token && fromHere, !isChallenge && ownWord);
}
