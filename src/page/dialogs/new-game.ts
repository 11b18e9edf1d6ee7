import { ApiError } from "../../api/client.ts";
import type { GameOptions } from "../../api/requests.ts";
import { MAX_CLUE_LENGTH } from "../../engine/rules/limits.ts";
import { button, el, fill } from "../dom.ts";
import { startGame } from "../effects/opening.ts";
import { begin, chooseSettings, showDialog } from "../state/actions.ts";
import type { Roles } from "../state/state.ts";
import { type Content, type Context, complain, loadSite } from "./context.ts";
import { checkbox, choices, field, form, lettersInput, submitButton } from "./form.ts";
import { alertLine, stack } from "./parts.ts";
import { rulesForm } from "./rules-form.ts";

export async function newGame(context: Context, firstRoles: Roles): Promise<Content> {
  const { store, board, isOpen } = context;
  const say = context.say.newGame;
  const site = await loadSite(context);
  const rules = rulesForm(site, store.state.settings.options, context.say);
  let roles = firstRoles;
  let way: "typed" | "secret" = "typed";

  const word = lettersInput({ class: "masked" });
  const clue = el("input", { type: "text", maxlength: MAX_CLUE_LENGTH, autocomplete: "off" });
  const mask = checkbox(say.mask, true, (isOn) => word.classList.toggle("masked", isOn));
  const typing = el("div", {}, field(say.word, word), mask);
  const clueField = field(say.clue, clue);
  const ways = choices(say.yourWord, say.ways, way, (chosen) => {
    way = chosen;
    refresh();
  });
  const roleChoices = choices(say.whoGuesses, say.roles, roles, (chosen) => {
    roles = chosen;
    refresh();
  });
  const ownWord = stack(ways, typing, clueField);
  const alert = alertLine();
  const anyway = button(say.anyway, () => start({ anyWord: true }), { hidden: true });
  const classic = button(say.classic, () => start(site.classic));

  function refresh(): void {
    const hasOwnWord = roles === "computer" || roles === "friend";
    const computerGuesses = roles === "computer" || roles === "watch";
    rules.seat({ word: hasOwnWord ? way : "computer", computerGuesses });
    ownWord.hidden = !hasOwnWord;
    typing.hidden = way !== "typed";
    word.required = hasOwnWord && way === "typed";
    clueField.hidden = roles !== "friend";
    classic.hidden = roles !== "me";
    clearAlert();
  }

  function clearAlert(): void {
    fill(alert);
    anyway.hidden = true;
  }

  async function start(extra: GameOptions = {}): Promise<void> {
    try {
      const started = await startGame(context, {
        ...rules.options(),
        word: word.required ? word.value : undefined,
        clue: (roles === "friend" && clue.value) || undefined,
        // No dictionary has phrases, so there is nothing to warn of.
        anyWord: word.required && /\S\s+\S/.test(word.value),
        ...extra,
      });
      if (!isOpen()) return;
      if (roles === "me") store.apply(chooseSettings, { options: rules.options() });
      store.apply(begin, started);
    } catch (error) {
      complain(context, alert, error);
      anyway.hidden = !(error instanceof ApiError && error.code === "unknown-word");
      anyway.focus();
    }
  }

  word.oninput = clearAlert;
  refresh();
  const play = el("div", { class: "row way-on" }, submitButton(say.play), classic);
  const others = el(
    "div",
    { class: "row ruled" },
    button(context.say.list.menu, () => store.apply(showDialog, { name: "classList" })),
    button(context.say.solve.title, () => store.apply(showDialog, { name: "solve" })),
  );
  const fields = form(start, roleChoices, ownWord, alert, anyway, rules.element, play);
  return { title: board.labels.newGame, body: [fields, others] };
}
