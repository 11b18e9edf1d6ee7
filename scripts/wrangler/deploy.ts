/** Builds the game and publishes it to Cloudflare. With `--dry-run`, nothing leaves this machine. */
import { DeployError, deploy } from "./deploy-steps.ts";
import { WRANGLER } from "./program.ts";

const flags = process.argv.slice(2);
if (flags.some((flag) => flag !== "--dry-run")) {
  console.error("Usage: npm run deploy [-- --dry-run]. Every other setting is in wrangler.toml.");
  process.exit(2);
}

try {
  // Without the `--`, npm takes --dry-run as its own flag. That must not publish either.
  const dryRun = flags.length > 0 || process.env.npm_config_dry_run === "true";
  for (const address of deploy(WRANGLER, { dryRun, say: console.error })) console.log(address);
} catch (error) {
  if (!(error instanceof DeployError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
