// A game's words name a button as {action} or {up}. Players read the control that they are using.
import { keyNames } from "../input/keymap";
import type { ButtonName, Mode } from "../runtime/protocol";
import { all, setText } from "./dom";

const PLACEHOLDER = /\{(left|right|up|down|action|second)\}/g;

/** In Versus each board has a device of its own, which names its buttons here. */
export const ownNames: Partial<Record<ButtonName, string>> = {};

export function nameControls(text: string, { buttons }: Pick<Mode, "buttons">): string {
  return text.replace(PLACEHOLDER, (_, name: ButtonName) => {
    if (ownNames[name]) return ownNames[name];
    const { device } = document.documentElement.dataset;
    const direction = name[0].toUpperCase() + name.slice(1);
    if (device === "touch") return buttons[name] ?? direction;
    if (device === "pad") return { action: "A", second: "B" }[name as string] ?? direction;
    return keyNames(name).join(" or ");
  });
}

/** Keep the instructions true, and call `changed`, as the player changes device or keys. */
export function followControls(mode: Mode, changed: () => void): () => void {
  const show = () => {
    for (const line of all("[data-line]"))
      setText(line, nameControls(line.dataset.line ?? "", mode));
    changed();
  };
  new MutationObserver(show).observe(document.documentElement, {
    attributeFilter: ["data-device"],
  });
  return show;
}
