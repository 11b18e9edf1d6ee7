/**
 * Many players at once against the built Worker, in one workerd on 127.0.0.1. Every reply is
 * checked. Usage: npm run load [-- MOVES]
 */
import { readFile } from "node:fs/promises";
import { Client } from "../src/api/client.ts";
import { generateKey } from "../src/engine/token/key-ring.ts";
import { SITE_FOLDER, WORKER_FILE } from "../src/node/paths.ts";
import { serveAssets } from "./assets.ts";
import { megabytes } from "./figures.ts";
import { playRefereed } from "./referee.ts";
import { Workerd } from "./workerd.ts";

const PLAYERS = 200;
const SEGMENTS = 10;
/** The run fails if the second half's peak memory is more than this many times the first half's. */
const MAX_GROWTH = 1.15;
/** With no heap limit, uncollected garbage would hide a leak. With one, a leak is a crash. */
const SMALL_HEAP = ["--max-old-space-size=48", "--max-semi-space-size=4"];

const wanted = Number(process.argv[2] ?? 100_000);
if (!Number.isSafeInteger(wanted) || wanted < SEGMENTS) {
  console.error(`Give the number of moves, ${SEGMENTS} or more: npm run load -- 100000`);
  process.exit(2);
}
if (process.platform !== "linux") {
  console.error("The load run reads memory from /proc, so it needs Linux.");
  process.exit(1);
}

const assets = await serveAssets(SITE_FOLDER);
const script = await readFile(WORKER_FILE);
const worker = await Workerd.start({
  script,
  keys: generateKey(),
  assetsPort: assets.port,
  v8Flags: SMALL_HEAP,
});
const api = new Client(worker.origin);
const peaks = new Array<number>(SEGMENTS).fill(0);
const faults: string[] = [];
let games = 0;
let moves = 0;

const wordLists = new Map<number, Promise<string[]>>();

function wordsOf(length: number): Promise<string[]> {
  const path = `/api/v1/dictionaries/standard/words?length=${length}`;
  const words =
    wordLists.get(length) ?? worker.send({ path }).then(({ text }) => text.trim().split("\n"));
  wordLists.set(length, words);
  return words;
}

function countMove(): void {
  const segment = Math.min(SEGMENTS - 1, Math.floor((moves++ * SEGMENTS) / wanted));
  if (peaks[segment] === 0 || moves % 50 === 0) {
    peaks[segment] = Math.max(peaks[segment], worker.memory());
  }
}

async function player(): Promise<void> {
  while (moves < wanted && faults.length === 0) {
    const number = games++;
    await playRefereed(api, number, wordsOf, countMove).catch((error) => {
      faults.push(`Game ${number}: ${error}`);
    });
  }
}

try {
  await Promise.all(Array.from({ length: PLAYERS }, player));
} finally {
  await worker.stop();
  assets.stop();
}

const [early, late] = [peaks.slice(0, SEGMENTS / 2), peaks.slice(SEGMENTS / 2)];
console.log(
  `${PLAYERS} players, ${games} games, ${moves} moves, ${faults.length} wrong or failed.`,
);
console.log(`workerd's peak memory in each tenth of the run: ${peaks.map(megabytes).join(", ")}.`);
if (Math.max(...late) > MAX_GROWTH * Math.max(...early)) faults.push("Memory is still growing.");
for (const fault of faults.slice(0, 10)) console.error(fault);
process.exitCode = faults.length === 0 ? 0 : 1;
