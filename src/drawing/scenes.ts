import type { Theme } from "../engine/rules/names.ts";
import { gallows } from "./gallows.ts";
import type { Scene } from "./scene.ts";
import { snowman } from "./snowman.ts";

const MAKERS: Readonly<Record<Theme, () => Scene>> = { gallows, snowman };
const made: Partial<Record<Theme, Scene>> = {};

export function sceneOf(theme: Theme): Scene {
  made[theme] ??= MAKERS[theme]();
  return made[theme];
}
