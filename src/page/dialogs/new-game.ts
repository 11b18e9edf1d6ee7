import type { GameReply } from "../../api/replies.ts";
import type { GameOptions } from "../../api/requests.ts";
import { CLASSIC } from "../../engine/play/levels.ts";
import { MAX_CLUE_LENGTH } from "../../engine/rules/limits.ts";
import { isRefusal } from "../api.ts";
import { dialogs } from "../dialogs.ts";
import { button, el } from "../dom.ts";
import { session } from "../session.ts";
import { saveSettings, settings } from "../settings.ts";
import { requestGame } from "../starting.ts";
import { alertLine, closeDialog, complain, showDialog } from "./dialog.ts";
import {
  checkbox,
  choices,
  field,
  form,
  lettersInput,
  type Options,
  submitButton,
} from "./form.ts";
import { loadOffer } from "./offer.ts";
import { RulesForm, type Seating } from "./rules-form.ts";

export type Roles = "me" | "computer" | "friend" | "watch";

const ROLES: Options<Roles> = [
  ["me", "I guess"],
  ["computer", "The computer guesses mine"],
  ["friend", "A friend guesses mine"],
  ["watch", "Computer against itself"],
];

const WAYS: Options<"typed" | "secret"> = [
  ["typed", "Type it"],
  ["secret", "Keep it secret"],
];

export async function open(firstRoles: Roles = "me"): Promise<void> {
  const rules = new RulesForm(await loadOffer(), settings.options);
  let roles = firstRoles;
  let way: Seating["word"] = "typed";

  const word = lettersInput({ class: "masked" });
  const clue = el("input", { type: "text", maxlength: MAX_CLUE_LENGTH, autocomplete: "off" });
  const mask = checkbox("Hide it as I type", true, (isOn) => word.classList.toggle("masked", isOn));
  const typing = el("div", {}, field("Your word or phrase", word), mask);
  const clueField = field("Clue (optional)", clue);
  const ways = choices("Your word", WAYS, "typed", (chosen) => {
    way = chosen;
    refresh();
  });
  const ownWord = el("div", { class: "stack" }, ways, typing, clueField);
  const alert = alertLine();
  const anyway = button("Use it anyway", () => start({ anyWord: true }), { hidden: true });
  const classic = button("Classic rules", () => start(CLASSIC));

  const hasOwnWord = (): boolean => roles === "computer" || roles === "friend";

  function refresh(): void {
    const computerGuesses = roles === "computer" || roles === "watch";
    rules.seat({ word: hasOwnWord() ? way : "computer", computerGuesses });
    ownWord.hidden = !hasOwnWord();
    typing.hidden = way !== "typed";
    word.required = hasOwnWord() && way === "typed";
    clueField.hidden = roles !== "friend";
    classic.hidden = roles !== "me";
    clearAlert();
  }

  function clearAlert(): void {
    alert.textContent = "";
    anyway.hidden = true;
  }

  async function start(extra: GameOptions = {}): Promise<void> {
    const options = {
      ...rules.options,
      word: word.required ? word.value : undefined,
      clue: (roles === "friend" && clue.value) || undefined,
      // No dictionary has phrases, so there is nothing to warn of.
      anyWord: word.required && /\S\s+\S/.test(word.value),
      ...extra,
    };
    try {
      const game = await requestGame(options);
      if (dialog.open) begin(game);
    } catch (error) {
      complain(alert, error);
      if (!isRefusal(error) || error.code !== "unknown-word") return;
      // The rest of the message is for scripts.
      alert.textContent = error.message.replace(/ Set "anyWord".*/, "");
      anyway.hidden = false;
      anyway.focus();
    }
  }

  function begin(game: GameReply): void {
    if (roles === "me") saveSettings({ options: rules.options });
    closeDialog();
    session.open(async () => game);
    if (roles === "friend" && !game.byHand) dialogs.share(game, game);
  }

  word.addEventListener("input", clearAlert);
  const roleChoices = choices("Who guesses", ROLES, roles, (chosen) => {
    roles = chosen;
    refresh();
  });
  refresh();
  const dialog = showDialog(
    "New game",
    form(
      start,
      roleChoices,
      ownWord,
      alert,
      anyway,
      rules.element,
      el("div", { class: "row way-on" }, submitButton("Play"), classic),
    ),
    el(
      "div",
      { class: "row ruled" },
      button("List for a class", dialogs.classList),
      button("Solve any board", dialogs.solve),
    ),
  );
}
