// A player's pip. src/pipcade/build/show_art.py draws the colours and the hats.
import { make } from "../ui/dom";

/** These share no factor, so that no two looks are alike until all have been worn. */
const [COLOURS, HATS] = [12, 17];

export function pip(look: number): HTMLElement {
  const element = make("span", "pip");
  element.style.setProperty("--colour", String(look % COLOURS));
  element.style.setProperty("--hat", String(look % HATS));
  return element;
}
