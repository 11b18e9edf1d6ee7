/** Schemas for what the API sends. Each compiles only if it says just what its TypeScript type does. */
import * as v from "valibot";
import type * as Api from "../../src/api/types.ts";
import type { Hint } from "../../src/engine/analysis/hint.ts";
import type { Level } from "../../src/engine/play/levels.ts";
import { GUESSERS, HANGMEN, THEMES } from "../../src/engine/rules/names.ts";
import { CHARGES } from "../../src/engine/rules/round.ts";
import { PROBLEMS } from "../../src/worker/replies.ts";

type Frozen<T> = { readonly [K in keyof T]: Frozen<T[K]> };

/** `matching<T>()(schema)` is a type error unless each of the two fits the other. */
function matching<T>() {
  return <S extends v.GenericSchema<unknown, T>>(
    schema: S & ([T] extends [Frozen<v.InferOutput<S>>] ? unknown : "narrower than its type"),
  ): S => schema;
}

const say = <S extends v.GenericSchema>(schema: S, description: string) =>
  v.pipe(schema, v.description(description));

const integer = v.pipe(v.number(), v.integer());
const count = (description: string) => say(integer, description);
const text = (description: string) => say(v.string(), description);
const flag = (description: string) => say(v.boolean(), description);
const countOrNull = (description: string) => say(v.nullable(integer), description);
const textOrNull = (description: string) => say(v.nullable(v.string()), description);

const letter = text("The letter guessed.");
const positions = say(v.array(integer), "Where it stands, counted from 0. Empty for a miss.");
const alphabet = text("The letters that can be guessed.");
const words = say(v.array(v.string()), "One page of the words that fit, sorted.");
const par = countOrNull("The fewest misses that a guesser can guarantee. Null unless proven.");

const game = v.object({
  token: text("The whole game, sealed. Send it with the next move."),
  url: text("The page, opened on this position."),
  status: say(v.picklist(["playing", "won", "lost"]), "From the guesser's side."),
  turn: say(v.nullable(v.picklist(["guesser", "hangman"])), "Who moves next. Null at the end."),
  pending: textOrNull("The guess that waits for a person's answer."),
  pattern: text("What is shown, with `_` for each hidden letter."),
  guesses: say(v.array(v.object({ letter, positions })), "In order of play."),
  used: text("The letters guessed, in alphabetical order."),
  misses: count("How many guesses missed."),
  lives: count("The lives at the start."),
  livesLeft: count("The lives that remain."),
  charge: say(v.picklist(CHARGES), "What costs a life."),
  candidates: count("How many of the dictionary's words fit the board."),
  word: textOrNull("At the end, a word that fits every answer, unless a person keeps it secret."),
  spelling: textOrNull("`word` with its accents."),
  definition: textOrNull("What `word` means, where that is known."),
  dictionary: text("The dictionary's id."),
  hangman: say(v.picklist(HANGMEN), "Who holds the word."),
  guesser: say(v.picklist(GUESSERS), "Who guesses."),
  level: count("The level that filled in the options."),
  alphabet,
  clue: textOrNull("A person's clue. Show it as text, never as markup."),
  byHand: flag("Whether a person keeps the word secret and answers each guess."),
  resigned: flag("Whether the guesser gave up."),
  par,
  date: textOrNull("The date, if this is a daily puzzle."),
  given: count("How many of `guesses` came with the puzzle."),
});

const hint = v.object({
  letter: text("The letter to guess."),
  candidates: game.entries.candidates,
  par: countOrNull("The misses still to come under best play. Null unless `exact`."),
  exact: flag("Whether the letter is proven best."),
});

const trailStop = v.object({
  word: text("A word that the hangman held."),
  leftAt: textOrNull("The guess that drove it off this word. Null for the last."),
});

const family = v.object({
  pattern: text("What this answer would have shown."),
  miss: flag("Whether this answer is a miss."),
  size: count("How many words it would have left."),
  example: text("One of them."),
  taken: flag("Whether the hangman gave this answer."),
});

const reviewedMove = v.object({
  index: count("Its place in the game's `guesses`."),
  letter,
  positions,
  wordsBefore: count("How many words fitted before it."),
  wordsAfter: count("How many fitted after it."),
  families: say(v.array(family), "The largest answers on offer, and the one that was given."),
  otherFamilies: count("How many smaller answers are left out."),
  bestLetter: text("Proven best if `par` is known or the verdict is `best`; else a good guess."),
  par: countOrNull("The misses still to come before this move, if proven."),
  verdict: say(
    v.picklist(["best", "mistake", "lucky", "unknown"]),
    "A letter proven worse than the best is a `mistake` if it missed, and `lucky` if it hit.",
  ),
  cost: count("1 for a mistake, and otherwise 0."),
});

const dictionary = v.object({
  id: text("What a request calls it."),
  name: text("What people call it."),
  default: flag("Whether it is the site's default."),
  revision: text("Changes whenever the words do."),
  alphabet,
  words: count("How many words it has."),
  lengths: say(
    v.array(v.object({ length: count("In letters."), words: count("How many have it."), par })),
    "Shortest first.",
  ),
});

const level = v.object({
  level: count("What a request calls it."),
  name: text("What people call it."),
  hangman: game.entries.hangman,
  shortest: count("The least length that is drawn."),
  longest: count("The greatest length that is drawn."),
  lives: countOrNull("Null means par + 1."),
  dictionary: textOrNull("Null means the default."),
});

export const replies = {
  Game: matching<Api.GameReply>()(game),
  Words: matching<Api.WordsReply>()(v.object({ total: game.entries.candidates, words })),
  Hint: matching<Hint>()(hint),
  Solution: matching<Api.SolveReply>()(v.object({ ...hint.entries, words })),
  Trail: matching<Api.TrailReply>()(
    v.object({ trail: say(v.array(trailStop), "In order. Empty if a person scored by hand.") }),
  ),
  Review: matching<Api.ReviewReply>()(
    v.object({
      moves: say(v.array(reviewedMove), "As many as one request has time for."),
      next: countOrNull("The `from` of the next page. Null after the last."),
      misses: game.entries.misses,
      par,
    }),
  ),
  Dictionaries: matching<{ dictionaries: readonly Api.DictionaryReply[] }>()(
    v.object({ dictionaries: say(v.array(dictionary), "All that this site has.") }),
  ),
  Levels: matching<{ levels: readonly Level[] }>()(
    v.object({ levels: say(v.array(level), "Easiest first.") }),
  ),
  List: matching<Api.ListReply>()(
    v.object({
      token: text("The whole list, sealed."),
      url: text("The page that plays it."),
      title: textOrNull("Its title."),
      theme: say(v.picklist(THEMES), "The drawing that goes with it."),
      lives: count("For each word."),
      alphabet,
      total: count("How many words it holds."),
    }),
  ),
  Problem: matching<Api.Problem>()(
    v.object({
      status: count("The HTTP status."),
      title: text("The kind of problem, for people."),
      detail: text("What went wrong and how to mend it. The wording may change."),
      code: say(v.picklist(Object.keys(PROBLEMS) as Api.ProblemCode[]), "For programs. Stable."),
    }),
  ),
};

export type ReplyName = keyof typeof replies;
