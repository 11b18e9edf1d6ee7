import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

/** Contents by path, with forward slashes. */
export type Files = Map<string, Uint8Array | string>;

/** Replaces a folder only once every file is written, so a failure leaves the old one whole. */
export async function replaceFolder(folder: string, files: Files): Promise<void> {
  await mkdir(folder, { recursive: true });
  const staging = await mkdtemp(`${folder}.`);
  try {
    const fresh = join(staging, "new");
    for (const [path, content] of files) {
      await mkdir(dirname(join(fresh, path)), { recursive: true });
      await writeFile(join(fresh, path), content);
    }
    await rename(folder, join(staging, "old"));
    await rename(fresh, folder);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
