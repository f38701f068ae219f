// The Levels, Scores and Daily dialogs. A page fetches this script when one is first opened.
import type { Context } from "./context";
import { DailyMenu } from "./daily";
import { LevelsMenu } from "./levels";
import { ScoresMenu } from "./scores";

export type MenuName = "levels" | "scores" | "daily";
/** Each fills its open dialog: from the start if it has just opened, or else where it was. */
export type Menus = Record<MenuName, (opened: boolean) => void>;

export function makeMenus(context: Context): Menus {
  const [levels, scores, daily] = [
    new LevelsMenu(context),
    new ScoresMenu(context),
    new DailyMenu(context),
  ];
  return {
    levels: (opened) => levels.show(opened),
    scores: (opened) => scores.show(opened),
    daily: (opened) => daily.show(opened),
  };
}

Object.assign(globalThis, { pipcadeMenus: makeMenus });
