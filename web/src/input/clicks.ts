// Drops the rest of a double click whose first half changed what is under the pointer.

/** The system says what is a double click, but not what is a double tap. */
const DOUBLE = { clickMs: 500, tapMs: 300, tapPixels: 24 };
const CONTROLS = "a, button:not([data-button]), label, dialog";

/** Call `press` for each finger or mouse button that goes down, unless it is to be dropped. */
export function listenToPresses(press: (event: PointerEvent) => void): void {
  // At first this stands for a click on the page before, which may have been the link here.
  let first = { x: Number.NaN, y: 0, at: 0, on: undefined as unknown };
  let dropped = false;
  let mouse: PointerEvent | undefined;

  const judge = (event: PointerEvent, repeated: boolean) => {
    const control = (event.target as Element).closest(CONTROLS);
    const on = control ?? document.body.dataset.screen === "intro";
    // The stage's buttons all lead on, though a card may still be there for a few ticks.
    dropped = repeated && (on !== first.on || Boolean(control?.closest("#stage")));
    if (dropped) return;
    first = { x: event.x, y: event.y, at: performance.now(), on };
    press(event);
  };
  const within = (ms: number) => performance.now() - first.at < ms;

  addEventListener("pointerdown", (event) => {
    mouse = event.pointerType === "mouse" ? event : undefined;
    const near = Math.hypot(event.x - first.x, event.y - first.y) < DOUBLE.tapPixels;
    if (!mouse) judge(event, near && within(DOUBLE.tapMs));
  });
  // Pointer events have no click count, so a mouse is judged on the event that follows.
  addEventListener("mousedown", (event) => {
    if (mouse) judge(mouse, event.detail > 1 && within(DOUBLE.clickMs));
    mouse = undefined;
    if (dropped) event.preventDefault();
  });
  const swallow = (event: MouseEvent) => {
    if (!dropped || !event.detail) return;
    dropped = false;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", swallow, true);
}
