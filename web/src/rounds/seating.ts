// What passes between a seat, which is a game's page in a frame, and the page around it.
import type { Speaker } from "../audio/speaker";
import type { Manifest } from "../runtime/protocol";
import type { Seat } from "./seat";

export interface RunCopy {
  run: string;
  score: number;
  tick: number;
}

export interface Seating {
  /** A phone's seat listens for itself, and has a pad. The others are only boards. */
  role: "phone" | "player" | "spectator";
  speaker: Speaker;
  sheet: string;
  archive: string;
  manifest?: Manifest;
  /** The game's page calls this in place of starting its own controller. */
  take(manifest: Manifest, runScript: (url: string) => Promise<unknown>): void;
  ready(seat: Seat): void;
  failed(): void;
}

export type SeatElement = HTMLIFrameElement & { seating?: Seating };
