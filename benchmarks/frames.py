"""What a frame costs on the real clock, beside a hand-written page, and what a rest costs."""

import time
from collections import Counter
from contextlib import contextmanager

from benchmarks.race import Meter, Race
from benchmarks.rig import SPY, bot_run, busiest_level, marks_by_second, open_mode
from pipcade.engine import TICKS_PER_SECOND
from tests.browser.devices import MODES
from tests.browser.driver import Tab

RATIOS = (1, 2, 3)
# For each pixel ratio. The throttle burns CPU of its own, so costs are taken without it.
SECONDS = {"throttled": 5, "costed": 2, "baseline": 1, "resting": 2}
SETTLING = 20  # ticks after skipping ahead, which is no part of play

COUNT_PAINTS = """window.paints = 0;
for (const name of ["putImageData", "drawImage"]) {
  const real = CanvasRenderingContext2D.prototype[name];
  CanvasRenderingContext2D.prototype[name] = function (...values) {
    paints++;
    real.apply(this, values);
  };
}"""


def racing(rig):
    plain = Counter()
    for key in MODES:
        slow, ours, theirs = {}, {}, Counter()
        for ratio in RATIOS:
            with rig.phone(hand_clock=False, device_scale_factor=ratio, init=SPY) as visitor:
                slow[ratio], ours[ratio] = _race(visitor, key)
                theirs += _baseline(visitor, throttle=1)
                if ratio == 2:
                    plain += _baseline(visitor, throttle=4)
        dropped = [100 * cost["dropped"] / cost["frames"] for cost in slow.values()]
        main, whole = ([_each(cost, part) for cost in ours.values()] for part in ("main", "whole"))
        times = [ms / _each(theirs, "main") for ms in main]
        laid_out = 100 * sum(cost["layouts"] for cost in ours.values())
        laid_out /= sum(cost["frames"] for cost in ours.values())
        figure = f"{_three(dropped, 1)}% (0.5%), level {busiest_level(key)}"
        yield f"{key}: dropped at 4x, ratios 1 / 2 / 3", figure, max(dropped) < 0.5
        figure = f"{_three(main, 2)} ms = {_three(times, 1)}x {_each(theirs, 'main'):.2f} (2.5x)"
        yield f"{key}: main thread a frame", figure, max(times) <= 2.5
        figure = f"{_three(whole, 1)} ms, baseline {_each(theirs, 'whole'):.1f}"
        yield f"{key}: all processes a frame", f"{figure}; {laid_out:.0f}% of frames lay out", True
    share = 100 * plain["dropped"] / plain["frames"]
    yield "baseline: dropped at 4x", f"{share:.1f}% (any is a busy machine's doing)", share < 0.5


def _race(visitor, key):
    """The busiest stretch twice: first throttled, with nothing warmed up, and then costed."""
    costs = []
    for kind, throttle in (("throttled", 4), ("costed", 1)):
        cost, left = Counter(), SECONDS[kind] * TICKS_PER_SECOND
        while left > TICKS_PER_SECOND // 2:  # a short level is played again
            run, first, ticks = stretch(key, left)
            with _tab(visitor) as tab:
                race, meter = Race(tab, visitor.site, run).begin(first), Meter(tab.page)
                meter.throttle(throttle)
                race.play(SETTLING)
                cost += meter.frames(lambda: race.play(ticks))  # noqa: B023 (called at once)
                meter.throttle(1)
                assert tab.screen == "playing" or tab.snapshot()["tick"] == run.tick
            left -= ticks
        costs.append(cost)
    return costs


def stretch(key, ticks):
    """(run, first tick, ticks) for the busiest part of a mode's busiest level."""
    level, seconds = busiest_level(key), ticks // TICKS_PER_SECOND + 2
    marks = marks_by_second(key, level)
    start = max(range(max(1, len(marks) - seconds)), key=lambda at: sum(marks[at : at + seconds]))
    run = bot_run(key, level, ticks=(len(marks) + 2) * TICKS_PER_SECOND)
    first = start * TICKS_PER_SECOND
    return run, first, min(ticks, run.tick - first - 2 * SETTLING)


def _baseline(visitor, throttle):
    with _tab(visitor) as tab:
        tab.page.goto(f"{visitor.site}plain/index.html")
        meter = Meter(tab.page)
        meter.throttle(throttle)
        time.sleep(0.15)
        return meter.frames(lambda: time.sleep(SECONDS["baseline"]))


def resting(rig):
    for key in MODES:
        for what, motion in (("paused", "no-preference"), ("title, reduced motion", "reduce")):
            with rig.phone(hand_clock=False, reduced_motion=motion, init=COUNT_PAINTS) as visitor:
                tab = open_mode(visitor, key)
                if what == "paused":
                    tab.page.get_by_role("button", name="Start", exact=True).tap()
                    tab.page.tap("#pause")
                time.sleep(SECONDS["resting"])
                tab.page.evaluate("paints = 0")
                cost = Meter(tab.page).cost(lambda: time.sleep(SECONDS["resting"]))
                paints = tab.page.evaluate("paints") + cost["layouts"]
            main, whole = (100 * cost[part] / cost["seconds"] for part in ("main", "whole"))
            figure = f"{paints:.0f} paints (0); main thread {main:.1f}% (1%), all {whole:.1f}%"
            yield f"{key}: {what}", figure, not paints and main < 1


@contextmanager
def _tab(visitor):
    with visitor.context.new_page() as page:
        yield Tab(page, hand_clock=False)


def _each(cost, part):
    return 1000 * cost[part] / cost["frames"]


def _three(figures, places):
    return " / ".join(f"{figure:.{places}f}" for figure in figures)
