// The Levels dialog: a map for each mode, and a card about the chosen stop.
import type { Mode } from "../runtime/protocol";
import { all, byId, icon, make, setText } from "../ui/dom";
import {
  levelsCleared,
  modeClass,
  modeLabel,
  type Standing,
  standings,
  tallies,
  trail,
} from "../ui/modes";
import { figure, levelName, scoreOf, usualLog } from "../ui/words";
import type { Context, ModeMap } from "./context";
import { awardsOf, heroOf, picture, refill, setNumbers } from "./parts";

const BEST_SHOWN = 3;

export class LevelsMenu {
  private readonly view = byId("map");
  private readonly list = byId("level-list");
  private readonly playButton = byId("level-play");
  private all: Standing[] = [];
  private mode: Mode;
  private chosen = 1;
  private cleared = 0;
  /** The stop that was chosen when a finger came down, or 0 if the press is no finger's. */
  private touchedFrom = 0;

  constructor(private readonly context: Context) {
    this.mode = context.manifest;
    this.playButton.onclick = () => this.play(this.chosen);
    addEventListener("resize", () => this.view.clientHeight && this.centre());
    this.list.onpointerdown = ({ pointerType }) => {
      this.touchedFrom = pointerType === "touch" ? this.chosen : 0;
    };
  }

  show(opened: boolean): void {
    const { saves, manifest, place } = this.context;
    // The mode that is being played is open, however the player came to it.
    this.all = standings(saves, manifest).map((one) =>
      one.mode.key === manifest.key ? { ...one, open: true, fresh: false } : one,
    );
    if (!opened) {
      this.draw();
      return;
    }
    this.turnTo(place.mode ?? manifest);
    place.mode = undefined;
    const stop = this.stop(this.chosen) ?? (this.standing.open ? this.playButton : undefined);
    (stop ?? all("#mode-tabs [aria-pressed=true]")[0]).focus({ preventScroll: true });
  }

  private get standing(): Standing {
    return this.all.find(({ mode }) => mode.key === this.mode.key) as Standing;
  }

  private get map(): ModeMap {
    return this.context.maps[this.mode.key];
  }

  private stop(level: number): HTMLElement | undefined {
    return all("button", this.list)[level - 1];
  }

  private isOpen(level: number): boolean {
    return this.standing.open && level <= this.standing.reached;
  }

  private best(level: number): number | undefined {
    return this.context.saves.log(this.mode.key, usualLog(this.mode, level))[0]?.score;
  }

  private earned(level: number): number {
    return this.context.saves.progress(this.mode.key).awards[level] ?? 0;
  }

  private turnTo(mode: Mode): void {
    this.mode = mode;
    const { map, view } = this;
    const drawn = map.stops.length > 1;
    this.chosen = this.standing.reached;
    view.className = `theme-${mode.key.replace(":", "_")}${drawn ? "" : " still"}`;
    setNumbers(view, { "map-wide": map.size[0], "map-high": map.size[1] });
    const art = drawn
      ? [picture(map.picture, "ground"), heroOf(map)]
      : [picture(map.poster, "poster")];
    byId("map-art").replaceChildren(...art);
    this.draw();
    this.centre();
  }

  private centre(): void {
    const { map, view } = this;
    const middle = (view.scrollHeight * map.stops[this.chosen - 1][1]) / map.size[1];
    view.scrollTop = middle - view.clientHeight / 2;
  }

  private draw(): void {
    const { stops } = this.map;
    this.cleared = levelsCleared(this.context.saves, this.standing);
    const tabs = byId("mode-tabs");
    tabs.hidden = this.all.length === 1;
    refill(tabs, this.all.map(this.tab, this));
    this.view.classList.toggle("locked", !this.standing.open);
    refill(this.list, stops.length > 1 ? stops.map((_, at) => this.marker(at + 1)) : []);
    this.showRecord();
    this.choose(this.chosen);
  }

  /** The whole mode's: how far along a journey, or the bests of a mode that has one level. */
  private showRecord(): void {
    const { mode, open, best, distance } = this.standing;
    const { length } = mode.levels;
    const plate = (label: string, value: number) =>
      make("p", "", make("small", "", `${label} `), make("b", "", figure(value)));
    const plates = [
      plate("Best score", best),
      mode.endless ? plate("Best distance", distance) : "",
    ];
    byId("mode-bests").replaceChildren(...plates);
    byId("mode-bests").hidden = length > 1 || !open;
    const earned = tallies(mode, this.context.saves.progress(mode.key).awards);
    byId("journey").replaceChildren(
      make("small", "", `${this.cleared} of ${length} cleared`),
      make("span", "awards", ...earned),
      make("div", "trail", ...trail(length, this.cleared)),
    );
    byId("journey").hidden = length === 1 || !open;
  }

  private tab(standing: Standing): HTMLElement {
    const tab = make("button", modeClass(standing), ...modeLabel(standing));
    tab.setAttribute("aria-pressed", String(standing.mode.key === this.mode.key));
    tab.onclick = () => this.turnTo(standing.mode);
    return tab;
  }

  private marker(level: number): HTMLElement {
    const [x, y] = this.map.stops[level - 1];
    const [open, best] = [this.isOpen(level), this.best(level)];
    const state = !open ? "locked" : level <= this.cleared ? "cleared" : "next";
    const name = `${levelName(this.mode, level)}${state === "next" ? "" : `, ${state}`}. `;
    const face = make("span", "face", open ? String(level) : icon("lock"));
    face.setAttribute("aria-hidden", "true");
    const stop = make("button", `stop ${state}`, make("span", "unseen", name), face);
    if (open) {
      const score = [make("span", "unseen", "Best "), `${figure(best ?? 0)} `];
      const record = best === undefined ? [] : [make("small", "", ...score)];
      stop.append(make("span", "tag", awardsOf(this.mode, this.earned(level)), ...record));
    } else stop.setAttribute("aria-disabled", "true"); // it still takes the focus, to say why
    stop.onfocus = () => this.choose(level);
    stop.onpointermove = ({ pointerType, movementX, movementY }) => {
      if (pointerType === "mouse" && (movementX || movementY)) this.describe(level);
    };
    stop.onpointerleave = () => this.describe(this.chosen);
    // A finger cannot hover, so its first tap shows the card and its second plays.
    stop.onclick = ({ detail }) => {
      const looking = detail > 0 && this.touchedFrom > 0 && this.touchedFrom !== level;
      this.choose(level);
      if (!looking) this.play(level);
    };
    return setNumbers(stop, { x, y });
  }

  private choose(level: number): void {
    const { stops } = this.map;
    const [hero] = all(".hero", this.view);
    const [x, y] = stops[Math.min(level, this.standing.reached) - 1];
    if (hero) {
      const before = Number(hero.style.getPropertyValue("--x")) || x;
      if (x !== before) hero.classList.toggle("leftward", x < before);
      setNumbers(hero, { x, y });
    }
    this.chosen = level;
    for (const [at, stop] of all("button", this.list).entries()) {
      stop.setAttribute("aria-current", String(at + 1 === level));
    }
    this.describe(level);
  }

  private describe(level: number): void {
    const { mode, map, standing } = this;
    const single = mode.levels.length === 1;
    const log = this.context.saves.log(mode.key, usualLog(mode, level));
    const best = log[0] ? `Best ${scoreOf(log[0])}` : "No score yet";
    const whole = single || !standing.open;
    setText(byId("level-name"), whole ? mode.mode_title : levelName(mode, level));
    setText(byId("level-best"), !this.isOpen(level) ? "Locked" : mode.endless ? "Endless" : best);
    const rows = log
      .slice(0, BEST_SHOWN)
      .map((entry) => make("li", "", make("bdi", "", entry.name || "Player"), scoreOf(entry)));
    byId("level-log").replaceChildren(...(rows.length > 1 ? rows : []));
    const about = whole ? [make("small", "", map.tagline)] : [];
    const awards = standing.open ? [awardsOf(mode, this.earned(level), true)] : [];
    byId("level-awards").replaceChildren(...about, ...awards);
    setText(byId("level-next"), this.whatOpens(level));
    this.playButton.setAttribute("aria-disabled", String(!this.isOpen(level)));
  }

  private whatOpens(level: number): string {
    const { mode, standing } = this;
    const { level_word: word, levels } = mode;
    const [first] = this.all;
    if (!standing.open) return `Reach ${standing.needs} in ${first.mode.mode_title} to open it.`;
    if (level > standing.reached) return `Clear ${word} ${level - 1} to open it.`;
    if (levels.length === 1) return "";
    const [locked] = this.all
      .filter(({ open }) => !open)
      .sort((a, b) => a.mode.opens_at - b.mode.opens_at);
    if (locked && standing === first)
      return `Reach ${locked.needs} to open ${locked.mode.mode_title}.`;
    if (level === standing.reached && levels[level]) return `Clear it to open ${levels[level]}.`;
    return this.cleared === levels.length ? `Every ${word} is cleared.` : "";
  }

  private play(level: number): void {
    if (!this.isOpen(level)) return;
    const { manifest, play, addressOf } = this.context;
    const { key, mode } = this.mode;
    if (key === manifest.key) {
      play(["play_level", level]);
      return;
    }
    // A level in an address is where every reload starts, so the usual one is left out.
    const usual = this.mode.spans_levels ? 1 : this.standing.reached;
    location.assign(addressOf(key, level === usual ? { mode } : { mode, level: String(level) }));
  }
}
