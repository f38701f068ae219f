// The save format: reading whatever can be read of one, and merging two. See docs/formats.md.

export const FORMAT = "pipcade-save";
export const VERSION = 1;
const LOG_LENGTH = 10;
const NAME_LENGTH = 20;

/** A game's name, then ":" and the mode's unless it is the first. */
const MODE_KEY = /^[a-z][a-z0-9-]{0,31}(:[a-z][a-z0-9-]{0,31})?$/;
/** The level, "+" and the options' bits if unusual, "@" and the rules version after the first. */
const LOG_KEY = /^([1-9]\d{0,5}(?:\+\d{1,10})?)(@\d{1,6})?$/;
/** Controls, lone surrogates, and marks that flip the direction of the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;

export type Table<Value> = Record<string, Value>;
export type Setting = string | number | boolean;

export interface Entry {
  id: string;
  name: string;
  score: number;
  ticks: number;
  date: string;
  speed: number;
  rules: number;
  won: boolean;
  run?: string;
}

export interface Day {
  score: number;
  speed: number;
  won: boolean;
  on_time: boolean;
}

export interface Progress {
  reached: number;
  awards: Table<number>;
  counts: Table<number>;
}

export interface GameSave extends Progress {
  logs: Table<Entry[]>;
  daily: Table<Day>;
}

export interface Save {
  settings: Table<Setting>;
  games: Table<GameSave>;
}

/** With no prototype, because the keys come from files and games. */
export const table = <Value>(pairs: Iterable<readonly [string, Value]>): Table<Value> =>
  Object.setPrototypeOf(Object.fromEntries(pairs), null);

export const fields = (data: unknown): Table<unknown> =>
  typeof data === "object" ? Object(data) : {};
export const text = (value: unknown): string => (typeof value === "string" ? value : "");
export const count = (value: unknown, otherwise = 0): number =>
  isCount(value) ? value : otherwise;

const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;
const pairs = (data: unknown) => (Array.isArray(data) ? [] : Object.entries(fields(data)));
const hasScore = (data: unknown) => isCount(fields(data).score);

/** Date.parse alone would take the 31st of February. */
const isDate = (date: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(date) && new Date(date).toJSON()?.startsWith(date) === true;

/** A player's name as it is kept: one line of limited length, and otherwise as typed. */
export function cleanName(name: string): string {
  const line = name
    .slice(0, 8 * NAME_LENGTH)
    .replace(/\s/g, " ")
    .replace(UNPRINTABLE, "");
  return [...line.normalize().replace(/ +/g, " ").trim()].slice(0, NAME_LENGTH).join("").trim();
}

// Each reader takes any JSON value, and gives all that is sound in it.

export function readSave(data: unknown): Save {
  const games = pairs(fields(data).games).filter(([key]) => MODE_KEY.test(key));
  return {
    settings: readSettings(fields(data).settings),
    games: table(games.map(([key, game]) => [key, readGame(game)])),
  };
}

export function readSettings(data: unknown): Table<Setting> {
  const sound = pairs(data).filter(
    ([, value]) => isCount(value) || ["string", "boolean"].includes(typeof value),
  );
  return table(
    sound.map(([key, value]) => [
      key,
      key === "name" ? cleanName(text(value)) : (value as Setting),
    ]),
  );
}

export function readGame(data: unknown): GameSave {
  const logs = table<Entry[]>([]);
  for (const [key, log] of pairs(fields(data).logs)) {
    const level = LOG_KEY.exec(key)?.[1];
    // Saves 1 as first released kept every rules version in one log.
    for (const entry of level && Array.isArray(log) ? log.filter(hasScore).map(readEntry) : []) {
      const own = level + (entry.rules > 1 ? `@${entry.rules}` : "");
      logs[own] ??= [];
      logs[own].push(entry);
    }
  }
  for (const key in logs) logs[key] = mergeLogs(logs[key], []);
  return { ...readProgress(data), logs, daily: readDaily(fields(data).daily) };
}

export function readProgress(data: unknown): Progress {
  const { reached, awards, counts } = fields(data);
  const numbers = (part: unknown) =>
    table(pairs(part).filter((pair): pair is [string, number] => isCount(pair[1])));
  return { reached: count(reached) || 1, awards: numbers(awards), counts: numbers(counts) };
}

export const readLog = (data: unknown[]): Entry[] =>
  mergeLogs(data.filter(hasScore).map(readEntry), []);

/** A score is worth keeping even when all that came with it is lost. */
function readEntry(data: unknown): Entry {
  const { id, name, score, ticks, date, speed, rules, won, run } = fields(data);
  return {
    id: text(id).slice(0, 16),
    name: cleanName(text(name)),
    score: count(score),
    ticks: count(ticks),
    date: isDate(text(date).slice(0, 10)) ? text(date).slice(0, 19) : "",
    speed: count(speed, 100),
    rules: count(rules, 1),
    won: won === true,
    ...(text(run) && { run: text(run) }),
  };
}

export function readDaily(data: unknown): Table<Day> {
  const days = pairs(data).filter(([date, day]) => isDate(date) && hasScore(day));
  return table(
    days.map(([date, day]) => {
      const { score, speed, won, on_time } = fields(day);
      const figures = { score: count(score), speed: count(speed, 100) };
      return [date, { ...figures, won: won === true, on_time: on_time === true }];
    }),
  );
}

// Merging is idempotent and drops no better score, so tabs and files can arrive in any order.

export function unite<Value>(
  ours: Table<Value>,
  theirs: Table<Value>,
  settle: (ours: Value, theirs: Value) => Value = (value) => value,
): Table<Value> {
  const both = table(Object.entries(theirs));
  for (const [key, value] of Object.entries(ours)) {
    both[key] = key in both ? settle(value, both[key]) : value;
  }
  return both;
}

export const mergeProgress = (ours: Progress, theirs: Progress): Progress => ({
  reached: Math.max(ours.reached, theirs.reached),
  awards: unite(ours.awards, theirs.awards, (a, b) => Number(BigInt(a) | BigInt(b))),
  counts: unite(ours.counts, theirs.counts, Math.max),
});

export const mergeDaily = (ours: Table<Day>, theirs: Table<Day>): Table<Day> =>
  unite(ours, theirs, (a, b) => ({
    ...((a.score - b.score || a.speed - b.speed) > 0 ? a : b),
    won: a.won || b.won,
    on_time: a.on_time || b.on_time,
  }));

/** The top ten, each run once at its furthest. Only the best keeps its replay, to stay small. */
export function mergeLogs(ours: Entry[], theirs: Entry[]): Entry[] {
  const runs = new Map<string, Entry>();
  for (const entry of [...ours, ...theirs]) {
    // A short id is a hash, or is missing, and tells runs apart only beside the score.
    const key = entry.id.length === 16 ? entry.id : `${entry.id} ${entry.score}`;
    const other = runs.get(key) ?? entry;
    const lead = entry.ticks - other.ticks || entry.score - other.score;
    const further = lead > 0 ? entry : lead < 0 ? other : { ...entry, ...other };
    runs.set(key, { ...further, name: other.name || entry.name });
  }
  const earlier = (a: Entry, b: Entry) => (a.date + a.id < b.date + b.id ? -1 : 1);
  const log = [...runs.values()].sort(
    (a, b) => b.score - a.score || a.ticks - b.ticks || earlier(a, b),
  );
  return log
    .slice(0, LOG_LENGTH)
    .map(({ run, ...rest }, at) => (run && !at ? { ...rest, run } : rest));
}

/** How many plain values there are in a JSON value: fewer after reading means damage. */
export function size(data: unknown): number {
  if (typeof data !== "object" || !data) return 1;
  return Object.values(data).reduce((sum: number, item) => sum + size(item), 0);
}
