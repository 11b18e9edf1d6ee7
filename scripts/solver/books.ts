/** Solves every length of every dictionary, and writes the books and the daily puzzles. */
import { Command } from "commander";
import { DICTIONARY_FOLDER } from "../../src/node/paths.ts";
import { writeBooks } from "./write-books.ts";

const { all } = new Command("npm run books --")
  .option("--all", "write even the books that are up to date")
  .parse()
  .opts<{ all?: boolean }>();

await writeBooks(DICTIONARY_FOLDER, { all, report: console.error });
