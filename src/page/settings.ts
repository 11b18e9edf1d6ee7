import { themeIn } from "../api/links.ts";
import type { GameOptions } from "../api/requests.ts";
import { THEMES, type Theme } from "../engine/rules/names.ts";
import { VOICES, type Voice } from "../text/voice.ts";
import { byId } from "./dom.ts";
import { isObject, load, save } from "./storage.ts";

export const SCHEMES = ["system", "light", "dark"] as const;

export interface Settings {
  readonly theme: Theme;
  readonly scheme: (typeof SCHEMES)[number];
  readonly showCount: boolean;
  readonly largeType: boolean;
  /** How this person last chose to play as the guesser. */
  readonly options: GameOptions;
}

function stored(): Settings {
  const { theme, scheme, showCount, largeType, options } = load("settings");
  return {
    theme: THEMES.find((each) => each === theme) ?? "gallows",
    scheme: SCHEMES.find((each) => each === scheme) ?? "system",
    showCount: showCount !== false,
    largeType: largeType === true,
    // The server checks these.
    options: isObject(options) ? options : {},
  };
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const listeners: (() => void)[] = [];

export let settings: Settings = stored();

export const voice = (): Voice => VOICES[settings.theme];

/** The server's words, which know only one theme, in the page's. */
export function inVoice(text: string): string {
  return settings.theme === "gallows" ? text : text.replace(/hangman/gi, "word keeper");
}

export function onSettings(listener: () => void): void {
  listeners.push(listener);
}

/** For this visit only, as when a link carries a theme. */
export function borrowSettings(borrowed: Partial<Settings>): void {
  settings = { ...settings, ...borrowed };
  const { scheme, largeType } = settings;
  const root = document.documentElement;
  root.dataset.scheme = scheme !== "system" ? scheme : prefersDark.matches ? "dark" : "light";
  root.toggleAttribute("data-large", largeType);
  const paper = getComputedStyle(root).getPropertyValue("--paper");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", paper);
  document.title = voice().name;
  byId("name").textContent = voice().name;
  for (const listener of listeners) listener();
}

export function saveSettings(chosen: Partial<Settings>): void {
  save("settings", { ...stored(), ...chosen });
  borrowSettings(chosen);
}

export function startSettings(): void {
  borrowSettings({ theme: themeIn(location.search) ?? settings.theme });
  prefersDark.addEventListener("change", () => borrowSettings({}));
}
