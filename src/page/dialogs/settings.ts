import { chooseSettings } from "../state/actions.ts";
import type { Settings } from "../state/state.ts";
import type { Content, Context } from "./context.ts";
import { checkbox, choices } from "./form.ts";
import { aside } from "./parts.ts";

export function settings({ store, say, board }: Context): Content {
  const now = store.state.settings;
  const text = say.settings;
  const choose = (chosen: Partial<Settings>): void => store.apply(chooseSettings, chosen);
  return {
    title: board.labels.settings,
    body: [
      choices(say.drawing, say.themes, now.theme, (theme) => choose({ theme })),
      aside(text.aboutSnowman),
      choices(text.colours, text.schemes, now.scheme, (scheme) => choose({ scheme })),
      checkbox(text.showCount, now.showCount, (showCount) => choose({ showCount })),
      checkbox(text.largeType, now.largeType, (largeType) => choose({ largeType })),
    ],
  };
}
