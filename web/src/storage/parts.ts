// Every storage key, and what it holds. A save is kept in small parts, so that the cost of a
// change does not grow with the save. docs/formats.md lists them.
import {
  count,
  type Day,
  type Entry,
  fields,
  mergeDaily,
  mergeLogs,
  mergeProgress,
  type Progress,
  readDaily,
  readLog,
  readProgress,
  readSettings,
  type Setting,
  type Table,
  table,
  text,
  unite,
} from "./format";

export interface Part<Value> {
  /** The start of the key. The rest names the game, and then which of its parts this is. */
  key: string;
  read(stored: unknown): Value;
  merge(ours: Value, theirs: Value): Value;
  pack?(value: Value): unknown;
}

/** An unfinished run. The engine writes all but `at` and `failed`. */
export interface KeptRun {
  id: string;
  run: string;
  /** 0 too if it is not known. */
  tick: number;
  level: number;
  score: number;
  /** Of the daily challenge, if it is one. */
  date: string;
  /** What it is worth if it goes no further: part of a game's save, less the entry's run. */
  earned: unknown;
  /** The rest of what the engine needs to take it up again. */
  context: unknown;
  /** When it was last played, in milliseconds. */
  at: number;
  /** An error has stopped it once. */
  failed: boolean;
}

/** Rows in place of objects are under half the size, so that the largest save fits the quota. */
const ENTRY = ["id", "name", "score", "ticks", "date", "speed", "rules", "won", "run"] as const;
const DAY = ["score", "speed", "won", "on_time"] as const;
const toRow = <Value>(names: readonly (keyof Value)[], value: Value) =>
  names.map((name) => value[name] ?? "");
const fromRow = (names: readonly string[], row: unknown) =>
  table(names.map((name, at) => [name, fields(row)[at]]));

export const SETTINGS: Part<Table<Setting>> = {
  key: "pipcade.settings",
  read: readSettings,
  merge: unite,
};

/** Where the player was in a game: its `mode`, and each mode's last log. Not exported. */
export const PLACE: Part<Table<Setting>> = { ...SETTINGS, key: "pipcade.place." };

export const PROGRESS: Part<Progress> = {
  key: "pipcade.progress.",
  read: readProgress,
  merge: mergeProgress,
};

export const LOG: Part<Entry[]> = {
  key: "pipcade.log.",
  read: (rows) => readLog(Object.values(fields(rows)).map((row) => fromRow(ENTRY, row))),
  merge: mergeLogs,
  pack: (log) => log.map((entry) => toRow(ENTRY, entry)),
};

/** One for each year. */
export const DAILY: Part<Table<Day>> = {
  key: "pipcade.daily.",
  read: (rows) =>
    readDaily(table(Object.entries(fields(rows)).map(([date, row]) => [date, fromRow(DAY, row)]))),
  merge: mergeDaily,
  pack: (days) => table(Object.entries(days).map(([date, day]) => [date, toRow(DAY, day)])),
};

export const RUN: Part<KeptRun | undefined> = {
  key: "pipcade.unfinished.",
  read(stored) {
    const { id, run, tick, level, score, date, earned, context, at, failed } = fields(stored);
    if (!text(id) || !text(run)) return undefined;
    const figures = { tick: count(tick), level: count(level), score: count(score), at: count(at) };
    const words = { id: text(id), run: text(run), date: text(date) };
    return { ...words, ...figures, earned, context, failed: failed === true };
  },
  merge: (ours, theirs) => (!ours || (theirs && theirs.tick > ours.tick) ? theirs : ours),
};

/** The text of a part that was damaged, under its hash. It is never changed or removed. */
export const ASIDE = "pipcade.save.aside.";

/** The keys of release b634748, whose pages may still be cached, and what was taken from them. */
export const OLD = {
  saves: ["pipcade.save", "pipcade.save.1"],
  run: "pipcade.run.",
  taken: "pipcade.taken.",
};
