import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

/** Contents by path, with forward slashes. */
export type Files = Map<string, Uint8Array | string>;

export async function writeFiles(folder: string, files: Files): Promise<void> {
  for (const [path, content] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}

/** Replaces a folder only once every file is written, so a failure leaves the old one whole. */
export async function replaceFolder(folder: string, files: Files): Promise<void> {
  await mkdir(folder, { recursive: true });
  const staging = await mkdtemp(`${folder}.`);
  try {
    const fresh = join(staging, "new");
    await writeFiles(fresh, files);
    await rename(folder, join(staging, "old"));
    await rename(fresh, folder);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
