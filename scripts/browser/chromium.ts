import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

function findChromium(): string {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const places = CHROMIUM_PATH
    ? [CHROMIUM_PATH]
    : [...onPath, chromium.executablePath(), MAC_CHROME];
  const found = places.find((place) => existsSync(place));
  if (found) return found;
  console.error(
    CHROMIUM_PATH
      ? `CHROMIUM_PATH is ${CHROMIUM_PATH}, but there is no such file.`
      : "No Chromium was found. Install one (apt-get install chromium, or npx playwright install chromium), or set CHROMIUM_PATH.",
  );
  process.exit(1);
}

export function chromiumOptions(): LaunchOptions {
  const offline = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
  ];
  return { executablePath: findChromium(), args: offline };
}
