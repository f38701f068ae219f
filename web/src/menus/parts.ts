// Pieces that more than one menu is built from.
import type { Mode } from "../runtime/protocol";
import { all, icon, make } from "../ui/dom";
import type { ModeMap } from "./context";

/** Through the CSSOM, because the pages' policy allows no style attribute. */
export function setNumbers<Kind extends HTMLElement>(
  element: Kind,
  numbers: Record<string, number>,
): Kind {
  for (const [name, value] of Object.entries(numbers)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}

export const picture = (src: string, className: string): HTMLImageElement =>
  Object.assign(make("img", className), { src, alt: "", draggable: false });

export function heroOf({ hero, hero_size }: ModeMap): HTMLElement {
  return setNumbers(make("span", "hero", picture(hero, "")), { "hero-wide": hero_size[0] });
}

/** A strip of a mode's map with the hero at a level, or of its poster if it has but one. */
export function banner(map: ModeMap, level: number): HTMLElement {
  if (map.stops.length === 1) return make("div", "banner", picture(map.poster, "poster"));
  const [x, y] = map.stops[level - 1] ?? map.stops[0];
  const strip = make("div", "banner", picture(map.picture, "ground"), heroOf(map));
  return setNumbers(strip, { x, y, "map-wide": map.size[0], "map-high": map.size[1] });
}

export function awardsOf({ awards }: Mode, earned: number, named = false): HTMLElement {
  const icons = awards.map(({ label, icon: shape }, at) => {
    const has = ((earned >> at) & 1) === 1;
    const shown = icon(shape, `${label}: ${has ? "earned" : "not earned"}`);
    const name = make("small", "", label);
    name.setAttribute("aria-hidden", "true");
    return make("span", has ? "prize" : "prize missing", shown, named ? name : "");
  });
  return make("span", "prizes", ...icons);
}

/** Put new children in an element unless they are the same, which would drop a click half made. */
export function refill(parent: HTMLElement, children: HTMLElement[]): void {
  const markup = children.map((child) => child.outerHTML).join("");
  if (filled.get(parent) === markup) return;
  filled.set(parent, markup);
  const focused = all("button", parent).indexOf(document.activeElement as HTMLElement);
  parent.replaceChildren(...children);
  all("button", parent)[focused]?.focus({ preventScroll: true });
}

const filled = new WeakMap<HTMLElement, string>();

export const plural = (count: number, word: string): string =>
  `${count} ${word}${count === 1 ? "" : "s"}`;
