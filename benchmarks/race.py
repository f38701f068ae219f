"""A race against a ghost on the real clock, with real touches, and a meter for what it costs."""

import json
import time
from collections import Counter

from benchmarks.rig import open_link
from pipcade.engine import TICKS_PER_SECOND
from tests.browser.devices import NAMES, Fingers
from tests.browser.driver import moves_of

DROPPED_MS = 25  # between two animation frames

# A real touch lands on whichever tick it likes, and the bot's run would soon be lost. So the page
# handles every touch, and the engine hears it, but the rules are given the bot's own moves.
STEER = """
import json
moves, held = {tick: (buttons, tap) for tick, buttons, tap in json.loads(moves)}, 0
flow, heard = host.flow, host.flow.controls.next_tick

def next_tick():
    global held
    heard()
    held, tap = moves.get(flow.view.run.tick, (held, None))
    return held, tap and tuple(tap)

def skip(to):
    for _ in range(60):
        if flow.screen == "countdown" or (flow.screen == "playing" and flow.view.run.tick < to):
            flow.tick()
    flow.effects = type(flow.effects)()
    return flow.screen == "countdown" or (flow.screen == "playing" and flow.view.run.tick < to)

flow.controls.next_tick = next_tick
"""
TAKE_OVER = """([source, moves]) => {
  vm.globals.set("host", host);
  vm.globals.set("moves", moves);
  vm.runPython(source);
}"""
SKIP = """(to) => { const skip = vm.globals.get("skip"); while (skip(to)); }"""

COUNT_FRAMES = """() => {
  window.gaps = [];
  if (window.counting) return;
  window.counting = true;
  let last;
  requestAnimationFrame(function count(now) {
    if (last) gaps.push(now - last);
    last = now;
    requestAnimationFrame(count);
  });
}"""


class Meter:
    """Adds up what a tab costs. Times are seconds of CPU, which a busy machine hardly changes."""

    def __init__(self, page):
        self.page = page
        self.session = page.context.new_cdp_session(page)
        self.whole = page.context.browser.new_browser_cdp_session()
        self.session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def throttle(self, rate):
        self.session.send("Emulation.setCPUThrottlingRate", {"rate": rate})

    def cost(self, work):
        """Of calling `work`: `main` thread, `whole` browser, `layouts`, `styles`, `seconds`."""
        before = self._reading()
        work()
        after = self._reading()
        return Counter({name: after[name] - before[name] for name in after})

    def frames(self, work):
        """The same, with the `frames` that were shown, how many were `dropped`, and the `worst`."""
        self.page.evaluate(COUNT_FRAMES)
        cost = self.cost(work)
        gaps = self.page.evaluate("gaps")
        cost.update(frames=len(gaps), dropped=sum(gap > DROPPED_MS for gap in gaps))
        return cost

    def _reading(self):
        metrics = self.session.send("Performance.getMetrics")["metrics"]
        page = {metric["name"]: metric["value"] for metric in metrics}
        processes = self.whole.send("SystemInfo.getProcessInfo")["processInfo"]
        return {
            "main": page["TaskDuration"],
            "layouts": page["LayoutCount"],
            "styles": page["RecalcStyleCount"],
            "whole": sum(process["cpuTime"] for process in processes),
            "seconds": time.perf_counter(),
        }


class Race:
    """Plays a bot's run against its own ghost. The tab needs SPY, and the real clock."""

    def __init__(self, tab, site, run):
        self.tab, self.run, self.moves = tab, run, list(moves_of(run))
        open_link(tab, site, run)
        tab.page.locator("#beat").wait_for()
        tab.page.evaluate(TAKE_OVER, [STEER, json.dumps(self.moves)])
        self.fingers = Fingers(tab)
        self.places = {}

    def begin(self, tick):
        """Tap Beat it, which also turns the sound on, and go on from this tick."""
        page = self.tab.page
        page.tap("#beat")
        page.wait_for_selector("body[data-screen=playing], body[data-screen=countdown]")
        for button, name in NAMES.items():
            if page.locator(selector := f"#pad [data-button={name}]").count():
                self.places[button] = self.fingers.centre(selector)
        page.evaluate(SKIP, tick)
        return self

    def play(self, ticks):
        """Touch the pad as the bot would, for so many ticks' time."""
        first = self.tab.page.evaluate(
            "vm.runPython('now = flow.view.run.tick'), vm.globals.get('now')"
        )
        began, held = time.perf_counter(), sum(self.fingers.points)

        def wait_for(tick):
            time.sleep(max(0, began + (tick - first) / TICKS_PER_SECOND - time.perf_counter()))

        for tick, wanted, _ in self.moves:
            late = time.perf_counter() - began > ticks / TICKS_PER_SECOND
            if first <= tick < first + ticks and not late:
                wait_for(tick)
                for button, place in self.places.items():
                    if held & ~wanted & button:
                        self.fingers.up(button)
                    elif wanted & ~held & button:
                        self.fingers.down(button, place)
                held = wanted
        wait_for(first + ticks)
