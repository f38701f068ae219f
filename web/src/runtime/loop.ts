// Sixty ticks a second, whatever the screen's own rate.

const TICK_MS = 1000 / 60;
/** After a stall the game goes on from where it was, rather than racing to catch up. */
const MOST_CATCH_UP = 5;
/** After so many idle frames the loop dozes, and takes only one every `ms`. */
const DOZE = { frames: 90, ms: 500 };

/**
 * Call `frame` on every animation frame with the ticks that are due, which may be none. Even an
 * empty frame costs the browser a millisecond, so they all but stop while `idle` holds. Returns a
 * function that starts them again at once.
 */
export function loop(
  speed: () => number,
  frame: (ticks: number) => void,
  idle = () => false,
): () => void {
  let last: number | undefined;
  // Starting half way between ticks keeps a 60 Hz screen's jitter from doubling or skipping one.
  let owed = 0.5;
  let idleFrames = 0;
  let doze: number | undefined;
  const next = (now: number) => {
    idleFrames = idle() ? idleFrames + 1 : 0;
    if (idleFrames > DOZE.frames) doze = setTimeout(stir, DOZE.ms);
    else requestAnimationFrame(next);
    const passed = Math.max(0, now - (last ?? now)) / TICK_MS;
    last = now;
    if (passed > MOST_CATCH_UP) owed = 0.5;
    owed += Math.min(passed, MOST_CATCH_UP) * speed();
    const ticks = Math.floor(owed);
    owed -= ticks;
    frame(ticks);
  };
  const stir = () => {
    if (doze === undefined) return;
    clearTimeout(doze);
    [doze, last, owed] = [undefined, performance.now(), 0.5];
    requestAnimationFrame(next);
  };
  requestAnimationFrame(next);
  return () => {
    idleFrames = 0;
    stir();
  };
}
