import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";

/** Stands in for Cloudflare's asset service. As in production, its CPU time is not the Worker's. */
export async function serveAssets(siteFolder: string): Promise<{ port: number; stop(): void }> {
  const server = createServer(async ({ url = "/" }, reply) => {
    const path = new URL(url, "http://assets.invalid").pathname.slice(1) || "index.html";
    const file = await readFile(join(siteFolder, path)).catch(() => null);
    if (file === null) reply.statusCode = 404;
    reply.end(file);
  });
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: (server.address() as AddressInfo).port, stop: () => server.close() };
}
