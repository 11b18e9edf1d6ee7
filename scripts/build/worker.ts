import { build } from "esbuild";
import { ROOT } from "../../src/node/paths.ts";

/** The Worker as one module. Minified, because a fresh isolate pays to parse every byte. */
export async function buildWorker(): Promise<Uint8Array> {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: ["src/worker/index.ts"],
    conditions: ["workerd"],
    target: "es2023",
    format: "esm",
    bundle: true,
    minifyWhitespace: true,
    minifySyntax: true,
    write: false,
  });
  return outputFiles[0].contents;
}
