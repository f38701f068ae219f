// Unfinished runs, each under its own id. A run exists while its key does: whichever tab ends it
// removes the key, and no tab that has seen the key writes it again.
import { fields, readGame, text } from "./format";
import { type KeptRun, PLACE, RUN, SETTINGS } from "./parts";
import { gameOf, type SaveStore } from "./saves";

/** For each mode. Past this one ends as it stands: the oldest with no score, or else the oldest. */
const MOST_WAITING = 8;
export const ENDED = -1;

export class RunStore {
  /** Ids that this tab has met, and whether storage held them. */
  private readonly seen = new Map<string, boolean>();

  constructor(
    private readonly saves: SaveStore,
    /** A game's name, or "GAME:MODE". */
    private readonly key: string,
    private readonly clock: () => Date,
  ) {}

  /** The last played first. */
  waiting(): KeptRun[] {
    const runs = this.saves.names(RUN, `${this.key}.`).flatMap((id) => this.get(id) ?? []);
    return runs.sort((a, b) => b.at - a.at);
  }

  get(id: string): KeptRun | undefined {
    const name = `${this.key}.${id}`;
    const stored = this.saves.disk.read(RUN.key + name) !== "";
    // A copy that a full disk refused must not outlive the run.
    if (!stored && this.seen.get(id)) this.saves.remove(RUN, name);
    const run = this.saves.get(RUN, name);
    if (run) this.seen.set(id, stored);
    return run;
  }

  /** Store a copy unless it is behind. Returns the tick of the furthest copy, or ENDED. */
  keep(run: KeptRun): number {
    const kept = this.get(run.id);
    if (!kept && this.seen.has(run.id)) return ENDED;
    if (kept && kept.tick > run.tick) return kept.tick;
    // A copy from the old store has no tick, but a link never gets shorter as its run goes on.
    if (kept && !kept.tick && kept.run.length > run.run.length) return run.tick + 1;
    const others = kept ? [] : this.waiting();
    // Two runs in one millisecond, or a clock put back, must not turn their order round.
    const at = Math.max(this.clock().getTime(), (others[0]?.at ?? 0) + 1, kept?.at ?? 0);
    const stored = this.put(
      kept?.run === run.run && kept.tick ? kept : { ...run, at, failed: false },
    );
    this.saves.retry();
    // Not on a full disk, where that would trade a stored score for one that lasts for the visit.
    // Nor one from the old store, which has no level, and whose score is not known yet.
    const scoredFirst = others
      .filter(({ level }) => level)
      .sort((a, b) => Math.sign(b.score) - Math.sign(a.score));
    for (const extra of stored ? scoredFirst.slice(MOST_WAITING - 1) : []) this.end(extra);
    return run.tick;
  }

  /** Says whether storage took it. */
  put(run: KeptRun): boolean {
    const stored = this.saves.put(RUN, `${this.key}.${run.id}`, RUN.read(run));
    this.seen.set(run.id, stored || this.seen.get(run.id) === true);
    return stored;
  }

  /** End a run and save what it earned. Returns its place in the log, or 0. */
  end({ id, run, earned }: KeptRun): number {
    const { saves, key } = this;
    this.drop(id); // first, since on a full disk this makes room for the score
    const game = readGame(earned);
    const [log] = Object.keys(game.logs);
    if (log) {
      const name = text(saves.get(SETTINGS).name);
      game.logs[log] = [{ ...game.logs[log][0], id, run, name, date: localTime(this.clock()) }];
      saves.put(PLACE, gameOf(key), { ...saves.get(PLACE, gameOf(key)), [`log ${key}`]: log });
    }
    saves.retry();
    if (Object.keys(fields(earned)).length) saves.add({ settings: {}, games: { [key]: game } });
    return log ? saves.log(key, log).findIndex((entry) => entry.id === id) + 1 : 0;
  }

  drop(id: string): void {
    this.seen.set(id, true);
    this.saves.remove(RUN, `${this.key}.${id}`);
  }

  /** A run that an error stopped waits to be asked for. If it fails again, its score is logged. */
  fail(id: string): void {
    const run = this.get(id);
    if (run?.failed) this.end(run);
    else if (run) this.put({ ...run, failed: true });
  }
}

/** YYYY-MM-DDTHH:MM:SS. */
export function localTime(moment: Date): string {
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19);
}
