// Works any menu with four directions and one button, for the arrow keys and for gamepads.
import type { ButtonName } from "../runtime/protocol";
import { all, openDialog } from "../ui/dom";

const FOCUSABLE = "a[href], button, input, select, textarea, summary";
const SCROLL_STEP = 64;

export function workMenu(name: ButtonName): void {
  const focused = document.activeElement as HTMLElement | null;
  const forward = name === "right" || name === "down" ? 1 : -1;
  const sideways = name === "left" || name === "right";
  document.documentElement.classList.add("steering");
  if (name === "action" && focused instanceof HTMLSelectElement) adjust(focused, 1);
  else if (name === "action" && focused?.matches(FOCUSABLE)) focused.click();
  else if (sideways && adjust(focused, forward)) return;
  else if (sideways || !scroll(focused, forward)) moveFocus(focused, forward);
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
function scroll(focused: Element | null, by: number): boolean {
  const text = focused?.closest(".screen, dialog")?.querySelector(".reading");
  if (!text) return false;
  const before = text.scrollTop;
  text.scrollTop += by * SCROLL_STEP;
  return text.scrollTop !== before;
}

function moveFocus(focused: HTMLElement | null, by: number): void {
  const stops = all(FOCUSABLE, openDialog() ?? document).filter(
    (stop) => stop.tabIndex >= 0 && !stop.matches(":disabled") && stop.getClientRects().length > 0,
  );
  const at = stops.indexOf(focused as HTMLElement);
  const next = stops[at < 0 ? 0 : (at + by + stops.length) % stops.length];
  // Scrolling is left to the dialog or the page itself, so that a host page never moves.
  next?.focus({ preventScroll: !next.closest("dialog, .games") });
}
