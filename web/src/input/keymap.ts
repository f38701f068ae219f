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
};
export type Action = keyof typeof USUAL;
export const ACTIONS = Object.keys(USUAL) as Action[];

let printed: Map<string, string> | undefined;

const chosen = (action: string): string => settings.or<string>(`key.${action}`, "");

function keysOf(action: Action): string[] {
  const own = chosen(action);
  const taken = ACTIONS.map(chosen);
  const usual = own ? USUAL[action].slice(0, -1) : USUAL[action];
  return [...usual.filter((code) => !taken.includes(code)), ...(own ? [own] : [])];
}

export function actionOf(code: string): Action | undefined {
  const key = code === "NumpadEnter" && !ACTIONS.map(chosen).includes(code) ? "Enter" : code;
  return ACTIONS.find((action) => keysOf(action).includes(key));
}

export function keyNames(action: Action): string[] {
  const name = (code: string) =>
    printed?.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit|Arrow)|ape$/, "");
  const names = keysOf(action).map(name);
  return names.length ? names : ["No key"];
}

export function rebind(action: string, code: string): void {
  for (const other of ACTIONS) if (chosen(other) === code) settings.set(`key.${other}`, "");
  settings.set(`key.${action}`, code);
}

export function resetKeys(): void {
  for (const action of ACTIONS) if (chosen(action)) settings.set(`key.${action}`, "");
}

/** Learn what is printed on this keyboard's keys, where the browser will say. */
export async function learnLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  printed = await keyboard?.getLayoutMap().catch(() => undefined);
}
