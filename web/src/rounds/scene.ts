// A cup as the screens see it, and what a host can ask of it. src/pipcade/rounds/ is the other side.
import type { Mode } from "../runtime/protocol";
import { byId, make } from "../ui/dom";

export type Phase = "lobby" | "briefing" | "playing" | "settling" | "results" | "podium";

export interface Round {
  key: string;
  level: number;
  seconds: number;
}

export interface Entry {
  player: number;
  score: number;
  ticks: number;
  speed: number;
  run: string;
}

export interface Player {
  id: number;
  name: string;
  look: number;
  /** In the round in hand: the best score, its game speed, its place and the points for that. */
  score: number;
  speed: number;
  place: number;
  gain: number;
  /** In the cup. */
  points: number;
  rank: number;
}

export interface Scene {
  phase: Phase;
  serial: number;
  plan: Round[];
  number: number;
  seed: number;
  /** Milliseconds until the clock starts, and then on it. */
  wait: number;
  left: number;
  paused: boolean;
  locked: boolean;
  slow: boolean;
  void: string;
  count: number;
  leader: Entry | null;
  players: Player[];
}

export type TimedOrder = "next" | "skip" | "pause" | "resume";
export type Order =
  | { type: "start" | "lobby" }
  | { type: TimedOrder; serial: number; phase: Phase }
  | { type: "locked" | "slow"; on: boolean }
  | { type: "plan"; rounds: Round[] }
  | { type: "rename"; player: number; name: string }
  | { type: "remove"; player: number };

type OfMode = "key" | "mode" | "mode_title" | "endless" | "levels" | "level_word" | "buttons";

/** A mode that a round can be played in. */
export interface Offer extends Pick<Mode, OfMode> {
  name: string;
  title: string;
  instructions: string[];
  logo: string;
  poster: string;
}

export const arcade: {
  modes: Offer[];
  urls: Record<"runtime" | "wasm" | "engine" | "rounds" | "seat" | "seat_sheet", string>;
} = JSON.parse(byId("manifest").textContent as string);

export const offerOf = (key: string): Offer | undefined =>
  arcade.modes.find((offer) => offer.key === key);

export const offerIn = ({ plan, number }: Scene): Offer => offerOf(plan[number].key) as Offer;

export const titleOf = ({ key, name, title, mode_title }: Offer): string =>
  key === name ? title : `${title}: ${mode_title}`;

/** A title in a script that the logos' font lacks is shown as text. */
export const logoOf = (offer: Offer): HTMLElement =>
  offer.logo
    ? Object.assign(make("img", "logo"), { src: offer.logo, alt: titleOf(offer) })
    : make("b", "logo", titleOf(offer));

export const roundNumber = ({ number, plan }: Scene): string =>
  `Round ${number + 1} of ${plan.length}`;

export const inOrder = (players: Player[], by: "place" | "rank"): Player[] =>
  [...players].sort((one, other) => one[by] - other[by] || one.id - other.id);

export function ordinal(place: number): string {
  const teen = Math.floor(place / 10) % 10 === 1;
  return place + ((!teen && ["", "st", "nd", "rd"][place % 10]) || "th");
}

/** The boards are the players' own, from the countdown until the results. */
export const isInRound = ({ phase }: Scene): boolean => phase === "playing" || phase === "settling";
