/** Times the Worker against an empty Hono route. They alternate, so machine load affects both. */
import { build } from "esbuild";
import { ROOT } from "../src/node/paths.ts";
import { median } from "./figures.ts";
import { type Call, type CpuTime, type Deployment, Workerd } from "./workerd.ts";

/** Microseconds of CPU for one request to the Worker (`product`) and one to the empty route. */
export interface Lap {
  readonly product: number;
  /** The part of `product` that was spent on the main thread. */
  readonly mainThread: number;
  readonly empty: number;
}

const EMPTY_CALL: Call = { path: "/" };
export const EMPTY_ROUTE = `import { Hono } from "hono";
  export default new Hono().get("/", (c) => c.json({}));`;
/** The least that any guess must do: read a body, and reply with JSON. */
export const ECHO_ROUTE = `import { Hono } from "hono";
  export default new Hono().post("/api/v1/games/:token/guess", async (c) => c.json(await c.req.json()));`;

/** The same deployment with another program in it. */
export async function withSource(deployment: Deployment, contents: string): Promise<Deployment> {
  const stdin = { contents, resolveDir: ROOT };
  const built = await build({ stdin, format: "esm", bundle: true, minify: true, write: false });
  return { ...deployment, script: built.outputFiles[0].contents };
}

export async function cpuOf(worker: Workerd, call: Call): Promise<CpuTime> {
  const before = worker.cpuTime();
  const { status, text } = await worker.send(call);
  if (status >= 500) throw new Error(`${call.path} failed: ${text}`);
  const after = worker.cpuTime();
  return { all: after.all - before.all, main: after.main - before.main };
}

function lapOf(product: CpuTime, empty: CpuTime): Lap {
  return { product: product.all, mainThread: product.main, empty: empty.all };
}

export function medianLap(laps: readonly Lap[]): Lap {
  return {
    product: median(laps.map(({ product }) => product)),
    mainThread: median(laps.map(({ mainThread }) => mainThread)),
    empty: median(laps.map(({ empty }) => empty)),
  };
}

export async function warmLaps(
  product: Workerd,
  empty: Workerd,
  calls: readonly Call[],
): Promise<Lap[]> {
  const laps: Lap[] = [];
  for (const call of calls) {
    laps.push(lapOf(await cpuOf(product, call), await cpuOf(empty, EMPTY_CALL)));
  }
  return laps;
}

async function coldStart(
  deployment: Deployment,
  call: Call,
): Promise<{ startUp: CpuTime; request: CpuTime }> {
  const worker = await Workerd.start(deployment);
  try {
    return { startUp: worker.cpuTime(), request: await cpuOf(worker, call) };
  } finally {
    await worker.stop();
  }
}

/** Median CPU over `count` fresh processes, for start-up and for the first request. */
export async function coldLaps(
  product: Deployment,
  empty: Deployment,
  call: Call,
  count: number,
): Promise<{ startUp: Lap; request: Lap }> {
  const startUps: Lap[] = [];
  const requests: Lap[] = [];
  for (let lap = 0; lap < count; lap++) {
    const ours = await coldStart(product, call);
    const theirs = await coldStart(empty, EMPTY_CALL);
    startUps.push(lapOf(ours.startUp, theirs.startUp));
    requests.push(lapOf(ours.request, theirs.request));
  }
  return { startUp: medianLap(startUps), request: medianLap(requests) };
}
