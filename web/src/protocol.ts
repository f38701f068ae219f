// The messages between the page and the engine. src/pipcade/engine/_host.py is the other side.

export const BUTTONS = { left: 1, right: 2, up: 4, down: 8, action: 16 } as const;
export type ButtonName = keyof typeof BUTTONS;
export const BUTTON_NAMES = Object.keys(BUTTONS) as ButtonName[];

export type Setting = string | number | boolean;
export type Command = [name: string, ...values: Setting[]];

/** What the page knows of its game before the runtime has loaded. */
export interface Facts {
  name: string;
  title: string;
  size: [number, number];
  buttons: Partial<Record<ButtonName, string>>;
  swipes: boolean;
  tap_grid: number;
  levels: string[];
  level_word: string;
  options: { name: string; label: string; default: boolean }[];
  awards: { label: string; icon: string }[];
  exports: [string, string[]] | null;
  games: string[];
  urls: Record<"runtime" | "wasm" | "engine" | "game", string>;
}

export type Voice = [
  wave: OscillatorType | "pulse" | "noise",
  pitch: number[],
  length: number,
  volume: number,
  attack: number,
  sustain: number,
  delay: number,
  filter: BiquadFilterType | "",
  cutoff: number[],
  resonance: number,
  vibrato: [hertz: number, cents: number],
];

export interface Tune {
  pace: number;
  /** A step is a pitch in hertz, 1 for a drum, -1 to hold or 0 to rest. */
  tracks: [voice: Voice, energy: number, steps: number[]][];
}

export interface Atlas {
  sprites: [name: string, w: number, h: number, frames: number, anchorX: number, anchorY: number][];
  pixels: Uint8Array;
}

export interface Art {
  palette: Record<string, string>;
  /** The width of each letter. */
  glyphs: number[];
  atlases: Atlas[];
}

/** What comes with the engine's code and the game's. */
export interface Kit extends Art {
  package: string;
  demos: string[];
  sounds: Record<string, Voice[]>;
  tunes: Record<string, Tune>;
}

/** The name of a method of Pen or Effects, then its arguments. */
export type Call = [name: string, ...values: unknown[]];

export type HudItem =
  | [kind: "stat" | "corner", label: string, value: string | number]
  | [kind: "meter", label: string, value: number, most: number, colour: string]
  | [kind: "icons", label: string, sprites: string[], reading: string];

export type Screen =
  | "loading"
  | "title"
  | "instructions"
  | "intro"
  | "countdown"
  | "playing"
  | "paused"
  | "won"
  | "lost";

export interface Result {
  outcome: "won" | "lost" | "";
  message: string;
  stats: [string, string][];
  awards: number;
  score: number;
  ticks: number;
  speed: number;
  board: string;
  run: string;
  longest_link: number;
  id?: string;
  rank?: number;
}

export interface Page {
  screen: Screen;
  watching: boolean;
  /** The end screen is up, but takes no press yet. */
  shut: boolean;
  level: number;
  seed: number | null;
  date: string;
  rival: number | null;
  next: number;
  result: Result | null;
}

export interface Entry {
  id: string;
  name: string;
  score: number;
  ticks: number;
  date: string;
  speed: number;
  run?: string;
}

export interface Progress {
  reached: number;
  awards: Record<string, number>;
  logs: Record<string, Entry[]>;
  daily: Record<string, { score: number; speed: number; won: boolean; on_time: boolean }>;
}

export interface Extras {
  say?: [text: string, face: string, frame: number, typed: number];
  choice?: [title: string, cards: [sprite: string, name: string, detail: string][], at: number];
  prompt?: number;
  music?: [tune: string, energy: number, transpose: number];
  hum?: [sound: string, hertz: number, volume: number, pan: number];
}

export interface Frame {
  marks?: Call[];
  ghost?: Call[];
  effects?: Call[];
  clock?: number;
  cursor?: [number, number];
  progress?: number;
  // The rest come only when they change.
  hud?: HudItem[];
  extras?: Extras;
  page?: Page;
  saved?: { settings: Record<string, Setting>; game: Progress };
  notices?: string[];
  refusal?: string;
}

/** Make a call on the object that carries it out. */
export function perform(target: object, [name, ...values]: Call): boolean {
  const method = (target as Record<string, ((...values: unknown[]) => void) | undefined>)[name];
  method?.apply(target, values);
  return method !== undefined;
}
