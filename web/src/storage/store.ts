// This page's store, kept up with what other tabs do.
import { Disk } from "./disk";
import { OldStore } from "./old-store";
import { RUN } from "./parts";
import { RunStore } from "./runs";
import { SaveStore } from "./saves";

/** Notices wait here until a page that can show them takes them. */
export const notices: string[] = [];
export const clock = (): Date => new Date();
export const saves = new SaveStore(new Disk(() => localStorage), (text) => notices.push(text));
export const runsOf = (key: string): RunStore => new RunStore(saves, key, clock);

const old = new OldStore(saves);
old.migrate();

// A page in the back/forward cache hears no storage events.
for (const event of ["pageshow", "focus"]) {
  addEventListener(event, () => {
    old.migrate();
    saves.tell();
  });
}
addEventListener("storage", () => saves.tell());
addEventListener("pagehide", () => saves.retry());

/** Remove a game's scores, progress and unfinished runs. */
export function clearGame(game: string): void {
  old.migrate();
  old.clear(game);
  saves.clear(game, [RUN]);
  saves.clear(game);
}

/** Ask that scores be spared when the browser tidies up. Firefox would interrupt to ask. */
export function keepStorage(): void {
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
}
