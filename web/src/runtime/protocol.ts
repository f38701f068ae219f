// The messages between the page and the engine. src/pipcade/runtime/host.py is the other side.
// tests/runtime/test_protocol.py has tsc compare these types with what Python takes and sends.
import type { Speaker } from "../audio/speaker";
import type { Note, Synth } from "../audio/synth";
import type { Effects } from "../picture/effects";
import type { Painter } from "../picture/painter";
import type { Sheet, Sprite } from "../picture/sheet";

export const BUTTONS = { left: 1, right: 2, up: 4, down: 8, action: 16, second: 32 } as const;
export const POINTER = 64;
export type ButtonName = keyof typeof BUTTONS;
export const BUTTON_NAMES = Object.keys(BUTTONS) as ButtonName[];

export type PlainCommand =
  | "instructions"
  | "start"
  | "again"
  | "home"
  | "pause"
  | "resume"
  | "refresh"
  | "watch"
  | "stop"
  | "beat";
export type Command =
  | [PlainCommand]
  | ["visit", seed: number, level: number, date: string, link: string, own: string]
  | ["open" | "take_up" | "play_daily", text: string]
  | ["press" | "release" | "play_level", which: number]
  | ["race", link: string, score: number]
  | ["tap", x: number, y: number]
  | ["settings", calm: boolean, speed: number];

/** What src/pipcade/rounds/seat.py takes as well. */
export type SeatCommand =
  | ["enter", level: number, seed: number, ghost: string, score: number, counted: boolean]
  | ["follow", link: string, whole: boolean, last: number];

/** One way to play a game. A game that declares no modes has one, whose `mode` is "". */
export interface Mode {
  /** What links and saves know it by: the game's name, and ":MODE" after the first. */
  key: string;
  mode: string;
  mode_title: string;
  /** The level of the first mode that a player must have reached. */
  opens_at: number;
  endless: boolean;
  /** A run goes on from level to level. */
  spans_levels: boolean;
  rules_version: number;
  size: [number, number];
  buttons: Partial<Record<ButtonName, string>>;
  swipes: boolean;
  tap_grid: number;
  pointer?: true;
  levels: string[];
  level_word: string;
  levels_word: string;
  options: { name: string; label: string; default: boolean }[];
  awards: { label: string; icon: string }[];
  exports: [string, string[]] | null;
  archive: string;
}

type MenuFile = "menus" | "menus_sheet" | "maps";

export interface GameManifest {
  name: string;
  title: string;
  modes: Mode[];
  daily_modes: [since: string, mode: string][];
  /** Of every mode of every game in the arcade. */
  keys: string[];
  urls: Record<"runtime" | "wasm" | "engine" | "game" | "decoder" | "share" | MenuFile, string> & {
    extras?: string;
  };
}

/** What a page knows of its game, and of the mode that it plays, before Python has loaded. */
export type Manifest = GameManifest & Mode;

export type Voice = [
  wave: Exclude<OscillatorType, "custom"> | "pulse" | "noise",
  pitch: number[],
  length: number,
  volume: number,
  attack: number,
  sustain: number,
  delay: number,
  filter: "" | "lowpass" | "highpass" | "bandpass",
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
  more?: Extension;
}

/** What web/src/extras/ adds, for the games that fetch it. */
export interface Extension {
  /** Python to run before the engine starts. */
  prepare: string;
  hex(colour: string): string | undefined;
  sprite(sheet: Sheet, name: string): Sprite | undefined;
  sound(synth: Synth, name: string, note: Note): void;
  music(synth?: Synth, name?: string): void;
  hush(): void;
  join(controller: Controller): void;
}

/** What takes a page's input: its controller, or its seat in a party. */
export interface Controller {
  page: Pick<Page, "screen">;
  inPlay(): boolean;
  queue(command: Command): void;
}

/** What comes with the engine's code and the game's. */
export interface Assets extends Art {
  package: string;
  demos: string[];
  sounds: Record<string, Voice[]>;
  tunes: Record<string, Tune>;
}

/** The name of a method, then its arguments. */
type Calls<Target, Name extends keyof Target = keyof Target> = {
  [N in Name]: Target[N] extends (...values: infer Values) => void ? [N, ...Values] : never;
}[Name];

type Stroke = Calls<Painter, Exclude<keyof Painter, "paint" | "steady">>;
export type Mark = Stroke | ["steady", marks: Mark[], slot?: number];
export type Effect =
  | Calls<Effects, Exclude<keyof Effects, "age" | "paint">>
  | Calls<Speaker, "sound" | "hush">
  | ["announce", text: string]
  | ["count", name: string, amount: number];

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
  log: string;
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
  /** Of the player's own run while it is unfinished, or "". */
  id: string;
  /** The level that the run began on, and the one that it had come to when this was sent. */
  level: number;
  current_level: number;
  /** Ending the run now would lose progress. */
  at_stake: boolean;
  /** Play again starts from a checkpoint. */
  checkpoint: boolean;
  seed: number | null;
  date: string;
  rival: number | null;
  next: number;
  result: Result | null;
}

export interface Extras {
  say?: [text: string, face: string, frame: number, typed: number];
  choice?: [title: string, cards: [sprite: string, name: string, detail: string][], at: number];
  prompt?: number;
  music?: [tune: string, energy: number, transpose: number];
  hum?: [sound: string, hertz: number, volume: number, pan: number];
}

export interface Update {
  marks?: Mark[];
  ghost?: Mark[];
  effects?: Effect[];
  clock?: number;
  camera?: [x: number, y: number] | null;
  cursor?: [number, number];
  progress?: number;
  /** A seat is catching up with a stream, and has nothing to show yet. */
  behind?: boolean;
  // The rest come only when they change.
  hud?: HudItem[];
  extras?: Extras;
  page?: Page;
  notices?: string[];
  refusal?: string;
  /** A link was for another of this arcade's games or modes. */
  elsewhere?: [key: string, run: string];
}

/** Make a call on the object that carries it out. A name that it lacks is a TypeError. */
export function perform(target: object, call: Mark | Effect): void {
  (target as Record<string, (...values: unknown[]) => void>)[call[0]](...call.slice(1));
}
