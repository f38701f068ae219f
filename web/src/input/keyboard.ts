// Gives each key press to exactly one of the browser, a text field, the game and the menus.
import { BUTTONS, type ButtonName } from "../runtime/protocol";
import { openDialog } from "../ui/dom";
import { type Buttons, using } from "./buttons";
import { type Action, actionOf, menuActionOf } from "./keymap";
import { workMenu } from "./menus";

export interface Player {
  buttons: Buttons;
  /** Whether the buttons belong to the game just now, rather than to a menu. */
  inPlay(): boolean;
  shortcut(action: Exclude<Action, ButtonName> | "back"): void;
}

export const isButton = (action?: string): action is ButtonName => (action ?? "") in BUTTONS;

export function listenToKeyboard(player: Player): void {
  const { buttons } = player;
  // Keys that went down for the game. Their repeats and releases must not reach a menu that has
  // opened in the meantime.
  const gameKeys = new Set<string>();

  addEventListener("keydown", (event) => {
    const { code, target } = event;
    // While Meta is down, macOS sends no key-up for other keys.
    if (event.key === "Meta") buttons.forget();
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    using("keys");
    const action = player.inPlay() ? actionOf(code) : menuActionOf(code);
    const field = target instanceof Element && target.closest("input[type=text], textarea");
    if (field && !["ArrowUp", "ArrowDown", "Enter"].includes(event.key)) return;
    if (!event.repeat) gameKeys.delete(code);

    if (isButton(action) && player.inPlay()) {
      event.preventDefault();
      gameKeys.add(code);
      // A direction that went down in a menu takes hold. The key that pressed Start must not.
      if (!event.repeat || action !== "action") buttons.hold(code, action);
    } else if (gameKeys.has(code)) event.preventDefault();
    else if (isButton(action)) steerMenu(event, field && action === "action" ? "down" : action);
    else if (action && !event.repeat && !openDialog()) {
      event.preventDefault();
      gameKeys.add(code);
      player.shortcut(code === "Escape" ? "back" : action);
    }
  });

  addEventListener("keyup", (event) => {
    if (event.key === "Meta") buttons.forget();
    if (gameKeys.delete(event.code)) event.preventDefault();
    buttons.hold(event.code);
  });
}

export function steerMenu(event: KeyboardEvent, name: ButtonName): void {
  const control = (event.target as Element).closest?.(
    "button, input[type=checkbox], select, summary",
  );
  const native = name === "action" && control && [" ", "Enter"].includes(event.key);
  if (native && !event.repeat) return;
  event.preventDefault();
  if (name !== "action" || !event.repeat) workMenu(name);
}
