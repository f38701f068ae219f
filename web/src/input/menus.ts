// Works any menu with four directions and one button, for the arrow keys and for gamepads.
import type { ButtonName } from "../runtime/protocol";
import { all, openDialog } from "../ui/dom";

const FOCUSABLE = "a[href], button, input, select, textarea, summary";
const PANELS = ".screen, dialog > div, .side, #after, body";
const SCROLL_STEP = 64;
/** What a pixel counts for against one straight ahead: out of line, and merely off centre. */
const COST = { aside: 3, offCentre: 0.05 };
/** Pixels by which neighbours may overlap, as a pressed or raised button does. */
const OVERLAP = 8;

export function workMenu(name: ButtonName): void {
  const focused = document.activeElement as HTMLElement | null;
  const forward = name === "right" || name === "down" ? 1 : -1;
  const sideways = name === "left" || name === "right";
  document.documentElement.classList.add("steering");
  if (name === "action" && focused instanceof HTMLSelectElement) adjust(focused, 1);
  else if (name === "action" && focused?.matches(FOCUSABLE)) focused.click();
  else if (sideways && adjust(focused, forward)) return;
  else if (sideways || !scroll(textBeside(focused), forward)) moveFocus(focused, sideways, forward);
}

/** Step a slider or a list of choices. */
function adjust(field: Element | null, by: number): boolean {
  if (field instanceof HTMLSelectElement) {
    field.selectedIndex = (field.selectedIndex + by + field.length) % field.length;
  } else if (field instanceof HTMLInputElement && field.type === "range") field.stepUp(by);
  else return false;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Text that is longer than its panel is read to its end before the focus leaves. */
const textBeside = (focused: Element | null) =>
  focused?.closest(".screen, dialog")?.querySelector(".reading");

function scroll(text: Element | null | undefined, by: number): boolean {
  if (!text) return false;
  const before = text.scrollTop;
  text.scrollTop += by * SCROLL_STEP;
  return text.scrollTop !== before;
}

export const isShown = (control: Element): boolean =>
  control.getClientRects().length > 0 && getComputedStyle(control).visibility === "visible";

/** To the nearest control in that direction, or else to the next in order. */
function moveFocus(focused: HTMLElement | null, sideways: boolean, by: number): void {
  const dialog = openDialog();
  const stops = all(FOCUSABLE, dialog ?? document).filter(
    (stop) => stop.tabIndex >= 0 && !stop.matches(":disabled") && isShown(stop),
  );
  const at = stops.indexOf(focused as HTMLElement);
  let next: HTMLElement | undefined = stops[0];
  if (focused && at >= 0) {
    const panel = focused.closest(PANELS);
    const own = stops.filter((stop) => panel?.contains(stop));
    next = nearest(focused, own, sideways, by);
    // A dialog scrolls behind its heading, so there only the order leads from one to the other.
    // Up and down leave a panel only in a straight line, so that they still get round a page.
    if (!dialog) next ??= nearest(focused, stops, sideways, by, !sideways);
    if (!next && !sideways && !dialog && scroll(document.scrollingElement, by)) return;
    next ??= stops[(at + by + stops.length) % stops.length];
  }
  // Scrolling is left to the dialog or the page itself, so that a host page never moves.
  next?.focus({ preventScroll: !next.closest("dialog, .games, footer") });
}

function nearest(
  from: Element,
  stops: HTMLElement[],
  sideways: boolean,
  by: number,
  inLine = false,
) {
  /** Its middle and half its size, along the way and across it. A field's row counts as its own. */
  const place = (control: Element) => {
    const { x, y, width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    const [wide, high] = [
      [x + width / 2, width / 2],
      [y + height / 2, height / 2],
    ];
    return sideways ? [...wide, ...high] : [...high, ...wide];
  };
  const here = place(from);
  let [best, least]: [HTMLElement | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
  for (const stop of stops) {
    const [along, depth, across, breadth] = place(stop);
    const ahead = (along - here[0]) * by - depth - here[1];
    const off = Math.abs(across - here[2]);
    const aside = Math.max(0, off - breadth - here[3]);
    const cost = ahead + COST.aside * aside + COST.offCentre * off;
    if (ahead > -OVERLAP && !(inLine && aside) && cost < least) [best, least] = [stop, cost];
  }
  return best;
}
