// How far the player has come in each of a game's modes, and which of them are open.
import type { GameManifest, Mode } from "../runtime/protocol";
import type { Table } from "../storage/format";
import { RUN } from "../storage/parts";
import type { SaveStore } from "../storage/saves";
import { icon, make } from "./dom";
import { figure } from "./words";

export interface Standing {
  mode: Mode;
  open: boolean;
  /** A later mode that has opened, and has not been tried. */
  fresh: boolean;
  /** The first mode's level that opens it, as in "arena 3". */
  needs: string;
  reached: number;
  best: number;
  distance: number;
}

export function standings(saves: SaveStore, { modes }: GameManifest): Standing[] {
  const [first] = modes;
  const gone = saves.progress(first.key).reached;
  return modes.map((mode) => {
    const { key, levels } = mode;
    const { reached, counts } = saves.progress(key);
    const scores = saves.logKeys(key).map((log) => saves.log(key, log)[0]?.score ?? 0);
    const distance = counts["best distance"] ?? 0;
    const begun = scores.length + distance + saves.names(RUN, `${key}.`).length > 0 || reached > 1;
    const level = Math.min(mode.opens_at, first.levels.length);
    const open = begun || gone >= level;
    return {
      mode,
      open,
      fresh: open && !begun && mode !== first,
      needs: `${first.level_word} ${level}`,
      reached: Math.min(reached, levels.length),
      best: Math.max(0, ...scores),
      distance,
    };
  });
}

/** A mode's name and a few words on it, for a button or a link. */
export function modeLabel(standing: Standing, offered = false): Node[] {
  const { mode, open, fresh, needs, reached, best } = standing;
  const { length } = mode.levels;
  const size = mode.endless ? "Endless" : length > 1 ? `${length} ${mode.levels_word}` : "";
  const far = length > 1 ? `${reached} of ${length}` : best ? `Best ${figure(best)}` : size;
  const name = make("span", "", `${mode.mode_title} `);
  if (!open) return [name, make("small", "", icon("lock", "Locked"), `Reach ${needs}`)];
  if (!fresh) return [name, make("small", "", far)];
  return [name, make("small", "", make("b", "", "New "), offered ? size : "")];
}

export function levelsCleared(saves: SaveStore, { mode, reached }: Standing): number {
  const { key, levels, spans_levels } = mode;
  // No level follows the last, so only a win shows that it is cleared.
  const won = (log: string) =>
    (spans_levels || Number.parseInt(log, 10) === reached) &&
    saves.log(key, log).some((entry) => entry.won);
  return reached === levels.length && saves.logKeys(key).some(won) ? reached : reached - 1;
}

/** A step for each level. */
export const trail = (levels: number, cleared: number): HTMLElement[] =>
  Array.from({ length: levels }, (_, at) => make("i", at < cleared ? "done" : ""));

/** How many of each shape of award have been earned. */
export function tallies({ awards }: Mode, earned: Table<number>): HTMLElement[] {
  const totals = new Map<string, number>();
  for (const [at, { icon: shape }] of awards.entries()) {
    const times = Object.values(earned).filter((bits) => (bits >> at) & 1).length;
    if (times) totals.set(shape, times + (totals.get(shape) ?? 0));
  }
  return [...totals].map(([shape, times]) => make("span", "", icon(shape, shape), `${times}`));
}

export const modeClass = ({ open, fresh }: Standing): string =>
  `mode${open ? "" : " locked"}${fresh ? " fresh" : ""}`;
