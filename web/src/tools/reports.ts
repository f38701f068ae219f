// Sends a game's errors and output to `pipcade play`. The other end is src/pipcade/serve/live.py.
import { byId, setText } from "../ui/dom";

const BATCH = { ms: 100, lines: 30, letters: 250 };
const PRESSES = ["Space", "Enter", "NumpadEnter"];

/** MicroPython prints to the console, which it looks up as it starts. */
export function forwardOutput(root: URL, show: (line: string) => void): () => Promise<void> {
  const { log } = console;
  let waiting: string[] = [];
  let dropped = 0;
  let sent = Promise.resolve();

  const flush = () => {
    const body = [...(dropped ? [`(${dropped} more lines)`] : []), ...waiting].join("\n");
    const any = waiting.length > 0;
    [waiting, dropped] = [[], 0];
    // One after another, so that the terminal has them in order. The page shows them regardless.
    if (any) sent = sent.then(() => post(root, "print", body).then(nothing, nothing));
    return sent;
  };
  console.log = (...values) => {
    const line = values.join(" ").slice(0, BATCH.letters);
    if (!dropped) log(...values);
    show(line);
    if (waiting.push(line) === 1) setTimeout(flush, BATCH.ms);
    if (waiting.length > BATCH.lines) dropped += waiting.splice(0, 1).length;
  };
  return flush;
}

/** Put the author's own line first, with what to write, and keep it there. */
export function explainErrors(root: URL, flushOutput: () => Promise<void>): void {
  let sticking = false;
  addEventListener("pipcade-error", async (event) => {
    sticking = true;
    await flushOutput();
    const traceback = String((event as CustomEvent).detail).slice(-8000);
    // The page shows the error already, so nothing is lost if the server has gone.
    const answer = await post(root, "error", traceback).catch(nothing);
    if (!answer?.ok) return;
    const { reason, trail }: { reason: string; trail: string[] } = await answer.json();
    if (!trail.length) return;
    setText(byId("error-reason"), reason);
    setText(byId("error-detail"), trail.join("\n"));
  });
  // The key that crashed the game is still being pressed, and would press "Go home".
  const hold = (event: KeyboardEvent) => {
    if (event.code === "Tab") sticking = false;
    if (!sticking || byId("error-screen").hidden || !PRESSES.includes(event.code)) return;
    event.preventDefault();
    if (event.type === "keydown") event.stopPropagation();
  };
  addEventListener("keydown", hold, true);
  addEventListener("keyup", hold, true);
}

const nothing = () => undefined;

const post = (root: URL, name: string, body: string) =>
  fetch(new URL(`_live/${name}`, root), { method: "POST", body });
