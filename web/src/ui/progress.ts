// What the player has done: the levels reached, the score logs and the daily challenges.

import { addressOf, dailyMode } from "../pages/address";
import type { Command, Manifest, Page } from "../runtime/protocol";
import type { Entry } from "../storage/format";
import { PLACE } from "../storage/parts";
import { saves } from "../storage/store";
import { byId, make, setText } from "./dom";
import { awardIcons } from "./screens";
import { daysBefore, duration, figure, logName, shortDate, streak, today, usualLog } from "./words";

const PAST_DAYS = 14;
const BESIDE_THE_STAGE = 5;

export class ProgressView {
  onNews = (): void => {};
  private readonly choice = byId<HTMLSelectElement>("log-choice");
  private logKey = "1";
  private newest?: string;

  constructor(
    private readonly manifest: Manifest,
    private readonly play: (command: Command) => void,
  ) {
    this.choice.onchange = () => this.showLog();
    byId("race").onclick = () => {
      const [{ run = "", score }] = this.log(this.choice.value);
      play(["race", run, score]);
    };
    saves.watch(() => this.onNews());
  }

  /** Follow the run on show. */
  follow({ level, result }: Page): void {
    const { name, key } = this.manifest;
    const own = result?.log ?? usualLog(this.manifest, level);
    // A win moves the title on to a level with no scores, and the last one is what is wanted.
    this.logKey =
      this.log(own).length || result ? own : String(saves.get(PLACE, name)[`log ${key}`] ?? own);
    this.newest = result?.id;
    const best = this.log(own).slice(0, BESIDE_THE_STAGE);
    const rows = best.map((entry) =>
      this.marked(entry, make("li", "", nameOf(entry), make("b", "", scoreOf(entry)))),
    );
    byId("best-list").replaceChildren(...rows);
    document.body.classList.toggle("scored", rows.length > 0);
  }

  showLevels(): void {
    const { manifest } = this;
    const progress = saves.progress(manifest.key);
    const buttons = manifest.levels.map((name, at) => {
      const level = at + 1;
      const best = this.log(usualLog(manifest, level))[0];
      const locked = level > progress.reached;
      const detail = make("small", "", locked ? "Locked" : best ? figure(best.score) : "");
      const awards = locked ? [] : awardIcons(manifest, progress.awards[level] ?? 0);
      const button = this.tile(["play_level", level], make("b", "", `${level} `), `${name} `);
      button.append(make("span", "earned", detail, ...awards));
      button.disabled = locked;
      return button;
    });
    byId("level-list").replaceChildren(...buttons);
  }

  showScores(): void {
    const keys = [...new Set([this.logKey, ...saves.logKeys(this.manifest.key)])];
    keys.sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10) || a.length - b.length);
    this.choice.replaceChildren(...keys.map((key) => new Option(logName(this.manifest, key), key)));
    this.choice.value = this.logKey;
    this.showLog();
  }

  showDays(): void {
    const daily = saves.daily(this.manifest.name);
    const days = streak(daily);
    const run = days
      ? `Streak: ${days} ${days === 1 ? "day" : "days"}.`
      : "Play to start a streak.";
    setText(byId("streak"), `The same game for everyone today. ${run}`);
    const buttons = Array.from({ length: PAST_DAYS }, (_, ago) => {
      const date = daysBefore(today(), ago);
      const played = daily[date];
      const detail = played ? `${played.won ? "Won" : "Played"}, ${scoreOf(played)}` : "Not played";
      const name = make("b", "", `${ago ? shortDate(date) : "Today"} `);
      return this.tile(
        ["play_daily", date],
        name,
        make("span", "earned", make("small", "", detail)),
      );
    });
    byId("day-list").replaceChildren(...buttons);
  }

  private showLog(): void {
    const log = this.log(this.choice.value);
    const rows = log.map((entry, at) => {
      const cells = [`${at + 1}`, nameOf(entry), scoreOf(entry), duration(entry.ticks)];
      const row = [...cells, shortDate(entry.date)].map((cell) => make("td", "", cell));
      return this.marked(entry, make("tr", "", ...row));
    });
    byId("log").replaceChildren(...rows);
    byId("log-table").hidden = !rows.length;
    byId("log-none").hidden = rows.length > 0;
    byId("race").hidden = !log[0]?.run;
  }

  private log(key: string): Entry[] {
    return saves.log(this.manifest.key, key);
  }

  private marked(entry: Entry, row: HTMLElement): HTMLElement {
    row.classList.toggle("newest", entry.id === this.newest);
    return row;
  }

  private tile(command: Command, ...children: (Node | string)[]): HTMLButtonElement {
    const button = make("button", "tile", ...children);
    const [name, date] = command;
    const { key } = name === "play_daily" ? dailyMode(this.manifest, date) : this.manifest;
    button.onclick = () =>
      key === this.manifest.key
        ? this.play(command)
        : location.assign(addressOf(key, { daily: String(date) }));
    return button;
  }
}

/** In its own element, a right-to-left name cannot turn the figures beside it round. */
const nameOf = ({ name }: Entry): HTMLElement => make("bdi", "", name || "Player");

const scoreOf = ({ score, speed }: Pick<Entry, "score" | "speed">): string =>
  figure(score) + (speed < 100 ? ` (${speed}% speed)` : "");
