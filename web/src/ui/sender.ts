// Who sent the run on show. A link may end in `&by=NAME`, which the engine never reads.
import type { Command, Page } from "../runtime/protocol";
import { cleanName } from "../storage/format";

const KEY = "pipcade sender";

let opened = "";
/** A race knows its rival only by score. The tab keeps this, so that a reload has the name too. */
let sender: [score?: number, name?: string] = [];
try {
  const [score, name] = JSON.parse(sessionStorage[KEY]);
  sender = [score, name];
} catch {}

export function noteSender(command: Command): void {
  if (command[0] === "visit") opened = command[4];
  else if (command[0] === "open") opened = command[1];
  else if (command[0] === "race") remember();
}

/** The `&by=` that followed this run's check in what was last opened, or "". */
export const signatureOf = (run: string): string =>
  /^&by=[^\s&#>"]*/.exec(opened.split(run.slice(-8))[1] ?? "")?.[0] ?? "";

/** The name of the player being watched or raced, or "". */
export function senderOf({ watching, result, rival }: Page): string {
  const theirs = watching ? result : null;
  if (theirs && (opened.includes(theirs.run.slice(-8)) || theirs.score !== sender[0]))
    remember(theirs.score, new URLSearchParams(signatureOf(theirs.run)).get("by") ?? "");
  return (theirs ? theirs.score : rival) === sender[0] ? cleanName(String(sender[1])) : "";
}

function remember(...who: typeof sender): void {
  sender = who;
  try {
    sessionStorage[KEY] = JSON.stringify(who);
  } catch {} // with storage blocked, the name lasts until a reload
}
