import { linkTo } from "../pages/address";
import type { Manifest, Page, Result } from "../runtime/protocol";
import { byId, make, setText } from "./dom";
import { toast } from "./notices";
import { figure, logName, shortDate } from "./words";

const HOW = {
  link: "The link holds the whole run. Whoever opens it can watch it and race your ghost.",
  local: "This link opens on this computer only. A friend can paste it into their own arcade.",
  near: "This link opens on this network only. A friend elsewhere can paste it into their arcade.",
  long: "This run is too long for a link. Send the file: it opens under Scores.",
};

const PRIVATE_HOST = /^(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$|\.local$/;

export function showShare(manifest: Manifest, { date, watching }: Page, result: Result): void {
  const link = linkTo(manifest, result.run);
  const tooLong = link.length > result.longest_link;
  const where = date ? `daily challenge, ${shortDate(date)}` : logName(manifest, result.log);
  const speed = result.speed < 100 ? ` at ${result.speed}% speed` : "";
  const deed = `${figure(result.score)} in ${manifest.title} (${where})${speed}`;
  const boast = `${watching ? "Someone" : "I"} scored ${deed}. Can you beat it?`;
  const text = tooLong ? boast : `${boast}\n${link}`;

  const field = byId<HTMLTextAreaElement>("share-text");
  field.value = text;
  const local = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  const reach = local ? "local" : PRIVATE_HOST.test(location.hostname) ? "near" : "link";
  setText(byId("share-how"), HOW[tooLong ? "long" : reach]);
  byId("share-copy").hidden = tooLong;
  byId("share-copy").onclick = async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(text);
      toast("Copied.");
    } catch {
      // Pages on plain HTTP have no clipboard, only this older way.
      toast(document.execCommand("copy") ? "Copied." : "The text is selected: copy it from there.");
    }
  };
  byId("share-send").hidden = tooLong || !navigator.share;
  byId("share-send").onclick = () => navigator.share({ text }).catch(() => {});
  byId("share-file").onclick = () => saveFile(`${manifest.name}-${result.score}.txt`, `${link}\n`);
}

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(make("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
