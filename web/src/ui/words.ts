// Figures, dates and levels as the pages write them.

import type { Mode } from "../runtime/protocol";
import type { Day, Table } from "../storage/format";
import { localTime } from "../storage/runs";

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const DAY_MS = 86_400_000;

/** Written out here because Intl takes tens of milliseconds to start on a phone. */
export const figure = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export const scoreOf = ({ score, speed }: Pick<Day, "score" | "speed">): string =>
  figure(score) + (speed < 100 ? ` (${speed}% speed)` : "");

export function duration(ticks: number): string {
  const seconds = Math.floor(ticks / 60);
  if (seconds < 60) return `${(Math.floor((ticks * 10) / 6) / 100).toFixed(2)} s`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export const today = (): string => localTime(new Date()).slice(0, 10);

/** "25 Dec", with the year if it is not this one. */
export function shortDate(date: string): string {
  if (!date) return "";
  const [year, month, day] = date.slice(0, 10).split("-").map(Number);
  return `${day} ${MONTHS[month - 1]}${today().startsWith(String(year)) ? "" : ` ${year}`}`;
}

/** Counted in UTC, where no clock change makes a day short or long. */
export function daysBefore(date: string, days: number): string {
  return new Date(Date.parse(date) - days * DAY_MS).toISOString().slice(0, 10);
}

/** Days in a row played on the day itself. Today does not break it until it is over. */
export function streak(daily: Table<Day>): number {
  const played = (ago: number) => daily[daysBefore(today(), ago)]?.on_time === true;
  const first = played(0) ? 0 : 1;
  let days = 0;
  while (played(first + days)) days++;
  return days;
}

export function levelName(
  { levels, level_word }: Pick<Mode, "levels" | "level_word">,
  level: number,
): string {
  const numbered = `${level_word[0].toUpperCase()}${level_word.slice(1)} ${level}`;
  const name = levels[level - 1];
  return !name || name === numbered ? numbered : `${numbered}: ${name}`;
}

/** The log of a level under today's rules and the usual options. */
export const usualLog = ({ rules_version }: Mode, level: number): string =>
  level + (rules_version > 1 ? `@${rules_version}` : "");

/** A log's key is its level, then any "+" and options' bits, then any "@" and rules version. */
export function logName(manifest: Mode, logKey: string): string {
  const [level, bits] = logKey.split("@")[0].split("+").map(Number);
  const unusual = manifest.options
    .map(({ label, default: usual }, at) => ({ label, usual, on: ((bits >> at) & 1) === 1 }))
    .filter(({ usual, on }) => bits !== undefined && on !== usual)
    .map(({ label, on }) => `${label}: ${on ? "on" : "off"}`);
  if (Number(logKey.split("@")[1] ?? 1) !== manifest.rules_version) {
    unusual.push(`rules ${logKey.split("@")[1] ?? 1}`);
  }
  return levelName(manifest, level) + (unusual.length ? ` (${unusual.join(", ")})` : "");
}
