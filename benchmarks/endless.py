"""Play that goes on and on: an hour of each endless mode, and the cost of a level's next piece."""

from itertools import pairwise
from statistics import median

from benchmarks.memory import megabytes, percent_grown
from benchmarks.rig import SPY, bot_run, key_script, open_mode, slow_tab
from pipcade.engine import TICKS_PER_SECOND
from pipcade.replay.link import MOST_TICKS
from tests.browser.devices import MODES

MINUTE = 60 * TICKS_PER_SECOND
SEEDS = (1, 2, 3)  # the first on which the bot lasts the hour, or else its longest run
SAMPLE = 2 * MINUTE  # played a tick a frame, early and late. The rest goes four ticks a frame
SLOW_PHONE = 4
FIRST_FRAMES = 2  # which belong to starting the run

PLAY = "(asked) => playKeys(...asked)"
# When the page first shows progress, and when it has the run back.
RESUMING = """window.seen = {};
new MutationObserver(() => {
  seen[document.body?.dataset.screen] ??= Performance.prototype.now.call(performance);
}).observe(document, { attributes: true, subtree: true, attributeFilter: ["data-screen"] })"""
RESUMED = """new Promise((done) => setInterval(() => seen.paused && done(seen), 250))"""


def hour(rig):
    for key in (key for key, loaded in MODES.items() if loaded.game.distance_of):
        run = _longest_run(key)
        end = run.tick - TICKS_PER_SECOND
        with rig.phone(init=SPY, device_scale_factor=1) as visitor:
            tab = open_mode(visitor, key, seed=run.setup.seed).start()
            # Early means once the first minutes have loaded what they need.
            stops = (0, end // 6, end // 6 + SAMPLE, end - SAMPLE, end)
            samples = list(_samples(tab, key_script(run), stops))
            assert tab.snapshot()["tick"] == end
            tab.page.tap("#pause")
            stored = visitor.context.storage_state()
            address = f"{tab.page.url}&resume={tab.page.evaluate('history.state.run')}"
        what = f"{key}: {end // MINUTE + 1} minutes"
        (early, before), (late, after) = samples
        growth = percent_grown(before, after)
        figure = f"{growth:+.1f}% (10%); Python {before[1]:.2f}>{after[1]:.2f} MB"
        yield f"{what}, memory", figure, growth <= 10
        figure = f"{median(early):.2f} ms early, {median(late):.2f} late (1.25x)"
        yield f"{what}, a frame", figure, median(late) <= 1.25 * median(early)
        yield f"{what}, a reload", *_reload(rig, stored, address, end)


def new_pieces(rig):
    """The dearest frame of a run that goes on into new land or new rooms.

    Each frame counts at the least of three tries, which leaves out the machine's own hiccups.
    """
    for key in (key for key in MODES if ":" in key):
        run, tries = bot_run(key, 1, 1, SAMPLE), []
        for _ in range(3):
            with rig.phone(init=SPY, device_scale_factor=2) as visitor:
                tab = open_mode(visitor, key, seed=1, level=1).start()
                tries.append(tab.page.evaluate(PLAY, [key_script(run), 0, run.tick - 1, 1]))
        times = [SLOW_PHONE * min(frame) for frame in zip(*tries, strict=True)][FIRST_FRAMES:]
        late = sum(ms > 1000 / TICKS_PER_SECOND for ms in times)
        figure = f"{max(times):.0f} ms, times four (16.7); {late} of {len(times)} are over"
        yield f"{key}: the dearest frame", figure, not late


def _longest_run(key):
    runs = []
    for seed in SEEDS:
        runs.append(bot_run(key, 1, seed, MOST_TICKS))
        if runs[-1].tick == MOST_TICKS:
            break
    return max(runs, key=lambda run: run.tick)


def _samples(tab, script, stops):
    """(frame times, memory) for every second stretch between the stops."""
    for at, (first, last) in enumerate(pairwise(stops)):
        times = tab.page.evaluate(PLAY, [script, first, last, 1 if at % 2 else 4])
        if times:
            yield times, megabytes(tab)


def _reload(rig, stored, address, tick):
    with rig.phone(hand_clock=False, init=RESUMING, storage_state=stored) as visitor:
        tab = slow_tab(visitor)
        tab.page.goto(address, wait_until="commit")
        seen = tab.page.evaluate(RESUMED)
        assert tab.snapshot()["tick"] == tick
    progress, back = (seen[screen] / 1000 for screen in ("loading", "paused"))
    return f"slow phone: progress from {progress:.1f} s (3), back in {back:.0f} s", progress <= 3
