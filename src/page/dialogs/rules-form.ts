/** The level's slider, and the fields that override what it sets. */

import type { Level } from "../../api/replies.ts";
import type { GameOptions } from "../../api/requests.ts";
import { CLASSIC, DEFAULT_LEVEL } from "../../engine/play/levels.ts";
import { MAX_LIVES, MAX_WORD_LENGTH, MIN_WORD_LENGTH } from "../../engine/rules/limits.ts";
import { GUESSERS, type GuesserName, HANGMEN } from "../../engine/rules/names.ts";
import { capitalised, counted, countedLives } from "../../text/voice.ts";
import { el } from "../dom.ts";
import { voice } from "../settings.ts";
import { field, type Options, setOptions } from "./form.ts";
import { dictionaryOptions, findDictionary, type Offer } from "./offer.ts";

/** Who sits where, and how a person's word is given. */
export interface Seating {
  readonly word: "computer" | "typed" | "secret";
  readonly computerGuesses: boolean;
}

const BY_LEVEL = ["", "Set by the level"] as const;

const HANGMAN_TRAITS = {
  fair: "picks a word and keeps it",
  tricky: "says no whenever it can",
  greedy: "keeps the most words",
  sly: "cheats anew in every game",
  perfect: "never gives a miss away",
  inventor: "makes a word up",
};
const GUESSER_TRAITS = {
  novice: "knows no words",
  frequency: "counts letters",
  perfect: "never exceeds par",
};
const GUESSER_BY_LEVEL = ["novice", "novice", "frequency", "frequency", "perfect"] as const;

const traitOptions = (traits: Record<string, string>): Options => [
  BY_LEVEL,
  ...Object.entries(traits).map(
    ([name, trait]) => [name, `${capitalised(name)}: ${trait}`] as const,
  ),
];

export class RulesForm {
  readonly element: HTMLElement;
  readonly #offer: Offer;
  #seating: Seating = { word: "computer", computerGuesses: false };

  readonly #level = el("input", { type: "range", min: 1, "aria-describedby": "level-note" });
  readonly #levelName = el("span");
  readonly #levelNote = el("p", { id: "level-note", class: "aside" });
  readonly #length = el("select");
  readonly #dictionary = el("select");
  readonly #hangman = el("select");
  readonly #guesser = el("select");
  readonly #charge = el("select");
  readonly #lives = el("input", {
    type: "number",
    min: 1,
    max: MAX_LIVES,
    placeholder: "By level",
  });

  constructor(offer: Offer, saved: GameOptions) {
    this.#offer = offer;
    this.#level.max = `${offer.levels.length}`;
    this.#level.value = `${saved.level ?? DEFAULT_LEVEL}`;
    this.#lives.value = `${saved.lives ?? ""}`;
    setOptions(this.#dictionary, [BY_LEVEL, ...dictionaryOptions(offer)], saved.dictionary);
    setOptions(this.#hangman, traitOptions(HANGMAN_TRAITS), saved.hangman);
    setOptions(this.#guesser, traitOptions(GUESSER_TRAITS));
    setOptions(
      this.#charge,
      [
        ["miss", "Each miss"],
        ["guess", "Each guess"],
      ],
      saved.charge,
    );
    setOptions(this.#length, this.#lengthOptions(), `${saved.length ?? ""}`);

    const hasOverrides = Boolean(saved.lives ?? saved.dictionary ?? saved.hangman);
    const overrides = el(
      "div",
      { class: "stack" },
      field("Dictionary", this.#dictionary),
      field(capitalised(voice().foe), this.#hangman),
      field("The computer’s guessing", this.#guesser),
      el(
        "div",
        { class: "pair" },
        field("Lives", this.#lives),
        field("Costs a life", this.#charge),
      ),
    );
    this.element = el(
      "div",
      { class: "stack", oninput: () => this.#refresh() },
      el("div", {}, el("label", { class: "field" }, this.#levelName, this.#level), this.#levelNote),
      field("Word length", this.#length),
      el("details", { open: hasOverrides }, el("summary", {}, "More options"), overrides),
    );
    // A level is a fresh start: overrides left from before would hide what it does.
    this.#level.addEventListener("input", () => {
      for (const control of [this.#lives, this.#hangman, this.#guesser]) control.value = "";
      this.#charge.value = "miss";
    });
  }

  seat(seating: Seating): void {
    this.#seating = seating;
    this.#refresh();
  }

  get options(): GameOptions {
    const { word, computerGuesses } = this.#seating;
    const guesser: GuesserName = computerGuesses ? this.#chosenGuesser() : "human";
    return {
      level: this.#chosenLevel().level,
      dictionary: this.#dictionary.value || undefined,
      length: (word !== "typed" && Number(this.#length.value)) || undefined,
      hangman: word === "computer" ? HANGMEN.find((name) => name === this.#hangman.value) : "human",
      guesser,
      lives: Number(this.#lives.value) || undefined,
      charge: this.#charge.value === "guess" ? "guess" : "miss",
    };
  }

  #chosenLevel(): Level {
    return this.#offer.levels[Number(this.#level.value) - 1];
  }

  #chosenGuesser(): keyof typeof GUESSER_TRAITS {
    const chosen = GUESSERS.find((name) => name === this.#guesser.value);
    return chosen && chosen !== "human" ? chosen : GUESSER_BY_LEVEL[this.#chosenLevel().level - 1];
  }

  #lengthOptions(): Options {
    if (this.#seating.word === "secret") {
      const count = MAX_WORD_LENGTH - MIN_WORD_LENGTH + 1;
      const lengths = Array.from({ length: count }, (_, at) => MIN_WORD_LENGTH + at);
      return [
        ["", "Choose…"],
        ...lengths.map((length) => [`${length}`, `${length} letters`] as const),
      ];
    }
    const { shortest, longest, dictionary } = this.#chosenLevel();
    const { lengths } = findDictionary(this.#offer, this.#dictionary.value || dictionary);
    return [
      ["", `Any from ${shortest} to ${longest}`],
      ...lengths.map(
        ({ length, words }) =>
          [`${length}`, `${length} letters (${counted(words, "word")})`] as const,
      ),
    ];
  }

  #describe(): string {
    const { word, computerGuesses } = this.#seating;
    const level = this.#chosenLevel();
    const { hangman = level.hangman, lives: chosenLives, charge } = this.options;
    const lives = chosenLives ?? (charge === "guess" ? CLASSIC.lives : level.lives);
    const { name, words } = findDictionary(this.#offer, this.#dictionary.value || level.dictionary);
    return [
      word === "computer" &&
        hangman !== "human" &&
        `${capitalised(voice().foe)} ${HANGMAN_TRAITS[hangman]}.`,
      computerGuesses && `The guesser ${GUESSER_TRAITS[this.#chosenGuesser()]}.`,
      lives === null
        ? "Just enough lives for flawless play."
        : charge === "guess"
          ? `${counted(lives, "guess", "guesses")}, hits included.`
          : `${countedLives(lives)}.`,
      `${name} dictionary, ${counted(words, "word")}.`,
    ]
      .filter(Boolean)
      .join(" ");
  }

  #refresh(): void {
    const { word, computerGuesses } = this.#seating;
    const { level, name } = this.#chosenLevel();
    this.#levelName.textContent =
      word === "computer" ? `Level ${level}: ${name}` : `Level ${level}`;
    this.#levelNote.textContent = this.#describe();
    setOptions(this.#length, this.#lengthOptions()).required = word === "secret";
    showField(this.#length, word !== "typed");
    showField(this.#hangman, word === "computer");
    showField(this.#guesser, computerGuesses);
  }
}

function showField(control: HTMLElement, isShown: boolean): void {
  control.closest("label")?.toggleAttribute("hidden", !isShown);
}
