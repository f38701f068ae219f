"""Memory over a long sitting, and while an hour's replay is checked."""

from benchmarks.rig import SPY, bot_run, busiest_level, key_script, open_mode
from pipcade.headless import players
from pipcade.headless.stepper import Stepper
from pipcade.replay.link import MOST_TICKS, encode
from tests.browser.devices import GAMES, MODES

MB = 1 << 20

# The bot's keys, four ticks a frame where they allow it, restarting at least every 1,000 ticks.
PLAY = """([script, length, total]) => {
  let restarts = 0;
  for (let played = 0; played < total; restarts++) {
    for (let waited = 0; document.body.dataset.screen !== "playing"; waited++) {
      if (waited > 1000) throw new Error(`stuck on ${document.body.dataset.screen}`);
      runFrames(1, 4000 / 60);
    }
    playKeys(script, 0, length, 4);
    played += pipcade.snapshot().tick;
    for (const changes of Object.values(script)) for (const [code] of changes) key(code, false);
    const ended = document.body.classList.contains("ended");
    if (ended) runFrames(30);
    document.getElementById(ended ? "again" : "reset").click();
    document.querySelector("#reset-dialog[open] [data-command=again]")?.click();
  }
  return restarts;
}"""


def megabytes(tab):
    """The wasm heap, and what is alive in Python and in JavaScript."""
    session = tab.page.context.new_cdp_session(tab.page)
    tab.page.evaluate("pythonTimes.length = 0; vm.runPython('import gc; gc.collect()')")
    python = tab.page.evaluate("vm.runPython('alive = gc.mem_alloc()'), vm.globals.get('alive')")
    for _ in range(2):
        session.send("HeapProfiler.collectGarbage")
    script = session.send("Runtime.getHeapUsage")["usedSize"]
    return [tab.page.evaluate("Module.HEAPU8.length") / MB, python / MB, script / MB]


def percent_grown(before, after):
    """Python's share lies inside the wasm heap, so it is not added."""
    return 100 * (after[0] + after[2]) / (before[0] + before[2]) - 100


def long_play(rig):
    for game in MODES:
        run = bot_run(game, busiest_level(game))
        script, length = key_script(run), min(run.tick, 1000)
        with rig.phone(init=SPY, device_scale_factor=1) as visitor:
            tab = open_mode(visitor, game, seed=run.setup.seed, level=run.setup.level).start()
            restarts = tab.page.evaluate(PLAY, [script, length, 20_000])
            early = megabytes(tab)
            restarts += sum(tab.page.evaluate(PLAY, [script, length, 20_000]) for _ in range(9))
            late = megabytes(tab)
        growth = percent_grown(early, late)
        parts = zip(("wasm", "Python", "JS"), early, late, strict=True)
        figure = f"{growth:+.1f}% (10%); " + ", ".join(f"{n} {a:.2f}>{b:.2f}" for n, a, b in parts)
        yield f"{game}: memory, {restarts} restarts", figure + " MB", growth <= 10 and late[0] <= 32


def long_replay(rig):
    """An hour of the first game that an idle player can survive for so long."""
    runs = (_idle_hour(MODES[game].game) for game in GAMES)
    run = next(run for run in runs if run.tick == MOST_TICKS)
    with rig.phone(init=SPY, hand_clock=False) as visitor:
        tab = open_mode(visitor, run.game.name)
        before = megabytes(tab)[0]
        seconds, longest = tab.page.evaluate(
            """async (run) => {
              const began = performance.now();
              let longest = 0;
              location.hash = `#run=${run}`;
              while (document.body.dataset.screen !== "lost") {
                const asked = performance.now();
                await new Promise(requestAnimationFrame);
                longest = Math.max(longest, performance.now() - asked);
              }
              return [(performance.now() - began) / 1000, longest];
            }""",
            encode(run.recording()),
        )
        after = megabytes(tab)[0]
    figure = f"{seconds:.0f} s, longest frame {longest:.0f} ms; wasm {before:.1f}>{after:.1f} MB"
    yield f"{run.game.name}: checking an hour in the page", figure, after <= 1.1 * before


def _idle_hour(game):
    return Stepper(game, players.setup_for(game, 1)).play(players.idler)
