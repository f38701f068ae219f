// The player's settings, as the rest of the page reads them.
import type { Setting } from "./format";
import { SETTINGS } from "./parts";
import { saves } from "./store";

const DEFAULTS = {
  music: 80,
  effects: 100,
  muted: false,
  speed: 100,
  motion: "system",
  contrast: matchMedia("(prefers-contrast: more)").matches,
  left_handed: false,
  name: "",
};
type Known = typeof DEFAULTS;

const systemCalm = matchMedia("(prefers-reduced-motion: reduce)");

class Settings {
  private values = saves.get(SETTINGS);
  private readonly watchers: (() => void)[] = [];

  constructor() {
    saves.watch(() => this.refresh());
    systemCalm.addEventListener("change", () => this.tell());
    this.watch(() => {
      const { classList } = document.documentElement;
      classList.toggle("calm", this.calm);
      classList.toggle("contrast", this.get("contrast"));
      classList.toggle("left-handed", this.get("left_handed"));
    });
  }

  get<Key extends keyof Known>(key: Key): Known[Key] {
    return this.or(key, DEFAULTS[key]);
  }

  /** A setting by any name, or the fallback if it is unset or of the wrong kind. */
  or<Value extends Setting>(key: string, fallback: Value): Value {
    return typeof this.values[key] === typeof fallback ? (this.values[key] as Value) : fallback;
  }

  get calm(): boolean {
    const motion = this.get("motion");
    return motion === "reduced" || (motion !== "full" && systemCalm.matches);
  }

  /** The game speed, from 0.5 to 1. */
  get speed(): number {
    return Math.min(100, Math.max(50, this.get("speed"))) / 100;
  }

  set(key: string, value: Setting): void {
    saves.put(SETTINGS, "", { ...saves.get(SETTINGS), [key]: value });
    this.refresh();
  }

  /** Call `watcher` now and after every change. */
  watch(watcher: () => void): void {
    this.watchers.push(watcher);
    watcher();
  }

  private refresh(): void {
    const values = saves.get(SETTINGS);
    if (JSON.stringify(values) === JSON.stringify(this.values)) return;
    this.values = values;
    this.tell();
  }

  private tell(): void {
    for (const watcher of this.watchers) watcher();
  }
}

export const settings = new Settings();
