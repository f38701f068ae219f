// Runs and saves on their way out of the page and into it.

import { runScript } from "../runtime/downloads";
import type { Command, Manifest, Page, Result } from "../runtime/protocol";
import type { decode } from "../storage/decoder";
import { byId, make, setText } from "./dom";
import { refuse, toast } from "./notices";
import { figure, logName, shortDate } from "./words";

declare const decodeText: typeof decode;

const MOST_BYTES = { run: 256 * 1024, save: 5 * 1024 * 1024 };
const HOW = {
  link: "The link holds the whole run. Whoever opens it can watch it and race your ghost.",
  local: "This link opens on this computer only. A friend can paste it into their own arcade.",
  near: "This link opens on this network only. A friend elsewhere can paste it into their arcade.",
  long: "This run is too long for a link. Send the file: it opens under Scores.",
};

const PRIVATE_HOST = /^(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$|\.local$/;

export const linkTo = (run: string): string => `${location.href.split(/[?#]/)[0]}#run=${run}`;

export const holdsRun = (text: string): boolean => /(#|%23)run(=|%3D)/.test(text);

export function editAddress(edit: (address: URL) => void): void {
  const address = new URL(location.href);
  edit(address);
  if (address.href !== location.href) history.replaceState(null, "", address);
}

/** Go to the page of the game that a run is for. Back must not return to a link that led here. */
export function openElsewhere(game: string, run: string): void {
  location[holdsRun(location.hash) ? "replace" : "assign"](`../${game}/index.html#run=${run}`);
}

export function showShare(manifest: Manifest, { date, watching }: Page, result: Result): void {
  const link = linkTo(result.run);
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

/** The command that opens a file, by what is in it. `expected` settles it if that is unclear. */
export async function readFile(file: File, expected: "run" | "save", { urls }: Manifest) {
  // What tells a run from a save is ASCII, which any encoding holds among bytes that are not.
  const start = (await file.slice(0, 1024).text()).replace(/[^!-~]/g, "");
  const kind = start.startsWith("{") ? "save" : holdsRun(start) ? "run" : expected;
  if (file.size > MOST_BYTES[kind]) {
    return refuse(`This ${kind} is too big: the limit is ${kind === "run" ? "256 kB" : "5 MB"}.`);
  }
  if (kind === "run") return ["open", await file.text()] satisfies Command;
  await runScript(urls.decoder);
  return ["import", decodeText(await file.arrayBuffer())] satisfies Command;
}
