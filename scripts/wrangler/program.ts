import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const manifest = createRequire(import.meta.url).resolve("wrangler/package.json");

/** Run it with `process.execPath`, which needs no shell on any system. */
export const WRANGLER = join(dirname(manifest), "bin/wrangler.js");

/** Switches off telemetry, error reports, the location look-up and the update check. */
export const QUIET_WRANGLER = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  WRANGLER_HIDE_BANNER: "true",
};
