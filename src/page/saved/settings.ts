import { THEMES } from "../../engine/rules/names.ts";
import type { Settings } from "../state/state.ts";
import { isObject, type Saved } from "./storage.ts";

export function loadSettings(saved: Saved): Settings {
  const { theme, scheme, showCount, largeType, options } = saved.load("settings");
  return {
    theme: THEMES.find((each) => each === theme) ?? "gallows",
    scheme: scheme === "light" || scheme === "dark" ? scheme : "system",
    showCount: showCount !== false,
    largeType: largeType === true,
    // The server checks these.
    options: isObject(options) ? options : {},
  };
}

export function saveSettings(saved: Saved, chosen: Partial<Settings>): void {
  saved.save("settings", { ...loadSettings(saved), ...chosen });
}
