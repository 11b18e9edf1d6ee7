import { Client } from "../api/client.ts";
import { generateKey } from "../engine/token/key-ring.ts";
import { app } from "../worker/app.ts";
import type { Env } from "../worker/env.ts";
import { Site } from "./site.ts";

export interface LocalOptions {
  /** The path of a word list, which becomes the default dictionary. */
  readonly words?: string;
  /** As a server's TOKEN_KEYS. By default the client makes a key of its own. */
  readonly keys?: string;
}

/** A client whose games are played in this process, by the Worker's own code. It opens no socket. */
export async function localClient({ words, keys }: LocalOptions = {}): Promise<Client> {
  const site = await Site.open(words);
  const env: Env = {
    TOKEN_KEYS: keys ?? generateKey(),
    ASSETS: {
      fetch: (url) =>
        site.read(new URL(url).pathname.slice(1)).then(
          (content) => new Response(content),
          () => new Response(null, { status: 404 }),
        ),
    },
  };
  return new Client("http://local.invalid", async (url, init) =>
    app.fetch(new Request(url, init), env),
  );
}
