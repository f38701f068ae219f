// Fetches the Share dialog's own script when it is first wanted, and tells it about the run.
import { linkTo } from "../pages/address";
import { runScript } from "../runtime/downloads";
import type { Manifest, Page, Result } from "../runtime/protocol";
import type { fillShare as fill } from "../share/dialog";
import { cleanName } from "../storage/format";
import { settings } from "../storage/settings";
import { byId, make, showText } from "./dom";
import { toast } from "./notices";
import { senderOf } from "./sender";
import { placeOf } from "./verdict";
import { figure } from "./words";

declare const fillShare: typeof fill;

export async function showShare(manifest: Manifest, page: Page, result: Result): Promise<void> {
  const [status, retry] = [byId("share-status"), byId("share-retry")];
  retry.hidden = true;
  if (typeof fillShare === "undefined") {
    showText(status, "Loading...");
    await runScript(manifest.urls.share).catch(() => {});
  }
  if (typeof fillShare === "undefined") {
    showText(status, "Share could not load. Check your connection.");
    retry.hidden = false;
    retry.onclick = () => showShare(manifest, page, result);
    return retry.focus();
  }
  showText(status, "");
  const { watching } = page;
  const run = {
    manifest,
    result,
    watching,
    link: linkTo(manifest, result.run),
    place: placeOf(manifest, page, result),
    score: figure(result.score),
    name: watching ? senderOf(page) : settings.get("name"),
  };
  fillShare(run, { cleanName, saveFile, toast });
}

export function saveFile(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(make("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
