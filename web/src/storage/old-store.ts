// Takes in what release b634748 stored. Its keys stay as they are, for its cached pages, and are
// taken in again whenever one of those has changed them.
import { hash, parse } from "./disk";
import { count, FORMAT, fields, readSave, size, table, text, VERSION } from "./format";
import { OLD, SETTINGS } from "./parts";
import { RunStore } from "./runs";
import { DAMAGED, type SaveStore } from "./saves";

export class OldStore {
  /** What was taken, for this visit, in case storage has no room to note it. */
  private readonly taken = new Map<string, object>();

  constructor(private readonly saves: SaveStore) {}

  migrate(): void {
    const changed = OLD.saves.map((key) => this.takeSave(key)).includes(true);
    const games = [OLD.run, OLD.taken + OLD.run].flatMap((key) => this.saves.disk.names(key));
    for (const game of new Set(games)) this.takeRun(game, changed);
  }

  /** Cleared scores must not come back with the next change to the old save. */
  clear(game: string): void {
    for (const key of OLD.saves) {
      const data = fields(parse(this.saves.disk.read(key)));
      if (data.version !== VERSION || !Object.hasOwn(fields(data.games), game)) continue;
      delete fields(data.games)[game];
      this.saves.disk.write(key, JSON.stringify(data));
      this.takeSave(key);
    }
  }

  private takeSave(key: string): boolean {
    const { saves } = this;
    const [stored, before] = [saves.disk.read(key), this.noted(key)];
    if (!stored || before.hash === hash(stored)) return false;
    const data = fields(parse(stored));
    const [save, then] = [readSave(data), readSave(before)];
    if (count(data.version) > VERSION) {
      saves.notify(`Your save comes from a newer version of Pipcade. ${DAMAGED}`);
    } else if (data.format !== FORMAT || size(save) < size([data.settings, data.games])) {
      saves.notify(`Your save was damaged. ${DAMAGED}`);
    }
    if (before.hash) {
      // What the old page has done since is added to what this one has.
      const chosen = Object.entries(save.settings).filter(
        ([name, to]) => then.settings[name] !== to,
      );
      if (chosen.length) saves.put(SETTINGS, "", { ...saves.get(SETTINGS), ...table(chosen) });
      for (const [game, { counts }] of Object.entries(save.games)) {
        for (const name in counts) {
          saves.count(game, name, counts[name] - (then.games[game]?.counts[name] ?? 0));
        }
      }
    }
    const games = table(Object.entries(save.games).map(([game, { counts }]) => [game, { counts }]));
    this.note(key, { hash: hash(stored), settings: save.settings, games }, saves.add(save));
    return true;
  }

  private takeRun(game: string, scored: boolean): void {
    const { disk } = this.saves;
    const key = OLD.run + game;
    const [stored, before] = [disk.read(key), this.noted(key)];
    const { run, ...context } = fields(parse(stored));
    if (text(before.run) === text(run)) return;
    const runs = new RunStore(this.saves, game, () => new Date());
    const id = text(run) && hash(text(context.began)) + hash(game);
    // The old page has finished the run that was taken from it, and logged it.
    if (scored && before.id !== id && runs.get(text(before.id))?.run === before.run) {
      runs.drop(text(before.id));
    }
    const ours = runs.get(id);
    const ids = Object.values(fields(before.ids));
    const further = ours ? text(run).length >= ours.run.length : !ids.includes(id);
    let safe = true;
    if (id && further) {
      const unknown = { tick: 0, level: 0, score: 0, date: "", earned: {}, failed: false };
      safe = runs.put({ ...unknown, id, run: text(run), context, at: Date.now() });
    }
    this.note(key, { id, run: text(run), ids: [...new Set([...ids, id])].slice(-20) }, safe);
    this.saves.tell();
  }

  private noted(key: string) {
    return fields(this.taken.get(key) ?? parse(this.saves.disk.read(OLD.taken + key)));
  }

  /** Unless all that was taken is `safe` in storage, the next visit must take it again. */
  private note(key: string, taken: object, safe: boolean): void {
    if (safe && this.saves.disk.write(OLD.taken + key, JSON.stringify(taken)))
      this.taken.delete(key);
    else this.taken.set(key, taken);
  }
}
