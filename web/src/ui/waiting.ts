// Unfinished runs that are waiting to be resumed.
import { addressOf } from "../pages/address";
import type { Command, GameManifest, Manifest, Mode, Page } from "../runtime/protocol";
import type { KeptRun } from "../storage/parts";
import { runsOf } from "../storage/store";
import { byId, make } from "./dom";
import { figure, levelName, shortDate } from "./words";

export interface Waiting extends KeptRun {
  mode: Mode;
}

/** In all of a game's modes, the last played first. */
export function waitingIn({ modes }: GameManifest): Waiting[] {
  const runs = modes.flatMap((mode) =>
    runsOf(mode.key)
      .waiting()
      .map((run) => ({ ...run, mode })),
  );
  return runs.sort((a, b) => b.at - a.at);
}

/** "Room 4, 5,760 points". A run from the old store says nothing until the engine has read it. */
export function describeWaiting({ modes }: GameManifest, { mode, date, level, score }: Waiting) {
  const where = date
    ? [`Daily, ${shortDate(date)}`]
    : [
        modes.length > 1 && mode.mode_title,
        level && mode.levels[1] && levelName(mode, level).split(":")[0],
      ];
  return [...where, score && `${figure(score)} points`].filter(Boolean).join(", ");
}

export function showWaiting(manifest: Manifest, page: Page, send: (command: Command) => void) {
  const runs = page.screen === "title" ? waitingIn(manifest) : [];
  const buttons = runs.map((run) => {
    const button = make("button", "", "Resume ", make("small", "", describeWaiting(manifest, run)));
    const { id, mode } = run;
    button.onfocus = () => button.scrollIntoView({ block: "nearest" }); // the list may scroll
    button.onclick = () =>
      mode.key === manifest.key
        ? send(["take_up", id])
        : location.assign(addressOf(mode.key, { mode: mode.mode, resume: id }));
    return button;
  });
  const list = byId("waiting");
  // Replacing the same buttons would drop the focus, and a click that has begun.
  const signature = runs.map(({ id, tick }) => id + tick).join();
  if (list.dataset.runs !== signature) list.replaceChildren(...buttons);
  list.dataset.runs = signature;
  list.hidden = !runs.length;
}
