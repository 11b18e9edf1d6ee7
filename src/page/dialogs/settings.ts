import { THEMES } from "../../engine/rules/names.ts";
import { capitalised } from "../../text/voice.ts";
import { SCHEMES, saveSettings, settings } from "../settings.ts";
import { aside, showDialog } from "./dialog.ts";
import { checkbox, choices, type Options } from "./form.ts";

const named = <Name extends string>(names: readonly Name[]): Options<Name> =>
  names.map((name) => [name, capitalised(name)]);

export function open(): void {
  showDialog(
    "Settings",
    choices("Drawing", named(THEMES), settings.theme, (theme) => saveSettings({ theme })),
    aside("The snowman suits classrooms, and travels with the links you send."),
    choices("Colours", named(SCHEMES), settings.scheme, (scheme) => saveSettings({ scheme })),
    checkbox("Show how many words fit", settings.showCount, (showCount) =>
      saveSettings({ showCount }),
    ),
    checkbox("Large type, for a projector", settings.largeType, (largeType) =>
      saveSettings({ largeType }),
    ),
  );
}
