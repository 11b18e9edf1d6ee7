import { readFile } from "node:fs/promises";
import { Log, LogLevel, Miniflare } from "miniflare";

/** As in wrangler.toml, which an installed package does not have. A test keeps them alike. */
export const COMPATIBILITY_DATE = "2026-04-26";
export const WORKER_ROUTES = ["/api/*", "/g/*", "/l/*"];

export interface LocalServerOptions {
  readonly workerFile: string;
  readonly siteFolder: string;
  /** The value of TOKEN_KEYS. */
  readonly keys: string | undefined;
  /** Any free port if left out. */
  readonly port?: number;
  /** Takes what the Worker logs. By default it goes to standard error. */
  readonly onLog?: (message: string) => void;
}

export interface LocalServer {
  readonly origin: string;
  stop(): Promise<void>;
}

/** Runs the built Worker and site in workerd, on this machine alone and with no outbound call. */
export async function startLocalServer(options: LocalServerOptions): Promise<LocalServer> {
  const { workerFile, siteFolder, keys, port = 0, onLog = console.error } = options;
  const miniflare = new Miniflare({
    host: "127.0.0.1",
    port,
    cf: false,
    log: new Log(LogLevel.NONE),
    handleStructuredLogs: ({ message }: { message: string }) => onLog(message),
    modules: true,
    script: await readFile(workerFile, "utf8"),
    compatibilityDate: COMPATIBILITY_DATE,
    bindings: keys === undefined ? {} : { TOKEN_KEYS: keys },
    assets: {
      directory: siteFolder,
      binding: "ASSETS",
      routerConfig: { has_user_worker: true, static_routing: { user_worker: WORKER_ROUTES } },
    },
  });
  try {
    const { origin } = await miniflare.ready;
    return { origin, stop: () => miniflare.dispose() };
  } catch (error) {
    await miniflare.dispose().catch(() => undefined);
    throw error;
  }
}
