// Reads every gamepad once a frame, and reports what has changed.
import type { ButtonName } from "../runtime/protocol";
import { using } from "./buttons";

export type PadAction = ButtonName | "back" | "pause" | "mute" | "full";

/** By position in the standard layout. Of an unmapped pad only the first is trusted. */
const STANDARD: Record<number, PadAction> = {
  0: "action",
  1: "back",
  2: "action",
  3: "full",
  7: "action",
  8: "mute",
  9: "pause",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};
const UNMAPPED: Record<number, PadAction> = { 0: "action", 1: "back", 9: "pause" };
const AXES = [
  ["left", "right"],
  ["up", "down"],
] as const;
/** A stick lets go later than it takes hold, so that it does not chatter at the edge. */
const TILT = { on: 0.55, off: 0.35 };

/** A direction that is held repeats, as a key does. */
const REPEAT_MS = { first: 400, next: 110 };

export class Gamepads {
  private held?: Map<string, PadAction>;
  /** Axes seen at rest. One that never is, such as a trigger, is not a stick. */
  private readonly sticks = new Set<string>();

  /** How many are plugged in. */
  pads = 0;
  private repeating?: { holder: string; due: number };

  constructor(
    private readonly changed: (holder: string, action?: PadAction, repeat?: boolean) => void,
    private readonly unplugged?: () => void,
  ) {}

  poll(): void {
    const [first, before] = [!this.held, this.held ?? new Map<string, PadAction>()];
    const now = new Map<string, PadAction>();
    const pads = connected();
    if (pads.length < this.pads) this.unplugged?.();
    this.pads = pads.length;
    for (const pad of pads) {
      const layout = pad.mapping === "standard" ? STANDARD : UNMAPPED;
      for (const [at, button] of pad.buttons.entries()) {
        if (button.pressed && layout[at]) now.set(`pad ${pad.index} button ${at}`, layout[at]);
      }
      for (const [at, ends] of AXES.entries()) {
        const [holder, tilt] = [`pad ${pad.index} axis ${at}`, pad.axes[at] ?? 0];
        if (pad.mapping === "standard" || Math.abs(tilt) < TILT.off) this.sticks.add(holder);
        const enough = Math.abs(tilt) > (before.has(holder) ? TILT.off : TILT.on);
        if (enough && this.sticks.has(holder)) now.set(holder, ends[tilt > 0 ? 1 : 0]);
      }
    }
    this.held = now;
    for (const holder of before.keys()) if (!now.has(holder)) this.changed(holder);
    for (const [holder, action] of now) {
      // What was already down when the page opened was meant for the page before.
      if (first || before.get(holder) === action) continue;
      using("pad");
      const repeats = AXES.flat().some((end) => end === action);
      this.repeating = repeats ? { holder, due: performance.now() + REPEAT_MS.first } : undefined;
      this.changed(holder, action);
    }
    const { repeating } = this;
    if (repeating && now.has(repeating.holder) && performance.now() >= repeating.due) {
      repeating.due = performance.now() + REPEAT_MS.next;
      this.changed(repeating.holder, now.get(repeating.holder), true);
    }
  }
}

function connected(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    return []; // plain HTTP, or an iframe that is not allowed gamepads
  }
}
