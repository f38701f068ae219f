// The buttons that bring files in, send the save out and clear it.
import { holdsRun } from "../pages/address";
import type { PageController } from "../pages/controller";
import { runScript } from "../runtime/downloads";
import type { Manifest } from "../runtime/protocol";
import type { decode } from "../storage/decoder";
import { exportText, importText, MOST_SAVE_BYTES, NOT_A_SAVE, Refusal } from "../storage/file";
import { FORMAT } from "../storage/format";
import { clearGame, saves } from "../storage/store";
import { all, byId, make, openDialog } from "./dom";
import { refuse, toast } from "./notices";
import { saveFile } from "./sharing";
import { today } from "./words";

declare const decodeText: typeof decode;

const MOST_RUN_BYTES = 256 * 1024;
type Kind = "run" | "save";

export function bindFiles(manifest: Manifest, controller: PageController): void {
  byId("clear-yes").onclick = () => {
    byId<HTMLDialogElement>("clear-dialog").close();
    clearGame(manifest.name, controller.page.id);
    controller.send(["refresh"]);
    toast(`Your ${manifest.title} scores are cleared.`);
  };
  byId("export").onclick = exportSave;

  const take = async (file: File | undefined, expected: Kind) => {
    try {
      if (!file) return;
      controller.send(["pause"]);
      if ((await judge(file, expected)) === "save") {
        await importSave(file, manifest);
        return controller.send(["refresh"]);
      }
      openDialog()?.close();
      controller.send(["open", await file.text()]);
    } catch (error) {
      const unread = "This file could not be read. If you are offline, connect and try again.";
      refuse(error instanceof Refusal ? error.message : unread);
    }
  };
  for (const button of all("[data-reads]")) {
    const picker = Object.assign(make("input"), { type: "file", hidden: true });
    button.after(picker);
    button.onclick = () => picker.click();
    picker.onchange = async () => {
      await take(picker.files?.[0], button.dataset.reads as Kind);
      picker.value = "";
    };
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files[0], "run");
  });
}

/** What a file holds, or a Refusal. `expected` settles it if that is unclear. */
async function judge(file: File, expected: Kind): Promise<Kind> {
  // What tells them apart is ASCII, which any encoding holds among bytes that are not.
  const ascii = async (part: Blob) => (await part.text()).replace(/[^!-~]+/g, "");
  const start = await ascii(file.slice(0, 4096));
  if (!start && file.size <= 4096) throw new Refusal("This file is empty.");
  if (!start.startsWith("{") && (expected === "run" || holdsRun(start))) {
    if (file.size <= MOST_RUN_BYTES) return "run";
    throw new Refusal("This file is too big to be a run: the limit is 256 kB.");
  }
  if (!start.startsWith("{")) throw new Refusal(NOT_A_SAVE);
  if (file.size > MOST_SAVE_BYTES) throw new Refusal("This save is too big: the limit is 5 MB.");
  if (!start.includes(FORMAT) && !(await ascii(file)).includes(FORMAT))
    throw new Refusal(NOT_A_SAVE);
  return "save";
}

async function importSave(file: File, { urls, keys }: Manifest): Promise<void> {
  const [dialog, bar] = [
    byId<HTMLDialogElement>("settings-dialog"),
    byId<HTMLProgressElement>("importing"),
  ];
  // Each step gives the browser a turn, in which it paints the bar.
  const step = (done: number) => {
    bar.value = done;
    return new Promise((resolve) => setTimeout(resolve));
  };
  if (!dialog.open) dialog.showModal();
  bar.hidden = false;
  bar.scrollIntoView({ block: "nearest" });
  try {
    await step(0);
    if (typeof decodeText === "undefined") await runScript(urls.decoder);
    await step(0.1);
    toast(
      await importText(saves, decodeText(new Uint8Array(await file.arrayBuffer())), keys, step),
    );
  } finally {
    bar.hidden = true;
  }
}

function exportSave(): void {
  const [name, text] = [`pipcade-save-${today()}.json`, exportText(saves.whole())];
  const files = [new File([text], name, { type: "application/json" })];
  // An app on an iPhone's Home Screen cannot download, but it can hand a file to the share sheet.
  if ((navigator as { standalone?: boolean }).standalone && navigator.canShare?.({ files })) {
    navigator
      .share({ files })
      .catch((error) => error.name === "AbortError" || saveFile(name, text));
  } else saveFile(name, text);
}
