// Asks the browser to keep the whole arcade for play without a connection.

export function keepOffline(): void {
  const worker = document.body.dataset.worker;
  try {
    // Plain HTTP and sandboxed iframes have no service workers, and the arcade plays all the same.
    if (worker)
      navigator.serviceWorker?.register(worker, { updateViaCache: "none" }).catch(() => {});
  } catch {}
}
