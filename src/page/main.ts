import { dialogs } from "./dialogs.ts";
import { byId } from "./dom.ts";
import { listenToKeyboard } from "./keyboard.ts";
import { guardClicks } from "./pointer.ts";
import { recordGame } from "./records.ts";
import { considerGrudge } from "./revenge.ts";
import { gameId, session } from "./session.ts";
import { onSettings, startSettings } from "./settings.ts";
import { openAddress } from "./starting.ts";
import { showTable } from "./views/table.ts";

const FONT_PATIENCE_MS = 2000;

const MENU = {
  "open-new": dialogs.newGame,
  "open-daily": dialogs.daily,
  "open-statistics": dialogs.statistics,
  "open-help": dialogs.help,
  "open-settings": dialogs.settings,
};
for (const [id, open] of Object.entries(MENU)) byId(id).addEventListener("click", () => open());

session.listen((happening) => {
  const { game } = session;
  const id = gameId();
  if (happening !== "moved" || !game || !id || game.status === "playing") return;
  recordGame(id, game);
  // With the connection down, the computer lets this one go.
  considerGrudge(game).catch(() => undefined);
});

addEventListener("online", () => session.retry());
// Back or Forward, into or out of a class list.
addEventListener("popstate", openAddress);

startSettings();
listenToKeyboard();
guardClicks();
openAddress();

// The font set out before this script did. Waiting for it means that no text moves when it lands.
await Promise.race([
  document.fonts.load('1em "Young Serif"').catch(() => undefined),
  new Promise((resolve) => setTimeout(resolve, FONT_PATIENCE_MS)),
]);
byId("masthead").hidden = false;
session.listen(showTable);
onSettings(() => session.tell());
showTable("opened", null);
