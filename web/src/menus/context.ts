// What the page gives the menus. They are a bundle of their own, so to import the page's store or
// settings would make a second copy.
import type { addressOf, dailyMode } from "../pages/address";
import type { Command, Manifest, Mode } from "../runtime/protocol";
import type { SaveStore } from "../storage/saves";

export type Point = [x: number, y: number];

/** Written by src/pipcade/build/maps.py. */
export interface ModeMap {
  picture: string;
  size: Point;
  stops: Point[];
  hero: string;
  hero_size: Point;
  tagline: string;
  poster: string;
}

export interface Context {
  manifest: Manifest;
  /** By mode key. */
  maps: Record<string, ModeMap>;
  saves: SaveStore;
  place: { log: string; newest?: string; mode?: Mode };
  play(command: Command): void;
  addressOf: typeof addressOf;
  dailyMode: typeof dailyMode;
  /** Only the engine knows, so there is no answer until it has loaded. */
  dailyLevel(key: string, levels: number, date: string): number | undefined;
}
