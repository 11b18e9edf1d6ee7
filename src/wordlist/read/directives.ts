import { quote } from "../../engine/rules/refusal.ts";
import { WordListError } from "./error.ts";
import type { Choices } from "./types.ts";

const DIRECTIVE = /^#\s*(name|tier|letters|separator|column|clues|header)\s*:/i;

/** What a list says about itself in comments such as `# column: 2`. */
export class Directives {
  name: string | null = null;
  /** Of the lines from here on. */
  tier = 1;
  choices: Choices = {};

  /** Takes note of a comment, if it is a directive. */
  read(comment: string): void {
    const match = DIRECTIVE.exec(comment);
    if (match === null) return;
    const key = match[1].toLowerCase();
    const value = withoutEmptyCells(comment.slice(match[0].length));
    if (key === "name") this.name ??= value;
    else if (key === "tier") this.tier = readTier(value);
    else this.#choose(key as keyof Choices, key === "header" ? readYesOrNo(value) : value);
  }

  #choose(key: keyof Choices, value: string | boolean): void {
    const earlier = this.choices[key];
    if (earlier !== undefined && earlier !== value) {
      throw new WordListError(
        `Two "# ${key}:" lines disagree. Keep one: it holds for the whole list.`,
      );
    }
    this.choices = { ...this.choices, [key]: value };
  }
}

/** This one is needed before there is any text to take lines from. */
export function findEncodingDirective(head: string): string | undefined {
  return /^# *encoding *: *([\w-]+)/im.exec(head)?.[1];
}

/** A spreadsheet pads every row to the table's width. A lone "," is a value, though. */
function withoutEmptyCells(text: string): string {
  const value = text.trim().slice(0, 200);
  return value.replace(/(?<=.)[,;\s]+$/, "");
}

function readTier(value: string): number {
  if (/^[1-9]$/.test(value)) return Number(value);
  throw new WordListError(`"# tier:" takes a number from 1 to 9, not ${quote(value)}.`);
}

function readYesOrNo(value: string): boolean {
  if (/^(yes|true|no|false)$/i.test(value)) return /^[yt]/i.test(value);
  throw new WordListError(`"# header:" takes yes or no, not ${quote(value)}.`);
}
