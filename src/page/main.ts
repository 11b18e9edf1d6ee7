/** Wires the page together. No other module does anything by being imported. */
import { Client } from "../api/client.ts";
import { localDate, themeIn } from "../api/links.ts";
import { board } from "../text/en.ts";
import { byId } from "./dom.ts";
import { loadTrail, remember } from "./effects/remember.ts";
import { sendRequests } from "./effects/requests.ts";
import { autoplay, autoRetry } from "./effects/timers.ts";
import { onKey } from "./input/keyboard.ts";
import { guardClicks } from "./input/pointer.ts";
import { loadSettings } from "./saved/settings.ts";
import { Saved } from "./saved/storage.ts";
import { showDialog } from "./state/actions.ts";
import { sourceOf } from "./state/address.ts";
import { open, retry } from "./state/queue.ts";
import { initialState, set } from "./state/state.ts";
import { type App, Store } from "./store.ts";
import { dialogView } from "./views/dialog.ts";
import { frameView } from "./views/frame.ts";
import { gameView } from "./views/game.ts";

/** A request that gets no reply in this long counts as dropped, and can be retried. */
const REQUEST_TIMEOUT_MS = 10_000;
const FONT_TIMEOUT_MS = 2000;
const MENU = ["newGame", "daily", "statistics", "help", "settings"] as const;

const saved = new Saved(() => localStorage);
const settings = loadSettings(saved);
const theme = themeIn(location.search) ?? settings.theme;
const darkMode = matchMedia("(prefers-color-scheme: dark)");
const store = new Store(initialState({ ...settings, theme }, darkMode.matches));
const api = new Client(location.origin, (url, init) =>
  fetch(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }),
);
const app: App = { store, api, saved, boardText: board };

function openAddress(): void {
  store.apply(open, sourceOf(location, localDate(), history.state?.words));
}

const effects = [remember, sendRequests, autoRetry, autoplay, loadTrail];
for (const part of [...effects, frameView, dialogView]) store.listen(part(app));

for (const name of MENU) byId(name).onclick = () => store.apply(showDialog, { name });
darkMode.onchange = ({ matches }) => store.apply(set, { prefersDark: matches });
addEventListener("keydown", (event) => onKey(store, event));
addEventListener("click", guardClicks(), { capture: true });
addEventListener("online", () => store.apply(retry));
// Back or Forward, into or out of a class list.
addEventListener("popstate", openAddress);
openAddress();

// The font is already loading. Waiting for it means that no text moves when it arrives.
await Promise.race([
  document.fonts.load('1em "Young Serif"').catch(() => undefined),
  new Promise((resolve) => setTimeout(resolve, FONT_TIMEOUT_MS)),
]);
byId("masthead").hidden = false;
store.listen(gameView(app));
