// The buttons that bring files in, send the save out and clear it.
import type { PageController } from "../pages/controller";
import type { Manifest } from "../runtime/protocol";
import { all, byId, make, openDialog } from "./dom";
import { refuse, toast } from "./notices";
import { readFile, saveFile } from "./sharing";
import { today } from "./words";

export function bindFiles(manifest: Manifest, controller: PageController): void {
  byId("clear-yes").onclick = () => {
    byId<HTMLDialogElement>("clear-dialog").close();
    controller.send(["clear"]);
    toast(`Your ${manifest.title} scores are cleared.`);
  };
  byId("export").onclick = () => {
    if (!controller.python) return refuse("The game is still loading. Try again in a moment.");
    saveFile(
      `pipcade-save-${today()}.json`,
      `${JSON.stringify(controller.python.export(), null, 1)}\n`,
    );
  };

  const take = async (file: File | undefined, expected: "run" | "save") => {
    try {
      const command = file && (await readFile(file, expected, manifest));
      if (command?.[0] === "open") openDialog()?.close();
      if (command) controller.send(command);
    } catch {
      refuse("This file could not be read. If you are offline, connect and try again.");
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
