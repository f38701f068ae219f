// The player's save. Every change starts from what is stored at that moment, so tabs lose nothing.
import { type Disk, hash, parse } from "./disk";
import {
  cleanName,
  type Day,
  type Entry,
  type GameSave,
  type Progress,
  type Save,
  size,
  type Table,
  table,
} from "./format";
import { ASIDE, DAILY, LOG, type Part, PLACE, PROGRESS, RUN, SETTINGS } from "./parts";

export const DAMAGED = "What could be read is kept, and the original is set aside.";

type Piece = [part: Part<unknown>, name: string, value: unknown];

/** A mode's key starts with its game's name. */
export const gameOf = (key: string): string => key.split(":")[0];

export class SaveStore {
  /** What storage would not take, by key. It lasts for the visit, and is offered again. */
  private readonly unsaved = new Map<string, Piece>();
  private readonly watchers: (() => void)[] = [];
  private warned = false;

  constructor(
    readonly disk: Disk,
    readonly notify: (notice: string) => void,
  ) {}

  // Reading. `key` is a game's name, or "GAME:MODE" for a mode after the first.

  progress(key: string): Progress {
    return this.get(PROGRESS, key);
  }

  logKeys(key: string): string[] {
    return this.names(LOG, `${key}.`);
  }

  log(key: string, log: string): Entry[] {
    return this.get(LOG, `${key}.${log}`);
  }

  /** By date. A game has one calendar, whichever mode each day was in. */
  daily(game: string): Table<Day> {
    const years = this.names(DAILY, `${game}.`).sort();
    return table(years.flatMap((year) => Object.entries(this.get(DAILY, `${game}.${year}`))));
  }

  whole(): Save {
    const keys = [PROGRESS, LOG, DAILY].flatMap((part) => this.names(part as Part<unknown>));
    const games = [...new Set(keys.map((name) => name.split(".")[0]))].sort().map((key) => {
      const logs = table(this.logKeys(key).map((log) => [log, this.log(key, log)]));
      return [key, { ...this.progress(key), logs, daily: this.daily(key) }] as const;
    });
    return { settings: this.get(SETTINGS), games: table(games) };
  }

  // Changing.

  /** Merge a save into this one. Says whether storage took it all. */
  add(save: Save): boolean {
    const stored = piecesOf(save).map(([part, name, value]) =>
      this.put(part, name, part.merge(this.get(part, name), value)),
    );
    this.tell();
    return !stored.includes(false);
  }

  /** The same, but if storage will not take it all, nothing changes. */
  addWhole(save: Save): boolean {
    const undo: [key: string, text: string][] = [];
    for (const [part, name, value] of piecesOf(save)) {
      undo.push([part.key + name, this.disk.read(part.key + name)]);
      if (this.write(part, name, part.merge(this.get(part, name), value))) continue;
      for (const [key, text] of undo.reverse()) this.disk.write(key, text);
      return false;
    }
    this.tell();
    return true;
  }

  count(key: string, name: string, amount: number): void {
    const progress = this.progress(key);
    progress.counts[name] = (progress.counts[name] ?? 0) + Math.max(0, amount);
    this.put(PROGRESS, key, progress);
  }

  rename(key: string, log: string, id: string, typed: string): void {
    const name = cleanName(typed);
    const entries = this.log(key, log).map((entry) =>
      entry.id === id ? { ...entry, name } : entry,
    );
    if (entries.length) this.put(LOG, `${key}.${log}`, entries);
    this.put(SETTINGS, "", { ...this.get(SETTINGS), name });
    this.tell();
  }

  /** Remove all that a game has kept, in every mode, but the unfinished run with this id. */
  clear(game: string, spared = ""): void {
    for (const part of [RUN, PROGRESS, LOG, DAILY, PLACE] as Part<unknown>[]) {
      for (const name of this.names(part)) {
        const [key, id] = name.split(".");
        if (gameOf(key) === game && id !== spared) this.remove(part, name);
      }
    }
    this.tell();
  }

  /** Call `watcher` after each change to scores or settings, in this tab or another. */
  watch(watcher: () => void): void {
    this.watchers.push(watcher);
  }

  tell(): void {
    for (const watcher of this.watchers) watcher();
  }

  // One part.

  names(part: Part<unknown>, start = ""): string[] {
    const prefix = part.key + start;
    const held = [...this.unsaved.keys()].filter((key) => key.startsWith(prefix));
    return [
      ...new Set([...this.disk.names(prefix), ...held.map((key) => key.slice(prefix.length))]),
    ];
  }

  get<Value>(part: Part<Value>, name = ""): Value {
    const stored = part.read(parse(this.disk.read(part.key + name)));
    const held = this.unsaved.get(part.key + name);
    return held ? part.merge(part.read(packed(part, held[2] as Value)), stored) : stored;
  }

  /** Says whether storage took it. */
  put<Value>(part: Part<Value>, name: string, value: Value): boolean {
    const stored = this.write(part, name, value);
    if (stored) this.unsaved.delete(part.key + name);
    else this.unsaved.set(part.key + name, [part, name, value]);
    if (!stored && !this.warned) {
      this.warned = true;
      this.notify("Storage is blocked or full, so scores last for this visit only.");
    }
    return stored;
  }

  remove(part: Part<unknown>, name: string): void {
    this.unsaved.delete(part.key + name);
    this.disk.write(part.key + name, "");
  }

  /** Offer storage what it refused, as there may be room by now. */
  retry(parts: Part<unknown>[] = [SETTINGS, PROGRESS, LOG, DAILY, PLACE]): void {
    for (const [part, name] of [...this.unsaved.values()]) {
      if (parts.includes(part)) this.put(part, name, this.get(part, name));
    }
  }

  private write<Value>(part: Part<Value>, name: string, value: Value): boolean {
    const [before, text] = [this.disk.read(part.key + name), JSON.stringify(packed(part, value))];
    if (before === text) return true;
    const found = parse(before);
    if (before && size(packed(part, part.read(found)) ?? []) !== size(found)) {
      // With no room for the copy, the original stays where it is.
      if (!this.disk.write(ASIDE + hash(before), before)) return false;
      this.notify(`Part of your save was damaged. ${DAMAGED}`);
    }
    return this.disk.write(part.key + name, text);
  }
}

const packed = <Value>(part: Part<Value>, value: Value): unknown => part.pack?.(value) ?? value;

function piecesOf({ settings, games }: Save): Piece[] {
  const pieces = Object.entries(games).flatMap(([key, game]) => piecesOfGame(key, game));
  return Object.keys(settings).length ? [[SETTINGS, "", settings], ...pieces] : pieces;
}

function piecesOfGame(key: string, { logs, daily, ...progress }: GameSave): Piece[] {
  const years = table<Table<Day>>([]);
  for (const [date, day] of Object.entries(daily)) {
    years[date.slice(0, 4)] ??= {};
    years[date.slice(0, 4)][date] = day;
  }
  return [
    ...Object.entries(logs).map(([log, entries]): Piece => [LOG, `${key}.${log}`, entries]),
    ...Object.entries(years).map(([year, days]): Piece => [DAILY, `${gameOf(key)}.${year}`, days]),
    [PROGRESS, key, progress],
  ];
}
