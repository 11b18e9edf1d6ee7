/** Every route under /api/v1. A test compares this list with the Worker's. */
import type { ProblemCode } from "../../src/api/types.ts";
import type { ReplyName } from "./replies.ts";
import * as requests from "./requests.ts";

export interface Operation {
  /** The client's method of the same name calls it. */
  readonly id: string;
  readonly route: `${"GET" | "POST"} /${string}`;
  readonly summary: string;
  readonly description: string;
  readonly query?: requests.RequestSchema;
  readonly body?: requests.RequestSchema;
  readonly example?: object;
  readonly reply: ReplyName | "lines" | "document";
  readonly creates?: true;
  /** Besides those that follow from having a token, a query or a body. */
  readonly refusals?: readonly ProblemCode[];
}

const playing: Operation[] = [
  {
    id: "start",
    route: "POST /games",
    summary: "Start a game",
    description: "Every field is optional. A field that is not listed here is refused.",
    body: requests.gameOptions,
    example: { hangman: "greedy", length: 5 },
    reply: "Game",
    creates: true,
    refusals: ["no-such-length", "unknown-word"],
  },
  {
    id: "game",
    route: "GET /games/{token}",
    summary: "Look at a game",
    description: "Any token of a game still opens, on the position that it was made for.",
    reply: "Game",
  },
  {
    id: "guess",
    route: "POST /games/{token}/guess",
    summary: "Guess a letter",
    description: "The reply holds the answer, or sets `pending` if a person scores by hand.",
    body: requests.guessBody,
    example: { letter: "E" },
    reply: "Game",
    refusals: ["already-guessed", "game-over", "wrong-turn"],
  },
  {
    id: "answer",
    route: "POST /games/{token}/answer",
    summary: "Answer a guess",
    description: "For a person who keeps the word secret. Says where `pending` stands.",
    body: requests.answerBody,
    example: { positions: [0, 3] },
    reply: "Game",
    refusals: ["game-over", "wrong-turn", "invalid-answer"],
  },
  {
    id: "step",
    route: "POST /games/{token}/step",
    summary: "Let the computer guess",
    description: "Plays one letter for a computer guesser. It is answered like any other guess.",
    reply: "Game",
    refusals: ["game-over", "wrong-turn"],
  },
  {
    id: "resign",
    route: "POST /games/{token}/resign",
    summary: "Give up",
    description: "The guesser loses, and sees the word.",
    reply: "Game",
    refusals: ["game-over"],
  },
  {
    id: "undo",
    route: "POST /games/{token}/undo",
    summary: "Take back a move",
    description: "Undoes the last move that a person made, or the last step if nobody has a move.",
    reply: "Game",
    refusals: ["wrong-turn"],
  },
  {
    id: "restart",
    route: "POST /games/{token}/restart",
    summary: "Go back to the start",
    description: "The same guesses will get the same answers again.",
    reply: "Game",
  },
  {
    id: "daily",
    route: "GET /daily/{date}",
    summary: "Start a daily puzzle",
    description: "A board in mid-game against the perfect hangman, the same for everyone that day.",
    reply: "Game",
    refusals: ["invalid-request", "not-found", "misconfigured"],
  },
];

const analysis: Operation[] = [
  {
    id: "words",
    route: "GET /games/{token}/words",
    summary: "List the words that fit",
    description: "Free of charge, at any point in a game.",
    query: requests.pageQuery,
    reply: "Words",
  },
  {
    id: "hint",
    route: "GET /games/{token}/hint",
    summary: "Ask for a hint",
    description: "Free of charge. It is worked out from the board, never from the word.",
    reply: "Hint",
    refusals: ["game-over"],
  },
  {
    id: "trail",
    route: "GET /games/{token}/trail",
    summary: "See the hangman's swaps",
    description: "The words that the hangman held during a game that is now over.",
    reply: "Trail",
    refusals: ["wrong-turn"],
  },
  {
    id: "review",
    route: "GET /games/{token}/review",
    summary: "Review a game",
    description: "Judges each guess of a game that is over. Follow `next` for the later moves.",
    query: requests.reviewQuery,
    reply: "Review",
    refusals: ["wrong-turn"],
  },
  {
    id: "solve",
    route: "GET /solve",
    summary: "Solve any board",
    description: "A hint and the words that fit, with no token: for a game on paper, say.",
    query: requests.solveQuery,
    reply: "Solution",
  },
];

const lists: Operation[] = [
  {
    id: "makeList",
    route: "POST /lists",
    summary: "Seal a list",
    description: "Turns your own words into one link. Nobody can read them back, so keep a copy.",
    body: requests.listOptions,
    example: { title: "Pond life", words: ["newt", { word: "otter", clue: "It swims" }] },
    reply: "List",
    creates: true,
  },
  {
    id: "list",
    route: "GET /lists/{token}",
    summary: "Look at a list",
    description: "Everything about a list but its words.",
    reply: "List",
  },
  {
    id: "startListGame",
    route: "POST /lists/{token}/games",
    summary: "Play a list's word",
    description: "Starts an honest game on one word. It goes on through the routes of any game.",
    body: requests.listDeal,
    example: { index: 0, seed: "table 4" },
    reply: "Game",
    creates: true,
  },
];

const site: Operation[] = [
  {
    id: "dictionaries",
    route: "GET /dictionaries",
    summary: "List the dictionaries",
    description: "With the size and the par of each length.",
    reply: "Dictionaries",
  },
  {
    id: "dictionaryWords",
    route: "GET /dictionaries/{id}/words",
    summary: "Download a length's words",
    description: "In capitals, with accents folded as they are for guessing.",
    query: requests.lengthQuery,
    reply: "lines",
    refusals: ["not-found", "no-such-length"],
  },
  {
    id: "levels",
    route: "GET /levels",
    summary: "List the levels",
    description: "What each level fills in when a game starts.",
    reply: "Levels",
  },
  {
    id: "openapi",
    route: "GET /openapi.json",
    summary: "Download this reference",
    description: "For code generators and API tools.",
    reply: "document",
  },
];

/** By the heading that they stand under. */
export const OPERATIONS: Readonly<Record<string, readonly Operation[]>> = {
  Playing: playing,
  Analysis: analysis,
  "Class lists": lists,
  "The site": site,
};
