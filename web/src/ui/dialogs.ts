// Opens and closes the bar's dialogs, and works the buttons that move files.
import type { Cabinet } from "../cabinet";
import type { Command, Facts } from "../protocol";
import { all, byId, make, openDialog } from "./dom";
import { refuse, toast } from "./notices";
import { focusPage } from "./screens";
import { readFile, saveFile, showShare } from "./sharing";
import { today } from "./words";

export function bindDialogs(facts: Facts, cabinet: Cabinet, open: (command: Command) => void) {
  const { records } = cabinet;
  const fill: Record<string, (() => void) | undefined> = {
    levels: () => records.showLevels(),
    scores: () => records.showScores(),
    daily: () => records.showDays(),
    share: () => cabinet.page.result && showShare(facts, cabinet.page, cabinet.page.result),
  };
  for (const button of all("[data-opens]")) {
    const name = button.dataset.opens as string;
    button.onclick = () => {
      cabinet.send(["pause"]);
      fill[name]?.();
      byId<HTMLDialogElement>(`${name}-dialog`).showModal();
    };
  }
  // One that was opened before the save had been read is filled again.
  records.onNews = () => fill[openDialog()?.id.replace("-dialog", "") ?? ""]?.();

  for (const dialog of all<HTMLDialogElement>("dialog")) {
    dialog.onclick = ({ target }) => {
      if (target === dialog || (target as Element).closest("[data-closes]")) dialog.close();
    };
    // The browser gives the focus back to the opener, which may be gone or not have had it. This
    // event comes a frame late, so the player may be in the name box already.
    dialog.onclose = () => {
      const chosen = "[data-opens]:focus-visible, .steering [data-opens], #name";
      if (!document.activeElement?.matches(chosen)) focusPage();
    };
  }

  byId("clear-yes").onclick = () => {
    byId<HTMLDialogElement>("clear-dialog").close();
    cabinet.send(["clear"]);
    toast(`Your ${facts.title} scores are cleared.`);
  };
  byId("export").onclick = () => {
    if (!cabinet.python) return refuse("The game is still loading. Try again in a moment.");
    saveFile(
      `pipcade-save-${today()}.json`,
      `${JSON.stringify(cabinet.python.export(), null, 1)}\n`,
    );
  };

  const take = async (file: File | undefined, expected: "run" | "save") => {
    try {
      const command = file && (await readFile(file, expected));
      if (command?.[0] === "open") openDialog()?.close();
      if (command) open(command);
    } catch {
      refuse("This file could not be read.");
    }
  };
  for (const button of all("[data-reads]")) {
    const picker = Object.assign(make("input"), { type: "file", hidden: true });
    button.after(picker);
    button.onclick = () => picker.click();
    picker.onchange = async () => {
      await take(picker.files?.[0], button.dataset.reads as "run" | "save");
      picker.value = "";
    };
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files[0], "run");
  });
}
