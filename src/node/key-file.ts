import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { generateKey, KeyRing } from "../engine/token/key-ring.ts";

/** A file in the user's own config folder. */
export function configPath(name: string): string {
  const { XDG_CONFIG_HOME, APPDATA } = process.env;
  const folder =
    XDG_CONFIG_HOME || (process.platform === "win32" && APPDATA) || join(homedir(), ".config");
  return join(folder, "twisted-hangman", name);
}

/** Makes a key and saves it for the user's eyes only. Fails rather than replace a file. */
export function createKeyFile(path: string): string {
  const key = generateKey();
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, `${key}\n`, { flag: "wx", mode: 0o600 });
  return key;
}

/** The same keys every time, so that links outlive a restart and a seed repeats its game. */
export function userKeys(): string {
  const { TOKEN_KEYS } = process.env;
  const path = configPath("keys");
  try {
    const keys =
      TOKEN_KEYS || (existsSync(path) ? readFileSync(path, "utf8") : createKeyFile(path));
    new KeyRing(keys);
    return keys;
  } catch (error) {
    const source = TOKEN_KEYS ? "TOKEN_KEYS" : `The key file ${path}`;
    throw new Error(`${source} cannot be used. ${(error as Error).message}`);
  }
}
