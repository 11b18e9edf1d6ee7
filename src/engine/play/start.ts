import { type Dictionary, dictionaryKey, type LengthInfo } from "../lexicon/catalogue.ts";
import { type Dictionaries, findLength, requireLength } from "../lexicon/dictionaries.ts";
import { findWord } from "../lexicon/lexicon.ts";
import { hangmen } from "../players/by-name.ts";
import { BLANK, boardOf } from "../rules/board.ts";
import { MAX_WORD_LENGTH, MIN_WORD_LENGTH } from "../rules/limits.ts";
import type { GuesserName, HangmanName } from "../rules/names.ts";
import { readClue, readPhrase } from "../rules/phrase.ts";
import { pickWeighted, randomFrom } from "../rules/random.ts";
import { Refusal } from "../rules/refusal.ts";
import { type Charge, newRound } from "../rules/round.ts";
import { type Game, situationOf } from "./game.ts";
import { CLASSIC_LIVES, DEFAULT_LEVEL, LEVELS, type Level, LIVES_WITHOUT_PAR } from "./levels.ts";

/** Every field is optional: the level fills in what is left out. */
export interface GameOptions {
  readonly level?: number;
  readonly dictionary?: string;
  readonly length?: number;
  readonly hangman?: HangmanName;
  readonly guesser?: GuesserName;
  readonly lives?: number;
  readonly charge?: Charge;
  readonly word?: string;
  readonly anyWord?: boolean;
  readonly clue?: string;
  readonly seed?: string;
}

/** The word that the hangman starts with. */
interface Opening {
  readonly word: string;
  readonly alphabet: string;
  readonly spelling: string | null;
}

/** Starts a game from options that are each valid alone. The caller turns `seed` into `salt`. */
export async function startGame(
  options: GameOptions,
  dictionaries: Dictionaries,
  salt: number,
): Promise<Game> {
  const level = LEVELS[(options.level ?? DEFAULT_LEVEL) - 1];
  const hangman = options.hangman ?? (options.word === undefined ? level.hangman : "human");
  const contradiction = findContradiction(options, hangman);
  if (contradiction) throw new Refusal("invalid-request", contradiction);
  const clue = readClue(options.clue ?? "");
  const dictionary = dictionaries.require(options.dictionary ?? dictionaryFor(level, dictionaries));

  const { word, alphabet, spelling } =
    options.word === undefined
      ? await hiddenWord(hangman, options.length ?? drawLength(dictionary, level, salt))
      : await typedWord(options.word);
  const charge = options.charge ?? "miss";
  const lives = options.lives ?? livesFor(level, charge, findLength(dictionary, word.length));
  return {
    round: newRound({ alphabet, word, lives, charge }),
    hangman,
    guesser: options.guesser ?? "human",
    level: level.level,
    dictionaryKey: dictionaryKey(dictionary.id),
    salt,
    spelling,
    clue,
    daily: null,
  };

  async function hiddenWord(name: HangmanName, length: number): Promise<Opening> {
    const { alphabet } = dictionary;
    if (name === "human") return { word: secretWord(length), alphabet, spelling: null };
    requireLength(dictionary, length);
    const blank = boardOf(BLANK.repeat(length), "", alphabet);
    const situation = situationOf(blank, await dictionaries.vocabulary(dictionary, length));
    return { word: hangmen[name].open(situation, salt), alphabet, spelling: null };
  }

  async function typedWord(text: string): Promise<Opening> {
    const phrase = readPhrase(text, dictionary.alphabet);
    const { length } = phrase.word;
    if (options.length !== undefined && options.length !== length) {
      const detail = `"length" is ${options.length}, but "word" has ${length}. Leave "length" out.`;
      throw new Refusal("invalid-request", detail);
    }
    if (!options.anyWord) await requireListed(phrase.word, dictionary, dictionaries);
    return phrase;
  }
}

function findContradiction(options: GameOptions, hangman: HangmanName): string | null {
  const hasWord = options.word !== undefined;
  if (hasWord && hangman !== "human") {
    return `"word" makes you the hangman, so "hangman" cannot be "${hangman}". Leave one out.`;
  }
  if (hasWord && options.seed !== undefined) {
    return `"seed" cannot go with "word": whoever knew the seed could test words. Leave it out.`;
  }
  if (options.anyWord && !hasWord) return `"anyWord" needs a "word". Give one, or leave it out.`;
  if (options.clue !== undefined && hangman !== "human") {
    return `Only a human hangman can give a "clue". Add a "word", or leave it out.`;
  }
  return null;
}

function dictionaryFor(level: Level, dictionaries: Dictionaries): string {
  const { defaultId } = dictionaries.catalogue;
  // An operator's own default wins over the level's choice among the shipped lists.
  const applies =
    defaultId === "standard" && level.dictionary && dictionaries.find(level.dictionary);
  return applies ? applies.id : defaultId;
}

/** Lengths with fewer words than this are drawn less often, so a small list repeats less. */
const PLENTY_OF_WORDS = 200;

function drawLength({ lengths }: Dictionary, level: Level, salt: number): number {
  const distance = ({ length }: LengthInfo): number =>
    Math.max(0, level.shortest - length, length - level.longest);
  const least = Math.min(...lengths.map(distance));
  const nearest = lengths.filter((each) => distance(each) === least);
  const weigh = ({ words }: LengthInfo): number => Math.min(words, PLENTY_OF_WORDS);
  return pickWeighted(nearest, weigh, randomFrom(salt, "length")).length;
}

function livesFor(level: Level, charge: Charge, length: LengthInfo | undefined): number {
  if (charge === "guess") return CLASSIC_LIVES;
  const par = length?.par ?? null;
  return level.lives ?? (par === null ? LIVES_WITHOUT_PAR : par + 1);
}

function secretWord(length: number): string {
  if (length >= MIN_WORD_LENGTH && length <= MAX_WORD_LENGTH) return BLANK.repeat(length);
  const detail = `A secret word has ${MIN_WORD_LENGTH} to ${MAX_WORD_LENGTH} letters, not ${length}.`;
  throw new Refusal("no-such-length", detail);
}

async function requireListed(
  word: string,
  dictionary: Dictionary,
  dictionaries: Dictionaries,
): Promise<void> {
  const { lexicon } = await dictionaries.vocabulary(dictionary, word.length);
  if (findWord(lexicon, word) >= 0) return;
  const longest = Math.max(...dictionary.lengths.map(({ length }) => length));
  const reason =
    word.length > longest
      ? `is too long for the ${dictionary.name} dictionary, whose longest words have ${longest} letters`
      : `is not in the ${dictionary.name} dictionary`;
  throw new Refusal("unknown-word", `That word ${reason}. Set "anyWord" to use it anyway.`);
}
