"""The cost of a frame in each game's busiest level, with a ghost in the race."""

from functools import cache
from itertools import product
from statistics import median

from benchmarks.rig import SPY, bot_run, key_script, open_link, open_mode, slow_tab
from pipcade.build.bytecode import engine_files, translate
from pipcade.engine import Pen
from pipcade.engine.frame import frame_of
from pipcade.replay.versions import load
from tests.browser.devices import MODES
from tests.browser.driver import Tab

FRAMES = 1200
READING = 60  # frames on a link's result before the race, which even a quick player takes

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
  for (let tick = first; tick < last; tick++) {
    for (const change of script[tick] ?? []) key(...change);
    runFrames(1);
  }
  return pythonTimes;
}"""
TURN = 60  # frames of each in turn, so that both meet the same machine

# One tick on each real frame. A message posted in a frame arrives after its layout and paint.
ON_REAL_FRAMES = """async ([script, ticks]) => {
  performance.now = realNow; // by which the page judges the device
  const times = [], { port1, port2 } = new MessageChannel();
  for (let tick = 0; tick < ticks; tick++) {
    await new Promise(realFrame);
    const began = realNow();
    for (const change of script[tick] ?? []) key(...change);
    runFrames(1);
    await new Promise((painted) => { port1.onmessage = painted; port2.postMessage(0); });
    times.push(realNow() - began);
  }
  return times;
}"""
# About as long as a game's frame, so its late frames are the machine's own doing.
EVEN_WORK = """() => {
  window.runFrames = () => {
    let sum = 0;
    for (let n = 0; n < 1e6; n++) sum = (Math.imul(sum, 31) + n) | 0;
    window.sum = sum;
  };
}"""


@cache
def busiest_level(game):
    """The level whose scene makes the most marks, on average, in the bot's run."""
    loaded = MODES[game]

    def marks(level):
        run, counts = load(loaded.game, "", bot_run(game, level).recording()), []
        while not run.replay(10) and run.level == level:
            pen = Pen(clock=run.tick)
            run.game.draw(run.state, pen)
            counts.append(len(frame_of(pen).marks))
        return sum(counts) / len(counts)

    return max(range(1, len(loaded.game.levels) + 1), key=marks)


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


def slow_frames(rig):
    """Only on a dense screen does a slow device stop enlarging its canvas, so both are tried."""
    with rig.phone(init=SPY) as visitor:
        page = slow_tab(visitor).page
        page.goto(f"{rig.site}index.html")
        page.evaluate(EVEN_WORK)
        times = page.evaluate(ON_REAL_FRAMES, [{}, 200 + FRAMES])[200:]  # once it is compiled
    yield "baseline: the same sum on every frame", _spread(times)[1], True
    for density, game in product((2, 1), MODES):
        times = []
        for run, ticks in _runs(game):
            with rig.phone(device_scale_factor=density) as visitor:
                tab = open_link(slow_tab(visitor), rig.site, run)
                tab.page.evaluate(SPY)
                tab.page.evaluate(ON_REAL_FRAMES, [{}, READING])
                tab.start("Beat it")
                times += tab.page.evaluate(ON_REAL_FRAMES, [key_script(run), ticks])
                assert tab.snapshot()["tick"] == ticks
        share, figure = _spread(times)
        yield f"{game}: frames over 16.7 ms, {density}x screen", figure, share < 1


def _spread(times):
    share = 100 * sum(time > 16.7 for time in times) / len(times)
    return share, f"{share:.2f}% (1%); median {median(times):.1f} ms, worst {max(times):.0f} ms"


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
