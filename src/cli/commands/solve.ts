import type { InputOf } from "../../api/routes.ts";
import { localClient } from "../../node/local-client.ts";
import { counted } from "../../text/en.ts";
import { figure, inColumns, print, printJson, whileIndexing } from "../output.ts";

interface Flags extends Omit<InputOf<"GET /solve">, "pattern"> {
  readonly words?: string;
  readonly json?: boolean;
}

export async function solve(pattern: string, { words, json, ...query }: Flags): Promise<void> {
  const client = await whileIndexing(words, () => localClient({ words }));
  const solution = await client.solve({ pattern, ...query });
  if (json) return printJson(solution);

  const { letter, par, candidates } = solution;
  const unlisted = candidates - solution.words.length;
  print([
    par === null
      ? `Guess ${letter}. It is a good letter, though not proven best.`
      : `Guess ${letter}. With best play, at most ${counted(par, "more miss", "more misses")}.`,
    `${counted(candidates, "word fits", "words fit")}.`,
    ...inColumns(solution.words),
    ...(unlisted > 0 ? [`… and ${figure(unlisted)} more. Raise --limit to see them.`] : []),
  ]);
}
