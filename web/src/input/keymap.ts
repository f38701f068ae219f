// Which key does what. Keys are known by position, so every layout plays the same.
import { settings } from "../storage/settings";

/** A key of the player's own choosing takes the place of the last in each list. */
const USUAL = {
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
  action: ["Space", "Enter"],
  pause: ["Escape", "KeyP"],
  mute: ["KeyM"],
  full: ["KeyF"],
  second: ["KeyX"],
};
export type Action = keyof typeof USUAL;
/** The second button's key is free for other uses, until a game that has one adds it here. */
export const ACTIONS = Object.keys(USUAL).slice(0, -1) as Action[];

/** These work the menus whatever they do in play, so that no choice of keys locks a player out. */
const IN_MENUS: Record<string, Action> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  Space: "action",
  Enter: "action",
  Escape: "pause",
};
/** Keys that stand for another, unless the player has given them a job. */
const TWINS: Record<string, string> = {
  Numpad4: "ArrowLeft",
  Numpad6: "ArrowRight",
  Numpad8: "ArrowUp",
  Numpad2: "ArrowDown",
  NumpadEnter: "Enter",
};
const MODIFIER = /^(Shift|Control|Alt|Meta|CapsLock)/;

let printed: Map<string, string> | undefined;

const chosen = (action: string): string => settings.or<string>(`key.${action}`, "");

function keysOf(action: Action, choice = chosen): string[] {
  const own = choice(action);
  const taken = ACTIONS.map(choice);
  const usual = own ? USUAL[action].slice(0, -1) : USUAL[action];
  return [...usual.filter((code) => !taken.includes(code)), ...(own ? [own] : [])];
}

export function actionOf(code: string): Action | undefined {
  const key = ACTIONS.map(chosen).includes(code) ? code : (TWINS[code] ?? code);
  return ACTIONS.find((action) => keysOf(action).includes(key));
}

/** A modifier does nothing in a menu: Shift is half of Shift+Tab. */
export function menuActionOf(code: string): Action | undefined {
  const action = IN_MENUS[TWINS[code] ?? code] ?? actionOf(code);
  return MODIFIER.test(code) || action === "second" ? undefined : action;
}

export function keyNames(action: Action): string[] {
  const name = (code: string) =>
    printed?.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit|Arrow)|ape$/, "");
  const names = keysOf(action).map(name);
  return names.length ? names : ["No key"];
}

/** Give a key to an action, or else return the action that this would leave with none. */
export function rebind(action: string, code: string): Action | undefined {
  const after = (other: string) =>
    other === action ? code : chosen(other) === code ? "" : chosen(other);
  const robbed = ACTIONS.find((other) => keysOf(other).length && !keysOf(other, after).length);
  if (robbed) return robbed;
  for (const other of ACTIONS) {
    if (after(other) !== chosen(other)) settings.set(`key.${other}`, after(other));
  }
}

export function resetKeys(): void {
  for (const action of ACTIONS) if (chosen(action)) settings.set(`key.${action}`, "");
}

/** Learn what is printed on this keyboard's keys, where the browser will say. */
export async function learnLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  printed = await keyboard?.getLayoutMap().catch(() => undefined);
}
