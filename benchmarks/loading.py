"""How much a first visit downloads, and how soon it can be played."""

from statistics import median

from benchmarks.rig import open_mode, slow_tab
from tests.browser.devices import GAMES, MODES

TRIES = 5
WHEN_READY = """new MutationObserver(() => {
  if (document.body?.classList.contains("ready")) window.readyAt ??= performance.now();
}).observe(document, { attributes: true, subtree: true, attributeFilter: ["class"] })"""
ONLY_FOR_PLAY = (".wasm", ".bin", "/runtime.")


def weight(rig):
    for game in GAMES:
        sizes = _downloads(rig, game)
        whole = sum(sizes.values())
        own = sum(size for url, size in sizes.items() if f"/{game}/" in url and ".html" not in url)
        title = sum(size for url, size in sizes.items() if not any(p in url for p in ONLY_FOR_PLAY))
        yield f"{game}: first visit", f"{whole:.1f} kB (330)", whole <= 330
        yield f"{game}: its own code, art and sound", f"{own:.1f} kB (40)", own <= 40
        yield f"{game}: title page", f"{title:.1f} kB (60)", title <= 60
        for key in (key for key in MODES if key.startswith(f"{game}:")):
            more = _downloads(rig, key)
            added = sum(more[url] for url in more.keys() - sizes.keys())
            yield f"{key}: what it adds", f"{added:.1f} kB (45)", added <= 45


def _downloads(rig, key):
    """Kilobytes by address, for a first visit to a mode."""
    with rig.phone() as visitor:
        urls = []
        visitor.context.on("request", lambda request: urls.append(request.url.split("?")[0]))
        open_mode(visitor, key).start()
    return {url: len(rig.packed[url.removeprefix(rig.site)]) / 1000 for url in urls}


def ready(rig):
    times = {page: [] for page in ("bare", *GAMES)}
    for _ in range(TRIES):  # in turn, so that a busy moment falls on all alike
        for page, found in times.items():
            with rig.phone(hand_clock=False, init=WHEN_READY) as visitor:
                found.append([_load(visitor, page), _load(visitor, page)])
    medians = {
        page: [median(visit) for visit in zip(*found, strict=True)] for page, found in times.items()
    }
    bare = medians["bare"][0]
    for game in GAMES:
        first, repeat = medians[game]
        figure = f"{first:.0f} ms = {first / bare:.2f}x {bare:.0f} (1.6x); repeat {repeat:.0f} ms"
        yield f"{game}: ready to play, slow phone", figure, first <= 1.6 * bare


def _load(visitor, name):
    page = slow_tab(visitor).page
    page.goto(f"{visitor.site}{name}/index.html", wait_until="commit")
    # Waiting inside the page, since Playwright's own waiting would be throttled with it.
    ready_at = page.evaluate(
        "new Promise((done) => setInterval(() => window.readyAt && done(readyAt), 250))"
    )
    page.close()
    return ready_at
