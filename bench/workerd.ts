/** Bare workerd, with nothing else in its process, and the CPU time that it uses. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { Agent, request } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { COMPATIBILITY_DATE } from "../src/node/miniflare.ts";

const fromMiniflare = createRequire(createRequire(import.meta.url).resolve("miniflare"));
const BINARY: string = fromMiniflare("workerd").default;
const SLEEP_CELL = new Int32Array(new SharedArrayBuffer(4));

export interface Call {
  readonly path: string;
  /** Makes it a POST. */
  readonly body?: string;
}

export interface Reply {
  readonly status: number;
  readonly text: string;
}

/** Microseconds on a CPU. */
export interface CpuTime {
  /** Every thread: V8's background compilers and collectors count too. */
  readonly all: number;
  /** The thread that runs requests. */
  readonly main: number;
}

export interface Deployment {
  readonly script: string | Uint8Array;
  readonly keys: string;
  readonly assetsPort: number;
  readonly v8Flags?: readonly string[];
}

function configFor({ keys, assetsPort, v8Flags = [] }: Deployment): string {
  return `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      v8Flags = ${JSON.stringify(v8Flags)},
      services = [
        (name = "main", worker = (
          modules = [(name = "worker.js", esModule = embed "worker.js")],
          compatibilityDate = "${COMPATIBILITY_DATE}",
          bindings = [(name = "ASSETS", service = "assets"), (name = "TOKEN_KEYS", text = "${keys}")],
        )),
        (name = "assets", external = (address = "127.0.0.1:${assetsPort}", http = ())),
        (name = "internet", network = (allow = [])),
      ],
      sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
    );`;
}

export class Workerd {
  readonly #process: ChildProcess;
  readonly #port: number;
  readonly #agent = new Agent({ keepAlive: true });

  private constructor(child: ChildProcess, port: number) {
    this.#process = child;
    this.#port = port;
  }

  static async start(deployment: Deployment): Promise<Workerd> {
    const folder = await mkdtemp(join(tmpdir(), "twisted-workerd-"));
    try {
      await writeFile(join(folder, "worker.js"), deployment.script);
      await writeFile(join(folder, "config.capnp"), configFor(deployment));
      const child = spawn(BINARY, ["serve", join(folder, "config.capnp"), "--control-fd=3"], {
        stdio: ["ignore", "inherit", "inherit", "pipe"],
      });
      for await (const line of createInterface(child.stdio[3] as Readable)) {
        const { event, port } = JSON.parse(line);
        if (event === "listen") return new Workerd(child, port);
      }
      throw new Error("workerd did not start.");
    } finally {
      await rm(folder, { recursive: true });
    }
  }

  get origin(): string {
    return `http://127.0.0.1:${this.#port}`;
  }

  send({ path, body }: Call): Promise<Reply> {
    const method = body === undefined ? "GET" : "POST";
    const target = { host: "127.0.0.1", port: this.#port, agent: this.#agent };
    return new Promise((resolve, reject) => {
      request({ ...target, method, path }, (reply) =>
        resolve(text(reply).then((text) => ({ status: reply.statusCode ?? 0, text }))),
      )
        .on("error", reject)
        .end(body);
    });
  }

  cpuTime(): CpuTime {
    const folder = `/proc/${this.#process.pid}/task`;
    // The main thread is listed first.
    const read = (name: string): string[] =>
      readdirSync(folder).map((task) => readFileSync(`${folder}/${task}/${name}`, "utf8"));
    // Linux updates a thread's CPU time when it goes to sleep, so wait until none is running.
    while (read("stat").some((stat) => stat.includes(") R "))) Atomics.wait(SLEEP_CELL, 0, 0, 0.1);
    const threads = read("schedstat").map((line) => Number.parseInt(line, 10) / 1000);
    return { all: threads.reduce((sum, each) => sum + each), main: threads[0] };
  }

  /** The process's resident bytes, less its executable: an upper bound for the isolate. */
  memory(): number {
    const status = readFileSync(`/proc/${this.#process.pid}/status`, "utf8");
    return 1024 * Number(/RssAnon:\s*(\d+)/.exec(status)?.[1]);
  }

  async stop(): Promise<void> {
    this.#agent.destroy();
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }
}
