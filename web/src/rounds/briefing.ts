// What is about to be played, and how.
import { byId, make, setText } from "../ui/dom";
import { levelName } from "../ui/words";
import { logoOf, offerIn, type Scene, titleOf } from "./scene";

/** Longer instructions are set smaller, since nobody can scroll a big screen. */
const ROOMY_LETTERS = 420;

let shown = "";

/** `words` puts the names of the controls into a line of the game's instructions. */
export function showBriefing(scene: Scene, words: (line: string) => string): void {
  const [offer, { level, seconds }] = [offerIn(scene), scene.plan[scene.number]];
  const lines = offer.instructions.map(words);
  const now = [offer.key, level, seconds, lines].join();
  if (now === shown) return;
  shown = now;
  byId("brief-logo").replaceChildren(logoOf(offer));
  setText(byId("brief-level"), offer.levels.length > 1 ? levelName(offer, level) : titleOf(offer));
  byId("brief-lines").replaceChildren(...lines.map((line) => make("li", "", line)));
  const fit = Math.min(1, Math.sqrt(ROOMY_LETTERS / (lines.join().length + 30 * lines.length)));
  byId("brief-lines").style.setProperty("--fit", String(fit));
  setText(byId("brief-rule"), `${seconds} seconds. Try as often as you like: your best counts.`);
}
