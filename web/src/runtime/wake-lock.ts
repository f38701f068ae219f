// Keeps the screen on through a run. A phone counts neither a replay nor a gamepad as use.

let lock: Promise<WakeLockSentinel | undefined> | undefined;

/** Called every frame. A lock that is refused is not asked for again until the next run or resume. */
export function keepAwake(wanted: boolean): void {
  if (wanted) lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

// The browser lets go of it whenever the page is hidden.
document.addEventListener("visibilitychange", () => keepAwake(false));
