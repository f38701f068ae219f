// How far the player has come in each of a game's modes, and which of them are open.
import type { GameManifest, Mode } from "../runtime/protocol";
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
export function modeLabel({ mode, open, fresh, needs, reached, best }: Standing): Node[] {
  const { length } = mode.levels;
  const score = best ? `Best ${figure(best)}` : "No score yet";
  const far = length > 1 ? `${reached} of ${length}` : score;
  const lock = icon("lock", "Locked");
  const note = !open ? [lock, `Reach ${needs}`] : [!fresh ? far : mode.endless ? "Endless" : far];
  const name = make("span", "", ...(fresh ? [make("b", "", "New: ")] : []), `${mode.mode_title} `);
  return [name, make("small", "", ...note)];
}

export const modeClass = ({ open, fresh }: Standing): string =>
  `mode${open ? "" : " locked"}${fresh ? " fresh" : ""}`;
