"""What the browser benchmarks share: the site behind gzip, a slow phone and each game's runs."""

import gzip
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from statistics import mean

from pipcade.build import arcade
from pipcade.engine import TICKS_PER_SECOND, Pen
from pipcade.engine.frame import frame_of
from pipcade.headless import players
from pipcade.headless.links import link_to
from pipcade.headless.stepper import Stepper
from pipcade.replay.modes import split_key
from tests.browser.devices import MODES
from tests.browser.driver import KEYS, PHONE, Tab, Visitor, moves_of
from tests.browser.hosting import static_host

STOCK = Path(__file__).parents[1] / "web/node_modules/@micropython/micropython-webassembly-pyscript"

LONGEST_RUN = 300 * TICKS_PER_SECOND
SURVEYED_SECONDS = 40  # of each level, in search of the busiest

# The baselines' page: the stock runtime, started, and nothing else.
BARE_PAGE = b"""<!doctype html><link rel=icon href="data:,"><body><script type=module>
  import { loadMicroPython } from "./micropython.mjs";
  window.vm = await loadMicroPython();
  document.body.className = "ready";
</script>"""

# What a small hand-written game asks of the browser: a dozen sprites sliding over a canvas.
PLAIN_PAGE = b"""<!doctype html><link rel=icon href="data:,">
<meta name=viewport content="width=device-width"><body style="margin:0" class=ready>
<canvas width=780 height=300 style="width:390px"></canvas><script>
  const pen = document.querySelector("canvas").getContext("2d");
  const tile = document.createElement("canvas");
  tile.width = tile.height = 48;
  tile.getContext("2d").fillRect(4, 4, 40, 40);
  let step = 0;
  const draw = () => {
    pen.clearRect(0, 0, 780, 300);
    for (let lane = 0; lane < 12; lane++) pen.drawImage(tile, (101 * lane + step) % 780, 21 * lane);
    step += 4;
    requestAnimationFrame(draw);
  };
  draw();
</script>"""

HEADERS = [
    ("Content-Encoding", "gzip"),
    ("Cache-Control", "max-age=600"),
    # These two give performance.now() microseconds.
    ("Cross-Origin-Opener-Policy", "same-origin"),
    ("Cross-Origin-Embedder-Policy", "require-corp"),
]

# Looks in from outside, so that the shipped page needs no hooks: `vm` is the runtime, `host`
# the engine, and `pythonTimes` holds the milliseconds of each call that ran a tick.
SPY = """(() => {
  window.realNow = Performance.prototype.now.bind(performance);
  window.pythonTimes = [];
  let load;
  const timed = (host) => {
    const { frame, snapshot, call } = (window.host = host);
    return { snapshot, call, run_id: host.run_id, frame(ticks, commands) {
      const began = realNow(), text = frame(ticks, commands);
      if (ticks && pythonTimes.length < 20000) pythonTimes.push(realNow() - began);
      return text;
    } };
  };
  Object.defineProperty(window, "loadMicroPython", {
    set(real) { load = real; },
    get: () => async (options) => {
      const vm = (window.vm = await load(options));
      const pyimport = (name) => ({ Host: (...given) => timed(vm.pyimport(name).Host(...given)) });
      return { ...vm, pyimport };
    },
  });
  window.key = (code, down) =>
    document.activeElement.dispatchEvent(
      new KeyboardEvent(down ? "keydown" : "keyup", { code, bubbles: true, cancelable: true }));
  // Plays a `key_script`, up to `most` ticks a frame. Returns the ms of each frame, if that is one.
  window.playKeys = (script, first, last, most) => {
    const times = [];
    for (let tick = first; tick < last; ) {
      for (const change of script[tick] ?? []) key(...change);
      let step = 1;
      while (step < most && tick + step < last && !script[tick + step]) step++;
      const began = realNow();
      runFrames(1, (step * 1000) / 60);
      if (most === 1) times.push(realNow() - began);
      tick += step;
    }
    return times;
  };
})()"""


class Rig(ExitStack):
    def __init__(self, browser, files=None):
        super().__init__()
        self.browser = browser
        baselines = {"bare/index.html": BARE_PAGE, "plain/index.html": PLAIN_PAGE}
        files = (files or arcade.build().files) | baselines
        files |= {f"bare/{path.name}": path.read_bytes() for path in STOCK.glob("micropython.*")}
        self.packed = {path: gzip.compress(content) for path, content in files.items()}
        self.site = self.enter_context(static_host(self.packed, headers=HEADERS))

    @contextmanager
    def phone(self, **options):
        options = {"has_touch": True, "is_mobile": True, "device_scale_factor": 2} | options
        visitor = Visitor(self.browser, self.site, PHONE, **options)
        yield visitor
        visitor.context.close()
        assert visitor.problems == []


def slow_tab(visitor):
    """A blank tab with a quarter of the CPU, 9 Mbit/s and 60 ms round trips."""
    page = visitor.context.new_page()
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    session.send("Network.enable")
    line = {"downloadThroughput": 9e6 / 8, "uploadThroughput": 9e6 / 8, "latency": 60}
    session.send("Network.emulateNetworkConditions", line | {"offline": False})
    return Tab(page, visitor.hand_clock)


@cache
def bot_run(key, level, seed=1, ticks=LONGEST_RUN):
    """The fair player's run of a mode, cut short if it would go on for long."""
    loaded = MODES[key]
    player = players.simulated(loaded.part("bot"), players.FAIR, seed)
    setup = players.setup_for(loaded.game, seed, level)
    return Stepper(loaded.game, setup).play(player, ticks)


@cache
def busiest_level(key):
    """The level whose scene makes the most marks, on average, in the bot's run."""
    levels = range(1, len(MODES[key].game.levels) + 1)
    return max(levels, key=lambda level: mean(marks_by_second(key, level)))


@cache
def marks_by_second(key, level):
    """How many marks the scene makes at the end of each second that the bot spends in a level."""
    loaded, counts = MODES[key], []
    player = players.simulated(loaded.part("bot"), players.FAIR, 1)
    stepper = Stepper(loaded.game, players.setup_for(loaded.game, 1, level))
    run = stepper.run
    while not run.outcome and run.level == level and len(counts) < SURVEYED_SECONDS:
        stepper.play(player, run.tick + TICKS_PER_SECOND)
        pen = Pen(clock=run.tick)
        run.game.draw(run.state, pen)
        counts.append(len(frame_of(pen).marks))
    return counts


def open_mode(visitor, key, **query):
    game, mode = split_key(key)
    return visitor.open(game, **query | ({"mode": mode} if mode else {}))


def open_link(tab, site, run):
    """Show a run's result, from which "Beat it" begins a race against its ghost."""
    tab.page.goto(link_to(run, site))
    return tab.ready()


def key_script(run):
    """{tick: [[code, down], ...]}, for a page to press by itself."""
    script, before = {}, 0
    for tick, held, _ in moves_of(run):
        changes = [[code, bool(held & bit)] for bit, code in KEYS.items() if (held ^ before) & bit]
        script[str(tick)], before = sorted(changes, key=lambda change: change[1]), held
    return script
