/**
 * Feeds damaged input to each parser. Any input must give a result or that parser's own error, in
 * bounded time and memory. Usage: npm run fuzz [-- SECONDS_FOR_EACH [SEED]]
 */
import { createContext, Script } from "node:vm";
import fc from "fast-check";
import { type Target, targets } from "./lib/fuzz/targets.ts";

const MOST_MILLISECONDS = 2000;
const MOST_BYTES = 2 ** 30;

const [seconds = 10, seed = Date.now() % 2 ** 31] = process.argv.slice(2).map(Number);
if (!(seconds > 0) || !Number.isInteger(seed)) {
  console.error("Give the seconds for each parser, and perhaps a seed: npm run fuzz -- 10 1");
  process.exit(2);
}

// Only a script's timeout can interrupt a loop that never ends.
const call = new Script("parse()");
const context = createContext({});

function fuzz({ name, inputs, refusal }: Target): boolean {
  let read = 0;
  const property = fc.property(inputs, ({ parse }) => {
    context.parse = parse;
    try {
      if (call.runInContext(context, { timeout: MOST_MILLISECONDS }) !== null) read++;
    } catch (error) {
      if (refusal === null || !(error instanceof refusal)) throw error;
    }
    if (process.memoryUsage.rss() > MOST_BYTES) throw new Error("It took too much memory.");
  });
  const result = fc.check(property, {
    seed,
    numRuns: Number.POSITIVE_INFINITY,
    interruptAfterTimeLimit: seconds * 1000,
  });
  console.log(`${name}: ${result.numRuns} inputs, of which ${read} were read`);
  if (!result.failed) return true;
  console.error(fc.stringify(result.counterexample?.[0].input), result.errorInstance);
  return false;
}

console.log(`Seed ${seed}`);
process.exitCode = (await targets()).map(fuzz).includes(false) ? 1 : 0;
