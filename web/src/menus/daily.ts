// The Daily dialog: today's challenge, the streak, and a calendar of the days before.
import type { Day, Table } from "../storage/format";
import { byId, icon, make, setText } from "../ui/dom";
import { daysBefore, levelName, scoreOf, shortDate, streak, today } from "../ui/words";
import type { Context } from "./context";
import { banner, plural, refill, setNumbers } from "./parts";

const MONTHS =
  "January February March April May June July August September October November December";

const resultOf = (day: Day): string => `${day.won ? "Won" : "Played"}, ${scoreOf(day)}`;

/** Four characters fit in a day's square. */
function brief(score: number): string {
  if (score < 1e4) return String(score);
  return score < 1e6 ? `${Math.floor(score / 1e3)}k` : `${Math.floor(score / 1e6)}M`;
}

function longestStreak(daily: Table<Day>): number {
  const lengths = new Map<string, number>();
  for (const date of Object.keys(daily).sort()) {
    if (daily[date].on_time) lengths.set(date, 1 + (lengths.get(daysBefore(date, 1)) ?? 0));
  }
  return [...lengths.values()].reduce((most, days) => Math.max(most, days), 0);
}

export class DailyMenu {
  private monthsBack = 0;

  constructor(private readonly context: Context) {
    byId("daily-play").onclick = () => this.play(today());
    byId("month-before").onclick = () => this.turn(1);
    byId("month-after").onclick = () => this.turn(-1);
    const key = [
      [icon("star"), "Won"],
      [icon("flame"), "Played on the day"],
    ];
    byId("day-key").replaceChildren(...key.map((parts) => make("small", "", ...parts)));
  }

  show(opened: boolean): void {
    if (opened) this.monthsBack = 0;
    this.showToday();
    this.showStreak();
    this.showMonth();
    if (opened) byId("daily-play").focus();
  }

  private get daily(): Table<Day> {
    return this.context.saves.daily(this.context.manifest.name);
  }

  private showToday(): void {
    const { manifest, maps, dailyMode, dailyLevel } = this.context;
    const date = today();
    const mode = dailyMode(manifest, date);
    const map = maps[mode.key];
    const level = dailyLevel(mode.key, mode.spans_levels ? 1 : mode.levels.length, date);
    const strip = banner(map, level ?? 1);
    strip.append(make("span", "date", shortDate(date)));
    refill(byId("daily-banner"), [strip]);
    const what = [
      manifest.modes.length > 1 && mode.mode_title,
      level && mode.levels[1] && (mode.spans_levels ? "From " : "") + levelName(mode, level),
    ];
    setText(byId("daily-name"), what.filter(Boolean).join(" · ") || manifest.title);
    const played = this.daily[date];
    setText(byId("daily-result"), played ? resultOf(played) : "The same game for everyone today.");
    const verb = played ? "Play again" : "Play";
    setText(byId("daily-play"), verb);
    byId("daily-play").setAttribute("aria-label", `Today, ${shortDate(date)}: ${verb}`);
  }

  private showStreak(): void {
    const { daily } = this;
    const [days, longest] = [streak(daily), longestStreak(daily)];
    const kept = daily[today()]?.on_time;
    const advice = !days ? "Play to start one." : kept ? "Come back tomorrow." : "Play to keep it.";
    const record = longest > days ? ` Longest: ${longest}.` : "";
    const heading = make("b", "", days ? `Streak: ${plural(days, "day")} ` : "No streak ");
    const words = make("span", "", heading, make("small", "", advice + record));
    byId("streak").replaceChildren(icon("flame"), words);
    byId("streak").classList.toggle("lit", days > 0);
  }

  private turn(back: number): void {
    this.monthsBack = Math.max(0, this.monthsBack + back);
    this.showMonth();
  }

  private showMonth(): void {
    const { daily } = this;
    const [year, month] = today().split("-").map(Number);
    const dayOf = (day: number) => new Date(Date.UTC(year, month - 1 - this.monthsBack, day));
    const first = dayOf(1);
    const name = MONTHS.split(" ")[first.getUTCMonth()];
    setText(byId("month"), `${name} ${first.getUTCFullYear()}`);
    byId("month-after").setAttribute("aria-disabled", String(this.monthsBack === 0));
    const squares = Array.from({ length: 31 }, (_, at) => dayOf(at + 1))
      .filter((day) => day.getUTCMonth() === first.getUTCMonth())
      .map((day) => day.toISOString().slice(0, 10))
      .map((date) => this.square(date, daily[date]));
    // Weeks begin on Monday.
    setNumbers(squares[0], { column: first.getUTCDay() || 7 });
    refill(byId("day-list"), squares);
  }

  private square(date: string, day?: Day): HTMLElement {
    const future = date > today();
    const unplayed = future ? "Still to come" : "Not played";
    const result = day ? resultOf(day) + (day.on_time ? ", on the day" : "") : unplayed;
    const title = `${shortDate(date)}: ${result}`;
    const seen = make("span", "seen", String(Number(date.slice(8))));
    seen.setAttribute("aria-hidden", "true");
    if (day?.on_time) seen.append(icon("flame"));
    if (day) seen.append(make("small", "", day.won ? icon("star") : "", brief(day.score)));
    const square = make("button", day ? "day played" : "day", make("span", "unseen", title), seen);
    Object.assign(square, { title, disabled: future });
    if (date === today()) square.setAttribute("aria-current", "date");
    square.onclick = () => this.play(date);
    return square;
  }

  private play(date: string): void {
    const { manifest, dailyMode, play, addressOf } = this.context;
    const { key } = dailyMode(manifest, date);
    if (key === manifest.key) play(["play_daily", date]);
    else location.assign(addressOf(key, { daily: date }));
  }
}
