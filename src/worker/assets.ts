import { CATALOGUE_PATH, type Catalogue, chunkPath, digestOf } from "../lexicon/catalogue.ts";
import { ChunkError } from "../lexicon/chunk.ts";
import { Library } from "../lexicon/library.ts";
import type { Assets, Env } from "./env.ts";

export async function fetchAsset(assets: Assets, path: string): Promise<Response> {
  // The binding reads only the path.
  const response = await assets.fetch(`https://assets.invalid/${path}`);
  if (!response.ok) throw new ChunkError(`The asset /${path} is missing.`);
  return response;
}

/**
 * Loads something from the assets once for each isolate; a deployment's assets never change. Only
 * a finished value is kept, as a request may not await a promise that another began.
 */
export function onceFromAssets<T>(load: (assets: Assets) => Promise<T>): (env: Env) => Promise<T> {
  const loaded = new WeakMap<Assets, T>();
  return async ({ ASSETS }) => {
    const value = loaded.get(ASSETS) ?? (await load(ASSETS));
    if (!loaded.has(ASSETS)) loaded.set(ASSETS, value);
    return loaded.get(ASSETS) ?? value;
  };
}

export async function fetchJsonAsset<T>(assets: Assets, path: string): Promise<T> {
  const text = await (await fetchAsset(assets, path)).text();
  try {
    return JSON.parse(text) as T;
  } catch {
    throw new ChunkError(`The asset /${path} is damaged.`);
  }
}

export const libraryOf = onceFromAssets(async (assets) => {
  const catalogue = await fetchJsonAsset<Catalogue>(assets, CATALOGUE_PATH);
  return new Library(catalogue, async ({ digest }) => {
    const chunk = await (await fetchAsset(assets, chunkPath(digest))).arrayBuffer();
    if (digestOf(await crypto.subtle.digest("SHA-256", chunk)) === digest) return chunk;
    throw new ChunkError(`The asset /${chunkPath(digest)} is damaged.`);
  });
});
