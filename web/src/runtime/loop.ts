// Sixty ticks a second, whatever the screen's own rate.

const TICK_MS = 1000 / 60;
/** After a stall the game goes on from where it was, rather than racing to catch up. */
const MOST_CATCH_UP = 5;

/** Call `frame` on every animation frame with the ticks that are due, which may be none. */
export function loop(speed: () => number, frame: (ticks: number) => void): void {
  let last: number | undefined;
  // Starting half way between ticks keeps a 60 Hz screen's jitter from doubling or skipping one.
  let owed = 0.5;
  const next = (now: number) => {
    requestAnimationFrame(next);
    const passed = Math.max(0, now - (last ?? now)) / TICK_MS;
    last = now;
    if (passed > MOST_CATCH_UP) owed = 0.5;
    owed += Math.min(passed, MOST_CATCH_UP) * speed();
    const ticks = Math.floor(owed);
    owed -= ticks;
    frame(ticks);
  };
  requestAnimationFrame(next);
}
