// Storage, the clock and chance, as the engine asks for them.
import type { Progress, Setting } from "./protocol";

export const SAVE_KEY = "pipcade.save";

export const device = {
  read(key: string): string {
    try {
      return localStorage.getItem(key) ?? "";
    } catch {
      return "";
    }
  },

  write(key: string, text: string): boolean {
    try {
      if (text) localStorage.setItem(key, text);
      else localStorage.removeItem(key);
      return true;
    } catch {
      return false;
    }
  },

  tidy(text: string): string {
    try {
      return toPython(JSON.parse(text));
    } catch {
      return "";
    }
  },

  now: (): string => localTime(new Date()),
  seed: (): number => Math.floor(Math.random() * 2 ** 30),
};

/** Ask that scores be spared when the browser tidies up. Firefox would interrupt to ask. */
export function keepStorage(): void {
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
}

/** JSON with no lone surrogates, which MicroPython cannot hold. */
export function toPython(value: unknown): string {
  return JSON.stringify(value).replace(/\\\\|\\ud[89a-f]../g, (found) => (found[2] ? "" : found));
}

export function localTime(moment: Date): string {
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19);
}

interface Peeked {
  settings?: Record<string, Setting>;
  games?: Record<string, Partial<Progress>>;
}

/** The save, unchecked, for pages with no runtime yet. Only the engine writes it. */
export function peek(): Peeked {
  return Object(JSON.parse(device.tidy(device.read(SAVE_KEY)) || "{}"));
}
