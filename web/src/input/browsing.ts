// The keyboard and gamepads on a page that has links and no game.
import { all } from "../ui/dom";
import { Gamepads } from "./gamepad";
import { isButton, steerMenu } from "./keyboard";
import { menuActionOf } from "./keymap";
import { workMenu } from "./menus";

export function steerPage(): void {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const action = menuActionOf(event.code);
    // With nothing in focus, Space scrolls.
    const idle = action === "action" && event.target === document.body;
    if (isButton(action) && !idle) steerMenu(event, action);
  });
  const gamepads = new Gamepads((_, action) => {
    if (isButton(action)) workMenu(action);
    else if (action === "back") all("a[rel=index]")[0]?.click();
  });
  const poll = () => {
    requestAnimationFrame(poll);
    gamepads.poll();
  };
  poll();
}
