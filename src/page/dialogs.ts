/** Each dialog's code is fetched when it is first opened, to keep the first load small. */
import { session } from "./session.ts";

// After a deployment, the old page's files are gone and only a reload helps.
const FAILED = "That didn’t load. Try again, or reload the page.";

function lazy<Args extends unknown[]>(
  load: () => Promise<{ open(...args: Args): unknown }>,
): (...args: Args) => void {
  return async (...args) => {
    try {
      if (session.notice === FAILED) session.say(null);
      await (await load()).open(...args);
    } catch {
      session.say(FAILED);
    }
  };
}

export const dialogs = {
  classList: lazy(() => import("./dialogs/class-list.ts")),
  daily: lazy(() => import("./dialogs/daily.ts")),
  help: lazy(() => import("./dialogs/help.ts")),
  newGame: lazy(() => import("./dialogs/new-game.ts")),
  qr: lazy(() => import("./dialogs/qr.ts")),
  review: lazy(() => import("./dialogs/review.ts")),
  settings: lazy(() => import("./dialogs/settings.ts")),
  share: lazy(() => import("./dialogs/share.ts")),
  solve: lazy(() => import("./dialogs/solve.ts")),
  statistics: lazy(() => import("./dialogs/statistics.ts")),
  summary: lazy(() => import("./dialogs/summary.ts")),
  words: lazy(() => import("./dialogs/words.ts")),
};
