/**
 * All that the page and link previews say, in English. Each entry is a whole sentence or label.
 * The meters, and the example and credits of Help, may have *bold* and [links](/path).
 * Nothing that the snowman says may contain "hang", not even "change".
 */
import type { Wordings } from "../api/errors.ts";
import type { GameReply } from "../api/replies.ts";
import { MAX_ALPHABET, MAX_CLUE_LENGTH, MAX_LIST_WORDS } from "../engine/rules/limits.ts";
import type { ComputerGuesser, ComputerHangman, Theme } from "../engine/rules/names.ts";
import { quote } from "../engine/rules/refusal.ts";
import { byTheme } from "./language.ts";

/** Under the classic rules a life is a guess, hit or miss. */
type Left = Pick<GameReply, "livesLeft" | "charge">;
type LevelNames = [string, string, string, string, string];

// Grouped by hand, because the first use of Intl costs a fresh Worker milliseconds.
const figure = (count: number): string => `${count}`.replace(/\B(?=(\d{3})+$)/g, ",");

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

const lives = (count: number): string => counted(count, "life", "lives");
const guesses = (count: number): string => counted(count, "guess", "guesses");
const misses = (count: number): string => counted(count, "miss", "misses");
const entries = (count: number): string => counted(count, "entry", "entries");
const words = (count: number): string => counted(count, "word");
const wordsFit = (count: number): string => counted(count, "word fits", "words fit");
const left = ({ livesLeft, charge }: Left): string =>
  (charge === "guess" ? guesses : lives)(livesLeft);
const longDate = (date: string): string =>
  new Date(date).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });

const NAMES = { gallows: "Twisted Hangman", snowman: "Twisted Snowman" };
const TAGLINES = {
  gallows: "This hangman cheats, but never lies.",
  snowman: "The sun cheats, but never lies.",
};

/** The first screen. The page's first load has only this part of the file. */
export function board(theme: Theme) {
  const themed = byTheme(theme);
  return {
    tag: "en",
    name: NAMES[theme],
    /** By the id of the element that each names. */
    labels: {
      menu: "Menu",
      newGame: "New game",
      daily: "Daily puzzle",
      statistics: "Statistics",
      help: "How to play",
      settings: "Settings",
      keys: "Letters",
      result: "Result",
    },
    tagline: {
      cheats: TAGLINES[theme],
      fair: themed("At this level the hangman plays fair.", "At this level the sun plays fair."),
      secret: "A player keeps this word secret.",
      typed: "A player chose this word.",
      daily: (date: string, par: number | null) =>
        par === null
          ? `Daily puzzle, ${longDate(date)}`
          : `Daily puzzle, ${longDate(date)} · par ${par}`,
      list: (title: string | null, number: number, total: number) =>
        title === null
          ? `A player’s list · word\u00a0${number}\u00a0of\u00a0${total}`
          : `${title} (a player’s list) · word\u00a0${number}\u00a0of\u00a0${total}`,
    },
    clue: "Clue:",
    used: "Used:",
    livesMeter: ({ livesLeft: count, charge }: Left) =>
      charge === "guess"
        ? `*${count}* ${count === 1 ? "guess" : "guesses"} left`
        : `*${count}* ${count === 1 ? "life" : "lives"} left`,
    wordsMeter: (count: number) => (count === 1 ? "*1* word fits" : `*${figure(count)}* words fit`),

    firstGuess: (length: number) => `${counted(length, "letter")}. Guess one.`,
    firstGuessOfPhrase: "Guess a letter.",
    firstGuessOfDaily: "You have just enough lives. Choose well.",
    miss: (letter: string) => `No ${letter}.`,
    hit: (letter: string, places: number) =>
      places === 1 ? `Yes, one ${letter}.` : `Yes, ${letter} in ${places} places.`,
    cornered: "Cornered: only one word fits.",
    personAsks: (letter: string) => `The guess is ${letter}.`,
    computerAsks: (letter: string) => `The computer guesses ${letter}.`,
    computerThinks: "The computer is thinking…",
    computerHit: (letter: string) => `The computer tries ${letter}: yes.`,
    computerMiss: (letter: string) => `The computer tries ${letter}: no.`,
    computerStumped: "This isn’t a word it knows.",

    repeat: (letter: string) => `You’ve tried ${letter} already.`,
    hint: (letter: string) => `Try ${letter}.`,
    stillToMiss: (par: number) =>
      par === 0 ? "You needn’t miss again." : `Best play needs at most ${misses(par)} from here.`,
    noWordFits: "No word in the dictionary fits.",
    confirmGivingUp: "Press again to give up and see the word.",
    notLoaded: "That didn’t load. Try again, or reload the page.",

    won: themed(
      {
        you: (end: Left) => `You escaped with ${left(end)} left!`,
        guesser: (end: Left) => `The guesser escaped with ${left(end)} left!`,
        computer: (end: Left) => `The computer escaped with ${left(end)} left!`,
      },
      {
        you: (end) => `You stayed frosty with ${left(end)} left!`,
        guesser: (end) => `The guesser stayed frosty with ${left(end)} left!`,
        computer: (end) => `The computer stayed frosty with ${left(end)} left!`,
      },
    ),
    lost: {
      you: themed("You got caught.", "You melted."),
      guesser: themed("The guesser got caught.", "The guesser melted."),
      computer: themed("The computer got caught.", "The computer melted."),
    },
    gaveUp: {
      you: "You gave up.",
      guesser: "The guesser gave up.",
      computer: "The computer gave up.",
    },
    wonInLesson: "Got it!",
    itWas: (word: string) => `It was ${word}.`,
    trail: themed("The hangman’s trail:", "The sun’s trail:"),
    noWordFitted: "No word in the dictionary fits those answers. If one was a slip, undo it.",
    confession: "I confess: I made that word up.",
    revenge: (word: string | null) =>
      word === null
        ? "I confess: I made that up. You beat me with a word I didn’t know, so now we’re even."
        : `I confess: I made that up. You beat me with ${word}, a word I didn’t know, so now we’re even.`,

    scoring: {
      ask: (letter: string) => `Tap each blank where ${letter} stands.`,
      askSoon: "Tap each blank where its guess stands.",
      thinking: "Thinking…",
      none: (letter: string) => `There’s no ${letter}`,
      all: (letter: string) => `That’s every ${letter}`,
      place: (letter: string, number: number) => `${letter} in place ${number}`,
    },
    buttons: {
      undo: "Undo",
      hint: "Hint",
      words: "Words",
      share: "Share",
      giveUp: "Give up",
      really: "Really?",
      pause: "Pause",
      resume: "Resume",
      step: "Step",
      reveal: "Reveal",
      largeType: "Large type",
      smallType: "Small type",
      qrCode: "QR code",
      playAgain: "Play again",
      review: "Review",
      nextWord: "Next word",
      summary: "See the summary",
      retry: "Retry",
      startAfresh: "Start a new game",
    },

    /** For screen readers. */
    spoken: {
      blank: "blank",
      space: "space",
      word: (places: string) => `The word: ${places}`,
      wordIs: (word: string) => `The word is ${word}.`,
      left: (now: Left) => `${left(now)} left.`,
      wordsFit: (count: number) => `${wordsFit(count)}.`,
      hit: (letter: string) => `${letter}, in the word`,
      miss: (letter: string) => `${letter}, not in the word`,
      free: themed("The convict walks free.", "The snowman hops away in fresh snow."),
      caught: themed(
        "The gallows is finished, and the convict dangles by one ankle, unimpressed.",
        "Spring has come, and the snowman has melted.",
      ),
      waiting: themed("A convict watches a gallows go up.", "A snowman watches spring arrive."),
      drawn: (parts: number, all: number) => `${parts} of ${all} parts are drawn.`,
    },

    damagedLink: "This link got tangled",
    noGame: "There’s no game here",
    offline: "Can’t reach the server.",
    strangeReply: (status: number) =>
      `The server’s reply (status ${status}) did not come from the game.`,
    refused: "The game can’t do that. Reload the page if it happens again.",
    errors: {
      "invalid-token": () =>
        "It may have been cut short on its way here, or it is too old for this site. Ask for it again, or start afresh.",
      "bad-date": ({ value }) =>
        `${quote(value)} is not a date from 1970 on. Write it as YYYY-MM-DD.`,
      "future-date": ({ value }) => `${value} has not begun anywhere on earth. Come back then.`,
      "not-found": () => "This site has no daily puzzle for that day.",
      misconfigured: () => "This site isn’t set up yet. Its owner must set the secret TOKEN_KEYS.",
      internal: () => "The server failed. Your game is safe.",
    } satisfies Wordings,
  };
}

export function dialogs(theme: Theme) {
  const themed = byTheme(theme);
  const levels: LevelNames = ["Gentle", "Honest", "Sly", "Ruthless", "Perfect"];
  return {
    close: "Close",
    tryAgain: "Try again.",
    figure,
    levels,
    dictionary: "Dictionary",
    dictionaryOption: (name: string, size: number) => `${name} (${words(size)})`,
    lives: "Lives",
    drawing: "Drawing",
    themes: { gallows: "Gallows", snowman: "Snowman" } satisfies Record<Theme, string>,
    wordsFit,
    lookingIsFree: "Looking costs no life.",

    newGame: {
      whoGuesses: "Who guesses",
      roles: {
        me: "I guess",
        computer: "The computer guesses mine",
        friend: "A friend guesses mine",
        watch: "Computer against itself",
      },
      yourWord: "Your word",
      ways: { typed: "Type it", secret: "Keep it secret" },
      word: "Your word or phrase",
      mask: "Hide it as I type",
      clue: "Clue (optional)",
      play: "Play",
      classic: "Classic rules",
      anyway: "Use it anyway",
    },
    rules: {
      level: (level: number) => `Level ${level}`,
      namedLevel: (level: number) => `Level ${level}: ${levels[level - 1]}`,
      more: "More options",
      setByLevel: "Set by the level",
      livesByLevel: "By level",
      length: "Word length",
      chooseLength: "Choose…",
      anyLength: (from: number, to: number) =>
        from === to ? counted(from, "letter") : `Any from ${from} to ${to}`,
      letters: (length: number) => counted(length, "letter"),
      listed: (length: number, size: number) => `${counted(length, "letter")} (${words(size)})`,
      charge: "Costs a life",
      charges: { miss: "Each miss", guess: "Each guess" },
      hangman: themed("The hangman", "The sun"),
      hangmen: {
        fair: "Fair: picks a word and keeps it",
        tricky: "Tricky: says no whenever it can",
        greedy: "Greedy: keeps the most words",
        sly: "Sly: cheats anew in every game",
        perfect: "Perfect: never gives a miss away",
        inventor: "Inventor: makes a word up",
      } satisfies Record<ComputerHangman, string>,
      aboutHangman: {
        fair: themed(
          "The hangman picks a word and keeps it.",
          "The sun picks a word and keeps it.",
        ),
        tricky: themed("The hangman says no whenever it can.", "The sun says no whenever it can."),
        greedy: themed("The hangman keeps the most words.", "The sun keeps the most words."),
        sly: themed("The hangman cheats anew in every game.", "The sun cheats anew in every game."),
        perfect: themed("The hangman never gives a miss away.", "The sun never gives a miss away."),
        inventor: themed("The hangman makes a word up.", "The sun makes a word up."),
      } satisfies Record<ComputerHangman, string>,
      guesser: "The computer’s guessing",
      guessers: {
        novice: "Novice: knows no words",
        frequency: "Frequency: counts letters",
        perfect: "Perfect: never exceeds par",
      } satisfies Record<ComputerGuesser, string>,
      aboutGuesser: {
        novice: "The guesser knows no words.",
        frequency: "The guesser counts letters.",
        perfect: "The guesser never exceeds par.",
      } satisfies Record<ComputerGuesser, string>,
      aboutLives: (count: number) => `${lives(count)}.`,
      aboutGuesses: (count: number) => `${guesses(count)}, hits included.`,
      aboutLivesAtPar: "Just enough lives for flawless play.",
      aboutDictionary: (name: string, size: number) => `${name} dictionary, ${words(size)}.`,
    },

    daily: {
      about: themed(
        "One board a day, the same for everyone. It is half played, the hangman is at its best, and you have just enough lives. It can always be won, but the obvious letter is often wrong.",
        "One board a day, the same for everyone. It is half played, the sun is at its best, and you have just enough lives. It can always be won, but the obvious letter is often wrong.",
      ),
      play: (date: string) => `Play ${longDate(date)}`,
      see: (date: string) => `See ${longDate(date)}`,
      streakRule: "The streak counts puzzles won on their own day, without help.",
      earlier: "An earlier day",
      playEarlier: "Play that day",
    },
    statistics: {
      played: "Played",
      won: "Won",
      percent: (share: number) => `${Math.round(100 * share)}%`,
      streak: "Streak",
      bestStreak: "Best streak",
      level: "Level",
      otherRules: "Other rules",
      withHelp: "With help",
      helpRule: "Games with a hint, the list of words or undo count only under “With help”.",
      export: "Export",
      import: "Import",
      imported: (added: number, all: number) =>
        `Added ${counted(added, "game")} of ${all}. None counts twice.`,
      badFile:
        "That isn’t a file made by Export, or it is damaged. Your statistics are as they were.",
    },
    help: {
      basics: "Guess the word one letter at a time. Each miss costs a life.",
      twist: "The twist",
      noWordYet: themed("The hangman hasn’t picked a word.", "The sun hasn’t picked a word."),
      startsWith: (size: number | null) =>
        size === null
          ? "It starts with every word in the dictionary, and answers each guess to suit itself."
          : `It starts with all ${words(size)} in the dictionary, and answers each guess to suit itself.`,
      example:
        "Say the board shows *_ILL* and you guess *B*. “No,” it says, and slips over to FILL. It never lies: there is always a word that fits every answer it has given.",
      winning: "How to win",
      advice:
        "Corner it. Choose letters that cut down the words that fit, until it has nowhere left to go. Par is the fewest misses that flawless play can guarantee.",
      keys: "Keys",
      shortcuts: {
        letter: { key: "A–Z", does: "guess" },
        words: { key: "~", does: "list the words that fit" },
        hint: { key: "?", does: "hint" },
        undo: { key: "Backspace", does: "undo" },
        again: { key: "Enter", does: "play again" },
        largeType: { key: "+", does: "large type" },
      },
      credits:
        "Words from SCOWL and the Dale–Chall list, meanings from Princeton’s WordNet ([licences](/licences.txt)). Writing a bot? [Here is the API](/reference).",
    },
    settings: {
      aboutSnowman: "The snowman suits classrooms, and travels with the links you send.",
      colours: "Colours",
      schemes: { system: "System", light: "Light", dark: "Dark" },
      showCount: "Show how many words fit",
      largeType: "Large type, for a projector",
    },

    share: {
      name: (date: string | null) =>
        date === null ? NAMES[theme] : `${NAMES[theme]} daily ${date}`,
      canYouGuess: (name: string) => `${name}: can you guess this word?`,
      canYouBeat: (name: string) => `${name}: can you beat this game?`,
      yourMove: (now: Left) => `${NAMES[theme]}: ${left(now)} left. Your move.`,
      won: {
        me: (name: string, end: Left) =>
          themed(
            `${name}: I escaped with ${left(end)} left.`,
            `${name}: I stayed frosty with ${left(end)} left.`,
          ),
        computer: (name: string, end: Left) =>
          themed(
            `${name}: the computer escaped with ${left(end)} left.`,
            `${name}: the computer stayed frosty with ${left(end)} left.`,
          ),
      },
      lost: {
        me: (name: string) => themed(`${name}: I got caught.`, `${name}: I melted.`),
        computer: (name: string) =>
          themed(`${name}: the computer got caught.`, `${name}: the computer melted.`),
      },
      gaveUp: {
        me: (name: string) => `${name}: I gave up.`,
        computer: (name: string) => `${name}: the computer gave up.`,
      },
      withHelp: "With help.",
      sendChallenge: "Send the challenge",
      aboutChallenge: "The word is sealed in the link. Or close this, and pass the screen over.",
      sendResult: "Share my result",
      sendStart: "Send this game from its start",
      aboutStart:
        "The same game from its start: the same guesses get the same answers. No spoilers.",
      aboutBlankStart: "A blank board of the same length.",
      sendPosition: "Send this position",
      aboutPosition: "A friend can go on from here.",
      aboutEnd: "The finished board.",
      aboutEndWithWord: "The finished board, word and all.",
      sendOwnWord: "Send a word of your own",
      aboutOwnWord: "Challenge a friend with any word, name or phrase.",
      sendLink: "Send the link",
      copied: "Copied. Paste it anywhere.",
      copyByHand: "Copy this yourself:",
      textToCopy: "Text to copy",
    },
    review: {
      working: "Analysing…",
      legend:
        "Words left after each guess; hollow bars are misses. Open a guess to see the answers on offer.",
      chart: (counts: readonly number[]) => `Words left after each move: ${counts.join(", ")}`,
      shortFigure: (count: number) =>
        count < 1000 ? `${count}` : `${+(count / 1000).toFixed(count < 10_000 ? 1 : 0)}k`,
      hit: "hit",
      miss: "miss",
      verdicts: { best: "Best", mistake: "Cost a miss", lucky: "Lucky", unknown: "" },
      comments: {
        best: () => "No letter was better.",
        mistake: (best: string) => `This provably cost a miss. ${best} was best.`,
        lucky: (best: string) => `This could have cost a miss. ${best} was best.`,
        unknown: (best: string, letter: string) =>
          best === letter
            ? "The solver’s choice too."
            : `The solver would try ${best}, but nothing is proven against ${letter}.`,
      },
      columns: { answer: "Possible answer", words: "Words", example: "Such as" },
      no: (letter: string) => `No ${letter}`,
      others: (count: number) => `And ${counted(count, "smaller family", "smaller families")}.`,
      made: {
        you: (count: number) => `You made ${misses(count)}.`,
        computer: (count: number) => `The computer made ${misses(count)}.`,
      },
      madeInVain: {
        you: (count: number) => `You made ${misses(count)} without finishing.`,
        computer: (count: number) => `The computer made ${misses(count)} without finishing.`,
      },
      par: (par: number) => `Par is ${par}.`,
    },
    solve: {
      title: "Solve any board",
      about: "Stuck in a game somewhere else? Write _ or a full stop for each blank.",
      pattern: "Pattern",
      misses: "Letters missed",
      submit: "Find the best letter",
      guess: (letter: string) => `Guess ${letter}.`,
      proven: (par: number) => `Proven best: from here you need at most ${misses(par)}.`,
      unproven: "A good letter, though not proven the best.",
      noWordFits: "No word in this dictionary fits, so this goes by the language’s habits.",
      fit: (count: number, shown: number) =>
        count > shown
          ? `${words(count)} fit; the first ${shown} are below.`
          : `${wordsFit(count)}.`,
    },

    list: {
      menu: "List for a class",
      title: "A list for a class",
      words: `Up to ${MAX_LIST_WORDS} words or phrases, with clues if you like`,
      example: "volcano - a mountain that erupts\nglacier\nsolar system",
      chooseFile: "Choose a file, or drop one here",
      wholeLines: "Each line is one phrase, with no clue",
      listTitle: "Title (optional)",
      extraKeys: "Extra keys (optional)",
      extraKeysExample: "Ñ, or Ä Ö Ü",
      submit: "Make the link",
      empty: "Paste some words first.",
      fileTooLarge: `That file is over 1 MB. A link holds ${MAX_LIST_WORDS} words, so save just those.`,
      readingFile: "Reading the file…",
      fileUnreadable: "That file could not be read. Check the connection, or paste its words.",
      western: "Read it as Western European",
      read: (count: number) => `Read ${entries(count)}`,
      readAndCut: (count: number) => `Read ${entries(count)}, using ${MAX_LIST_WORDS}`,
      word: "Word",
      clue: "Clue",
      tooMany: (excess: number) =>
        `A link holds ${MAX_LIST_WORDS} words. Cut ${figure(excess)}, or:`,
      useFirst: `Use the first ${MAX_LIST_WORDS}`,
      useRandom: "Pick at random",
      checkEntry: (number: number, word: string) => `Check word ${number}, “${word}”.`,
      made: "Your link",
      aboutLink: (total: number) =>
        `${words(total)}, sealed in the link. Nothing is stored here, so keep it somewhere safe.`,
      link: "The link",
      playNow: "Play it now",
      back: "Back to the list",
      qrTitle: "Play this list",
      qrCode: "QR code of the link",
      aboutQr: "Everyone starts afresh, in an order of their own.",
      tooLongForQr: "This link is too long for a QR code. Send it instead, or split the list.",
    },
    summary: {
      untitled: "That’s the list",
      score: (won: number, total: number) => `You guessed ${won} of ${words(total)}.`,
      unseenWord: (number: number) => `Word ${number}`,
      guessed: "✓ Guessed",
      missed: "✗ Missed",
      again: "Play the list again",
    },

    /** What the forms can be refused for. */
    errors: {
      "too-long": ({ field = "", max, excess }) =>
        field.endsWith("clue")
          ? `The clue is too long by ${excess}: the limit is ${max} characters.`
          : `That is too long by ${excess}: the limit is ${max} characters.`,
      "bad-character": ({ field = "", value }) =>
        field.endsWith("clue") || field === "title"
          ? "A clue or a title cannot hold control characters. Use plain text."
          : `A word cannot hold ${quote(value)}. Use letters, digits and punctuation.`,
      "nothing-to-guess": ({ field }) =>
        field === "pattern"
          ? "Nothing is left to guess. Write _ for a blank."
          : "There is nothing to guess. Use at least one letter.",
      "mixed-scripts": ({ value }) =>
        `${quote(value)} cannot be guessed. Keep to one of Latin, Greek and Cyrillic.`,
      "not-a-letter": ({ value, alphabet }) =>
        `${quote(value)} is not one of ${alphabet}. Write _ for a blank.`,
      "shown-and-missed": ({ value }) =>
        `${value} is both shown and missed, which no word allows. Take it out of one.`,
      "pattern-length": ({ min, max }) => `A pattern has ${min} to ${max} places, such as __Y__.`,
      "no-letter-left": () => "Every letter is used, yet a blank is left. Check the misses.",
      "no-such-length": () => "No word of that length is left to play. Choose another length.",
      "not-in-dictionary": ({ dictionary }) => `That word is not in the ${dictionary} dictionary.`,
      "longer-than-dictionary": ({ dictionary, max }) =>
        `That word is too long for the ${dictionary} dictionary, whose longest words have ${max} letters.`,
      "too-many-letters": ({ max, excess }) =>
        `The list needs ${max + excess} letters, and the limit is ${max}. Keep to one script, and declare fewer letters.`,
      "link-too-long": ({ excess, entries: last }) =>
        `This list is too long for a link. Cut ${excess} characters from its words and clues, or its last ${entries(last)}.`,
      "too-large": () => "This list is too long for a link. Shorten it, or split it.",
    } satisfies Wordings,
  };
}

/** What a chat app shows for a link, and what the page says before its script runs. */
export function previews(theme: Theme) {
  return {
    name: NAMES[theme],
    tagline: TAGLINES[theme],
    noScript: "This game needs JavaScript.",
    picture: "An ink drawing beside a word's blanks",
    invitation: "Guess the word",
    status: {
      playing: (livesLeft: number) => `${lives(livesLeft)} left`,
      won: (livesLeft: number) => `Won with ${lives(livesLeft)} left`,
      lost: () => "Lost",
    },
    cheats: `${TAGLINES[theme]} Can you corner it?`,
    fair: "Can you guess the word?",
    typed: "A player chose this word. Can you guess it?",
    daily: (date: string) => `The daily puzzle of ${date}. ${TAGLINES[theme]}`,
    untitledList: "A word list",
    list: (total: number) => `${words(total)} to guess, from a player's own list.`,
  };
}

/** What the reader of word lists says. The directives that it names are not translated. */
export const reader = {
  encoding: (name: string) => `Encoding: ${name}.`,
  guessedEncoding: (name: string, accents: string) =>
    `Encoding: probably ${name}. If any of ${quote(accents)} looks wrong, save the file as UTF-8, or begin the file with a line such as "# encoding: windows-1252" or "# encoding: cp852".`,
  oneEntryALine: "Layout: one entry a line.",
  separated: (separator: string) =>
    `Layout: the separator is "${separator}". To keep each line whole, add the line "# separator: none".`,
  json: "Layout: JSON.",
  jsonWrapper: (key: string) => `The entries are those under ${quote(key)}.`,
  jsonArrays: 'The entries are those in the arrays. For the keys, add the line "# column: 1".',
  spellChecker: "Layout: a spell-checker's list. Only the stems were read.",
  markers: "Numbers and bullets in front of the entries were left out.",
  joined: (line: string) => `${quote(line)} was taken for a clue to the line above.`,
  strayQuotes: "Some quotes do not enclose a cell, so all were read as text. Check the entries.",
  skipped: (line: string) =>
    `Skipped ${quote(line)} as a title or header. If it is an entry, add the line "# header: no".`,
  mayBeHeading: (line: string) =>
    `${quote(line)} was kept. If it is a heading, add the line "# header: yes".`,
  mayBeRemark: (line: string) =>
    `${quote(line)} was kept. If it is no entry, put "# " in front of its line.`,
  mayBeWords: (line: string) =>
    `Lines such as ${quote(line)} were taken for phrases. If they are separate words, add the line "# separator: space".`,
  everyCell: "Every cell was taken as an entry.",
  wordColumn: (column: number, other: number) =>
    `Words are from column ${column}. If that is wrong, add a line such as "# column: ${other}" or "# column: all".`,
  clueColumn: (column: number) => `Clues are from column ${column}.`,
  clueHoldsWord: (word: string) => `The clue for ${quote(word)} gives the word away.`,

  kept: (count: number) => `Kept ${entries(count)}.`,
  setAside: (count: number, examples: string) => ({
    repeat: `Set aside ${figure(count)} already in the list: ${examples}`,
    phrase: `Set aside ${figure(count)} of more than one word: ${examples}`,
    punctuation: `Set aside ${figure(count)} with punctuation: ${examples}`,
    digits: `Set aside ${figure(count)} with digits: ${examples}`,
    "too-short": `Set aside ${figure(count)} too short: ${examples}`,
    "too-long": `Set aside ${figure(count)} too long: ${examples}`,
    "other-alphabet": `Set aside ${figure(count)} with letters from another alphabet: ${examples}`,
    unplayable: `Set aside ${figure(count)} with a character that cannot be shown: ${examples}`,
    garbled: `Set aside ${figure(count)} garbled by markup or a wrong encoding: ${examples}`,
    "no-word": `Set aside ${figure(count)} with no word to guess: ${examples}`,
    heading: `Set aside ${figure(count)} taken for a heading or a remark: ${examples}`,
    "bad-clue": `Set aside ${counted(count, "clue")} over ${MAX_CLUE_LENGTH} characters or not plain text (the words stay): ${examples}`,
  }),

  empty: "The list is empty. Write one word a line.",
  nothingPlayable: "The list has no word that can be played. Write one word a line.",
  tooLarge: (megabytes: number) =>
    `The list is over the limit of ${megabytes} MB. Split or shorten it.`,
  tooManyEntries: (limit: number) =>
    `The list is over the limit of ${entries(limit)}. Split or shorten it.`,
  binary:
    "This is not plain text but binary data, such as a spreadsheet, a document or a PDF. Save the words as plain text or CSV in UTF-8.",
  markup:
    "This is not plain text but HTML, XML or RTF. Save the words as plain text or CSV in UTF-8.",
  unknownEncoding: (name: string) =>
    `${quote(name)} is not a known encoding. Name one such as windows-1251, or save the list as UTF-8.`,
  badJson:
    "The list begins as JSON but is not valid JSON, or nests too deeply. Look for a missing bracket, quote or comma, or write one word a line.",
  directivesDisagree: (name: string) =>
    `Two "# ${name}:" lines disagree. Keep one: it holds for the whole list.`,
  badTier: (value: string) => `"# tier:" takes a number from 1 to 9, not ${quote(value)}.`,
  badHeader: (value: string) => `"# header:" takes yes or no, not ${quote(value)}.`,
  badSeparator: (value: string) =>
    `${quote(value)} is no separator. Use tab, bar, semicolon, comma, dash, colon, equals, brackets, space or none.`,
  badLetter: (value: string) =>
    `${quote(value)} is no letter. Declare letters like this: "# letters: Ä Ö Ü".`,
  noSuchColumn: (value: string, columns: number) =>
    `There is no column ${quote(value)}. The list has ${counted(columns, "column")}. If it should have more, add a line such as "# separator: comma".`,
  whichColumn: (first: number, firstCell: string, second: number, secondCell: string) =>
    `The words could be in column ${first}, such as ${quote(firstCell)}, or in column ${second}, such as ${quote(secondCell)}. To choose, add the line "# column: ${first}" or another number; "# column: all" takes every cell, and "# separator: none" keeps each line whole.`,
  clueOrTopic: (line: string) =>
    `${quote(line)} could be a word and its clue, or a topic and its words. For the first, add the line "# column: 1"; for the second, "# column: all".`,
  tooManyLetters: (letters: string) =>
    `The words use ${letters.length} letters, and the limit is ${MAX_ALPHABET}: ${quote(letters)}. Declare fewer with "# letters:", or remove the words with the rarest.`,
};
