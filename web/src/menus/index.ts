// The Levels, Scores and Daily dialogs. A page fetches this script when one is first opened.
import { all, byId, make } from "../ui/dom";
import type { Context } from "./context";
import { DailyMenu } from "./daily";
import { LevelsMenu } from "./levels";
import { ScoresMenu } from "./scores";

/** The site's builder writes templates/menus.html above the bundle. It holds no player's text. */
declare const MENU_MARKUP: string;

export type MenuName = "levels" | "scores" | "daily";
/** Each fills its open dialog: from the start if it has just opened, or else where it was. */
export type Menus = Record<MenuName, (opened: boolean) => void>;

export function makeMenus(context: Context): Menus {
  addMarkup();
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

function addMarkup(): void {
  const parts = make("template");
  parts.innerHTML = MENU_MARKUP;
  for (const { id, content } of all<HTMLTemplateElement>("template", parts.content)) {
    if (id === "icons") byId<HTMLTemplateElement>(id).content.append(content);
    else all(`#${id}-dialog .fetch`)[0].after(content);
  }
}

Object.assign(globalThis, { pipcadeMenus: makeMenus });
