"""How much a first visit downloads, and how soon it can be played."""

from statistics import median

from benchmarks.rig import open_mode, slow_tab
from tests.browser.devices import GAMES, MODES

TRIES = 5
LOOKING_MS = 1500  # at a page, before choosing from it
WHEN_READY = """new MutationObserver(() => {
  if (document.body?.classList.contains("ready")) window.readyAt ??= performance.now();
}).observe(document, { attributes: true, subtree: true, attributeFilter: ["class"] })"""
# Waiting inside the page, since Playwright's own waiting would be throttled with it.
TIMES = """new Promise((done) => setInterval(() => {
  const painted = performance.getEntriesByName("first-contentful-paint")[0]?.startTime;
  if (window.readyAt) done([painted ?? readyAt, readyAt]);
}, 250))"""
ONLY_FOR_PLAY = (".wasm", ".bin", "/runtime.")


def weight(rig):
    for game in GAMES:
        sizes = _downloads(rig, game)
        whole = sum(sizes.values())
        own = sum(size for url, size in sizes.items() if f"/{game}/" in url and ".html" not in url)
        title = sum(size for url, size in sizes.items() if not any(p in url for p in ONLY_FOR_PLAY))
        yield f"{game}: first visit", f"{whole:.1f} kB (320)", whole <= 320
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
    """A first visit, a repeat visit, and a first visit by way of the catalogue."""
    visits = {"bare": [["bare/"]]}
    visits |= {game: [[f"{game}/", f"{game}/"], ["", f"{game}/"]] for game in GAMES}
    times = _medians(rig, visits)
    [(_, bare)] = times["bare"]
    for game in GAMES:
        first, repeat, _, chosen = (ready_at for _, ready_at in times[game])
        figure = f"{first:.0f} ms = {first / bare:.2f}x {bare:.0f} (1.35x); repeat {repeat:.0f} ms"
        yield f"{game}: ready to play, slow phone", figure, first <= 1.35 * bare
        figure = f"{chosen:.0f} ms = {chosen / bare:.2f}x (1x)"
        yield f"{game}: ready, from the catalogue", figure, chosen <= bare


def opening(rig):
    """From a game's first mode to a later one. Its title takes Start before it is ready."""
    later = {key: key.split(":") for key in MODES if ":" in key}
    visits = {key: [[f"{game}/", f"{game}/?mode={mode}"]] for key, (game, mode) in later.items()}
    for key, (_, (shown, ready_at)) in _medians(rig, visits).items():
        figure = f"title {shown:.0f} ms, ready {ready_at:.0f} ms (500)"
        yield f"{key}: opening it, slow phone", figure, ready_at < 500


def _medians(rig, visits):
    """By name, (first painted, ready) for each page of each of its visits. A visit is a profile."""
    tries = {name: [] for name in visits}
    for _ in range(TRIES):  # in turn, so that a busy moment falls on all alike
        for name, found in tries.items():
            found.append([times for pages in visits[name] for times in _visit(rig, pages)])
    return {
        name: [tuple(map(median, zip(*page, strict=True))) for page in zip(*found, strict=True)]
        for name, found in tries.items()
    }


def _visit(rig, pages):
    with rig.phone(hand_clock=False, init=WHEN_READY) as visitor:
        page = slow_tab(visitor).page
        for at, address in enumerate(pages):
            folder, mark, query = address.partition("?")
            if at:
                page.wait_for_timeout(LOOKING_MS)
            page.goto(f"{visitor.site}{folder}index.html{mark}{query}", wait_until="commit")
            yield page.evaluate(TIMES) if folder else (0, 0)
