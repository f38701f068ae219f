// The Scores dialog: one of the mode's logs, under a picture of its level.
import type { Entry } from "../storage/format";
import { byId, make } from "../ui/dom";
import { duration, logName, scoreOf, shortDate } from "../ui/words";
import type { Context } from "./context";
import { awardsOf, banner, refill } from "./parts";

const levelOf = (log: string): number => Number.parseInt(log, 10);

export class ScoresMenu {
  private readonly choice = byId<HTMLSelectElement>("log-choice");

  constructor(private readonly context: Context) {
    this.choice.onchange = () => this.showLog();
    byId("race").onclick = () => {
      const [{ run = "", score }] = this.log;
      context.play(["race", run, score]);
    };
  }

  show(opened: boolean): void {
    const { saves, manifest, place } = this.context;
    const shown = opened ? place.log : this.choice.value;
    const keys = [...new Set([place.log, shown, ...saves.logKeys(manifest.key)])];
    keys.sort((a, b) => levelOf(a) - levelOf(b) || a.length - b.length);
    const options = keys.map((key) => new Option(logName(manifest, key), key));
    refill(this.choice, options);
    this.choice.value = shown;
    this.showLog();
    if (opened) this.choice.focus();
  }

  private get log(): Entry[] {
    return this.context.saves.log(this.context.manifest.key, this.choice.value);
  }

  private showLog(): void {
    const { manifest, maps, saves, place } = this.context;
    const { log } = this;
    const level = levelOf(this.choice.value);
    const strip = banner(maps[manifest.key], level);
    strip.append(awardsOf(manifest, saves.progress(manifest.key).awards[level] ?? 0));
    refill(byId("log-banner"), [strip]);
    const rows = log.map((entry, at) => {
      // In its own element, a right-to-left name cannot turn the figures beside it round.
      const name = make("bdi", "", entry.name || "Player");
      const rank = make("span", "rank", `${at + 1}`);
      const cells = [rank, name, scoreOf(entry), duration(entry.ticks), shortDate(entry.date)];
      const newest = entry.id === place.newest ? "newest" : "";
      return make("tr", newest, ...cells.map((cell) => make("td", "", cell)));
    });
    byId("log").replaceChildren(...rows);
    byId("log-table").hidden = !rows.length;
    byId("log-none").hidden = rows.length > 0;
    byId("race").hidden = !log[0]?.run;
  }
}
