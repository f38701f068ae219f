// All that the engine sees of storage, the clock and chance. src/pipcade/runtime/device.py is the
// other side. Values cross as JSON text.
import { readGame } from "./format";
import { SETTINGS } from "./parts";
import { localTime, type RunStore } from "./runs";
import type { SaveStore } from "./saves";

export function makeDevice(saves: SaveStore, runs: RunStore, key: string, clock: () => Date) {
  return {
    progress: (): string => toPython(saves.progress(key)),
    option: (name: string, usual: boolean): boolean => {
      const chosen = saves.get(SETTINGS)[`${key}.${name}`];
      return typeof chosen === "boolean" ? chosen : usual;
    },
    reach: (level: number): void => {
      saves.add({ settings: {}, games: { [key]: readGame({ reached: level }) } });
    },
    count: (name: string, amount: number): void => saves.count(key, name, amount),

    waiting: (): string =>
      toPython(runs.waiting().flatMap(({ id, failed }) => (failed ? [] : [id]))),
    kept: (id: string): string => toPython(runs.get(id) ?? null),
    keep: (run: string): number => runs.keep(JSON.parse(run)),
    end: (run: string): number => runs.end(JSON.parse(run)),
    drop: (id: string): void => runs.drop(id),
    fail: (id: string): void => runs.fail(id),

    now: (): string => localTime(clock()),
    random: (): number => Math.floor(Math.random() * 2 ** 30),
  };
}

export type Device = ReturnType<typeof makeDevice>;

/** JSON with no lone surrogates, which MicroPython cannot hold. */
export function toPython(value: unknown): string {
  return JSON.stringify(value).replace(/\\\\|\\ud[89a-f]../g, (found) => (found[2] ? "" : found));
}
