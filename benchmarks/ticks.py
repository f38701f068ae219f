"""What Python costs: a frame of each mode's busiest level, a restart, and the delay of a press."""

from statistics import median

from benchmarks.rig import SPY, bot_run, busiest_level, key_script, open_link, open_mode
from pipcade.build.bytecode import engine_files, translate
from tests.browser.devices import MODES
from tests.browser.driver import Tab

FRAMES = 1200

# Rebuilds 85 small records a tick and returns 150 sprites, on the stock runtime.
BASELINE = """
import json
from dataclasses import dataclass, replace
from pipcade.engine import Pen
from pipcade.engine.frame import frame_of

@dataclass(frozen=True)
class Thing:
    x: int
    y: int
    speed: int
    kind: str

things = tuple(Thing(n * 977, n % 12 * 16, n % 7 - 3, "log") for n in range(85))

def baseline():
    global things
    things = tuple(replace(thing, x=(thing.x + thing.speed) % 65536) for thing in things)
    pen = Pen()
    for n in range(65):
        pen.sprite("grass", n % 13 * 16, n // 13 * 16)
    for thing in things:
        pen.sprite(thing.kind, thing.x >> 8, thing.y, thing.x >> 10 & 3)
    return json.dumps(frame_of(pen).marks)
"""
LOAD_BASELINE = """([files, source]) => {
  for (const path in files) {
    vm.FS.mkdirTree(`/lib/${path}`.replace(/[^/]*$/, ""));
    vm.FS.writeFile(`/lib/${path}`, Uint8Array.from(files[path]));
  }
  vm.runPython(source);
}"""
TIME_BASELINE = """(frames) => {
  const baseline = vm.globals.get("baseline");
  return Array.from({ length: frames }, () => {
    const began = performance.now();
    baseline();
    return performance.now() - began;
  });
}"""
TIME_OURS = """([script, first, last]) => {
  pythonTimes.length = 0;
  playKeys(script, first, last, 1);
  return pythonTimes;
}"""
TURN = 60  # frames of each in turn, so that both meet the same machine


def _runs(game):
    """(run, ticks of it) in the busiest level, on as many seeds as make up FRAMES."""
    left, seed = FRAMES, 1
    while left:
        run = bot_run(game, busiest_level(game), seed)
        ticks = min(left, run.tick)
        yield run, ticks
        left, seed = left - ticks, seed + 1


def python_per_frame(rig):
    for game in MODES:
        ours, baseline = [], []
        with rig.phone(hand_clock=False) as other:
            beside = other.open("bare").page
            files = {path: list(code) for path, code in engine_files().items()}
            beside.evaluate(LOAD_BASELINE, [files, translate(BASELINE)])
            for run, ticks in _runs(game):
                script = key_script(run)
                with rig.phone(init=SPY, device_scale_factor=1) as visitor:
                    tab = open_link(Tab(visitor.context.new_page()), rig.site, run)
                    page = tab.start("Beat it").page
                    for first in range(0, ticks, TURN):
                        ours += page.evaluate(TIME_OURS, [script, first, min(first + TURN, ticks)])
                        baseline += beside.evaluate(TIME_BASELINE, TURN)
        ratio = median(ours) / median(baseline)
        limit, met = ("1 ms", median(ours) < 1) if ":" in game else ("0.4x", ratio <= 0.4)
        figure = f"{median(ours):.2f} ms = {ratio:.2f}x {median(baseline):.2f} ({limit})"
        yield f"{game}: Python a frame, level {busiest_level(game)}", figure, met


def restart(rig):
    """Making the last level afresh, with its first frame. Under 50 ms, no stall can be seen."""
    timed = """Array.from({ length: 40 }, () => {
      const began = realNow();
      document.getElementById("reset").click();
      return realNow() - began;
    })"""
    for game in MODES:
        with rig.phone(init=SPY) as visitor:
            tab = open_mode(visitor, game, level=len(MODES[game].game.levels)).start()
            times = tab.page.evaluate(timed)
        figure = f"{median(times):.0f} ms, worst {max(times):.0f} ms (50)"
        yield f"{game}: starting a run", figure, median(times) < 50


def latency(rig):
    """Two tabs play alike but for one key. Motion is reduced, so that nothing else differs."""
    picture = "document.getElementById('canvas').toDataURL()"
    for game in MODES:
        run = bot_run(game, 1)
        tick, [[code, _], *_] = next(iter(key_script(run).items()))
        with rig.phone(reduced_motion="reduce", init="Math.random = () => 0.5") as visitor:
            tabs = [open_mode(visitor, game, seed=1, level=1).start() for _ in range(2)]
            for tab in tabs:
                tab.frames(max(1, int(tick)))
            assert len({tab.page.evaluate(picture) for tab in tabs}) == 1
            tabs[0].page.keyboard.down(code)
            frames = 0
            while len({tab.page.evaluate(picture) for tab in tabs}) == 1 and frames < 30:
                frames += 1
                for tab in tabs:
                    tab.frames(1)
        yield f"{game}: key down to changed picture", f"frame {frames} (1)", frames == 1
