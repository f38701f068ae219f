// This page's store, kept up with what other tabs do.
import { Disk } from "./disk";
import { OldStore } from "./old-store";
import { RunStore } from "./runs";
import { SaveStore } from "./saves";

/** Notices wait here until a page that can show them takes them. */
export const notices: string[] = [];
export const clock = (): Date => new Date();
export const saves = new SaveStore(new Disk(() => localStorage), (text) => notices.push(text));

const runStores = new Map<string, RunStore>();

/** One for each mode, because it remembers which runs this tab has seen. */
export function runsOf(key: string): RunStore {
  if (!runStores.has(key)) runStores.set(key, new RunStore(saves, key, clock));
  return runStores.get(key) as RunStore;
}

const old = new OldStore(saves);
old.migrate();

// Only the tab in use migrates, so that no two add the same totals.
addEventListener("focus", () => old.migrate());
addEventListener("pageshow", () => {
  old.migrate();
  saves.tell(); // a page in the back/forward cache hears no storage events
});
addEventListener("storage", () => saves.tell());
addEventListener("pagehide", () => saves.retry());

/** Remove all that a game has kept, but the run in hand. */
export function clearGame(game: string, inHand: string): void {
  old.migrate();
  old.clear(game);
  saves.clear(game, inHand);
}

/** Ask that scores be spared when the browser tidies up. Firefox would interrupt to ask. */
export function keepStorage(): void {
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
}
