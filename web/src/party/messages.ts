// What crosses a party's socket. src/pipcade/party/messages.py checks what is sent.
import type { Order, Scene } from "../rounds/scene";

export type Hello =
  | { type: "join"; code: string; name: string; token: string }
  | { type: "return"; token: string }
  | { type: "host"; secret: string };

export type Sent =
  | Order
  | { type: "run"; serial: number; run: string; receipt: number }
  | { type: "done"; serial: number }
  | { type: "watch"; players: number[] }
  | { type: "hall" | "csv" | "new_room" };

/** The host's scene says these as well. */
export interface Door {
  code: string;
  addresses: string[];
  /** The players whose phones are connected. */
  here: number[];
}

interface Famous {
  name: string;
  look: number;
  ended: number;
}

export interface Hall {
  winners: (Famous & { points: number })[];
  runs: (Famous & { key: string; level: number; score: number; speed: number; run: string })[];
}

export type Cause = "reload" | "secret" | "unseated" | "elsewhere" | "busy";

export type Heard =
  | { type: "scene"; scene: Scene }
  | { type: "ghost"; run: string }
  | { type: "seated"; player: number; code: string }
  | { type: "receipt"; receipt: number }
  | { type: "refused"; reason: string; receipt?: number }
  | { type: "dismissed"; cause: Cause; reason: string }
  | { type: "stream"; player: number; run: string; whole: boolean }
  | ({ type: "hall" } & Hall)
  | { type: "csv"; text: string };
