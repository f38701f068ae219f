// Telling the player things: quietly to screen readers, in passing, or until they answer.
import { byId, make, openDialog, setText } from "./dom";

const MS = { betweenAnnouncements: 1500, beforeChatter: 6000, toast: 7000 };
const MOST_WAITING = 2;

let waiting: string[] = [];
let lastSaid = { text: "", at: Number.NEGATIVE_INFINITY };

/** Tell screen readers. In a rush the oldest news is dropped, and chatter waits for a lull. */
export function announce(text: string, chatter = false): void {
  const lull = performance.now() - lastSaid.at > MS.beforeChatter;
  if (waiting.includes(text) || (!lull && text === lastSaid.text)) return;
  if (!chatter || (lull && !waiting.length)) waiting = [...waiting, text].slice(-MOST_WAITING);
}

/** Called every frame. */
export function readAnnouncements(): void {
  const at = performance.now();
  if (!waiting.length || at - lastSaid.at < MS.betweenAnnouncements) return;
  lastSaid = { text: waiting.shift() as string, at };
  // A new node is read out even when its words are the same as before.
  byId("announcer").replaceChildren(make("p", "", lastSaid.text));
}

export function toast(text: string): void {
  const note = make("p", "toast", text);
  // An open dialog covers the page and silences its live regions.
  (openDialog()?.querySelector(".notices") ?? byId("notices")).append(note);
  setTimeout(() => note.remove(), MS.toast);
}

/** A notice about the title page must not cover the run that follows. */
export function clearToasts(): void {
  byId("notices").replaceChildren();
}

/** Say why a link or file was not taken. */
export function refuse(reason: string): void {
  setText(byId("refusal-reason"), reason);
  const dialog = byId<HTMLDialogElement>("refusal");
  if (!dialog.open) dialog.showModal();
}
