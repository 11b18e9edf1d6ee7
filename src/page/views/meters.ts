import type { GameReply } from "../../api/replies.ts";
import { byId, el, fill, joined } from "../dom.ts";
import { showsCount } from "../narration.ts";

const DIRE_LIVES = 2;

export function showMeters(game: GameReply): void {
  const { livesLeft, candidates } = game;
  const [one, many] = game.charge === "guess" ? ["guess", "guesses"] : ["life", "lives"];
  const lives = fill(
    byId("lives"),
    el("b", {}, `${livesLeft}`),
    ` ${livesLeft === 1 ? one : many} left`,
  );
  lives.classList.toggle("dire", livesLeft <= DIRE_LIVES && game.status !== "won");

  const count = byId("count");
  count.hidden = !showsCount(game);
  if (count.hidden) fill(count);
  else
    fill(
      count,
      el("b", {}, candidates.toLocaleString("en")),
      candidates === 1 ? " word fits" : " words fit",
    );

  const letters = Array.from(game.used, (letter) =>
    el(game.pattern.includes(letter) ? "strong" : "span", {}, letter),
  );
  fill(byId("used"), letters.length > 0 && "Used: ", ...joined(letters, " "));
}
