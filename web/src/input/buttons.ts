// The game's buttons, as held by any number of keys, fingers and gamepads at once.
import { BUTTON_NAMES, BUTTONS, type ButtonName, type Command } from "../runtime/protocol";
import { all } from "../ui/dom";

export type DeviceName = "keys" | "touch" | "pad";

/** Hints follow the device that was used last. */
export function using(device: DeviceName): void {
  const { dataset, classList } = document.documentElement;
  if (dataset.device !== device) dataset.device = device;
  if (device === "touch") classList.add("touched");
  classList.remove("mouse");
}

export class Buttons {
  private readonly holders = new Map<string, ButtonName>();
  /** Directions that are still physically down, though the game may have let go of them. */
  private readonly leaning = new Map<string, ButtonName>();

  constructor(private readonly send: (command: Command) => void) {}

  get held(): ButtonName[] {
    const names = [...this.holders.values()];
    return BUTTON_NAMES.filter((name) => names.includes(name));
  }

  /** Say what one key, finger or gamepad button now holds, which may be nothing. */
  hold(holder: string, name?: ButtonName): void {
    this.lean(holder, name);
    this.set(holder, name);
  }

  /** Note what is held while a menu has the buttons. */
  lean(holder: string, name?: ButtonName): void {
    if (name && name !== "action") this.leaning.set(holder, name);
    else this.leaning.delete(holder);
  }

  /** In play, a direction held through a pause takes hold again. The press on Resume must not. */
  takeHold(): void {
    for (const [holder, name] of this.leaning) this.set(holder, name);
  }

  private set(holder: string, name?: ButtonName): void {
    const before = this.holders.get(holder);
    if (before === name) return;
    this.holders.delete(holder);
    if (before && !this.held.includes(before)) this.change("release", before);
    if (!name) return;
    if (!this.held.includes(name)) this.change("press", name);
    this.holders.set(holder, name);
  }

  /** Press and release, as a swipe does. */
  flick(name: ButtonName): void {
    this.hold("flick", name);
    this.hold("flick");
  }

  /** Choose the card that is `steps` to the right of the selected one. */
  pickCard(steps: number): void {
    for (let step = 0; step < Math.abs(steps); step++) this.flick(steps < 0 ? "left" : "right");
    this.flick("action");
  }

  letGo(): void {
    for (const holder of [...this.holders.keys()]) this.set(holder);
  }

  /** Let go for good of keys and fingers, whose releases may never be heard. A gamepad's are. */
  forget(): void {
    this.letGo();
    for (const holder of this.leaning.keys()) if (!holder.startsWith("pad")) this.lean(holder);
  }

  private change(how: "press" | "release", name: ButtonName): void {
    this.send([how, BUTTONS[name]]);
    for (const key of all(`[data-button=${name}]`)) key.classList.toggle("down", how === "press");
  }
}
