import type { Context } from "hono";
import { KeyRing } from "../engine/token/key-ring.ts";

export interface Assets {
  fetch(url: string): Promise<Response>;
}

export interface Env {
  readonly ASSETS: Assets;
  /** The key ring. There is no default: without it, nothing is sealed or opened. */
  readonly TOKEN_KEYS?: string;
}

export type AppEnv = { Bindings: Env };
export type AppContext = Context<AppEnv>;

let lastRing: { secret: string; keys: KeyRing } | undefined;

export function keysOf({ TOKEN_KEYS: secret = "" }: Env): KeyRing {
  if (lastRing?.secret !== secret) lastRing = { secret, keys: new KeyRing(secret) };
  return lastRing.keys;
}

export function originOf({ req: { url } }: AppContext): string {
  return url.slice(0, url.indexOf("/", url.indexOf("//") + 2));
}
