"""What a large save costs, beside no save at all."""

import json
import time
from datetime import date, timedelta
from statistics import median

from benchmarks.rig import SPY, bot_run, key_script
from tests.browser.devices import GAMES

TRIES = 9
MOST_BYTES = 5 * 1024 * 1024
WHEN_READY = """new MutationObserver(() => {
  if (document.body?.classList.contains("ready")) window.readyAt ??= realNow();
}).observe(document, { attributes: true, subtree: true, attributeFilter: ["class"] });"""
CHANGE_A_SETTING = """() => {
  const slider = document.querySelector("[data-setting=music]"), began = realNow();
  for (let step = 0; step < 100; step++) {
    slider.value = 10 * (step % 10);
    slider.dispatchEvent(new Event("input"));
    runFrames(1, 0);
  }
  return (realNow() - began) / 100;
}"""
FINISH = """([script, ticks]) => {
  let began;
  for (let tick = 0; tick < ticks; tick++) {
    for (const change of script[tick] ?? []) key(...change);
    began = realNow();
    runFrames(1);
  }
  return realNow() - began;
}"""


def big_save(years, games):
    """Twelve full logs in each game, and a daily result for every day of so many years."""
    last = date(2026, 12, 25)
    common = {"name": "Zoë", "ticks": 500, "date": f"{last}T10:00:00", "speed": 100, "rules": 1}
    logs = {
        str(level): [
            common | {"id": f"{level:04x}{place:04x}", "score": 7000 - place, "won": True}
            for place in range(10)
        ]
        for level in range(1, 13)
    }
    daily = {
        str(last - timedelta(ago)): {
            "score": 1000 + ago,
            "speed": 100,
            "won": True,
            "on_time": True,
        }
        for ago in range(365 * years)
    }
    game = {"reached": 8, "awards": {}, "counts": {}, "logs": logs, "daily": daily}
    games = dict.fromkeys(games, game)
    return {"format": "pipcade-save", "version": 1, "settings": {}, "games": games}


def names(count):
    return [*GAMES, *(f"game-{number}" for number in range(count))][:count]


def largest_save():
    """As much as fits in the limit with no white space, which is the most that must be stored."""
    text = json.dumps(big_save(10, names(20)), separators=(",", ":")).encode()
    assert 0.95 * MOST_BYTES < len(text) <= MOST_BYTES, len(text)
    return text.ljust(MOST_BYTES)


def choose(tab, content, answer):
    """Import a file, and return the seconds from its being chosen until the answer shows."""
    tab.page.evaluate("addEventListener('change', () => { window.chosen = Date.now(); }, true)")
    file = {"name": "save.json", "mimeType": "", "buffer": content}
    tab.page.set_input_files("[data-reads=save] + input", file)
    tab.page.wait_for_selector(answer)
    return time.time() - tab.page.evaluate("chosen") / 1000


def large_save(rig):
    run, times = bot_run("toro", 1), {"none": [], "large": []}
    with (
        rig.phone(init=SPY + ";" + WHEN_READY) as none,
        rig.phone(init=SPY + ";" + WHEN_READY) as large,
    ):
        none.open("toro").page.close()
        tab = large.open("toro")
        choose(tab, json.dumps(big_save(10, names(10)), indent=1).encode(), "text=Imported")
        tab.page.close()
        for _ in range(TRIES):  # in turn, so that a busy moment falls on both alike
            for visitor, found in ((none, times["none"]), (large, times["large"])):
                tab = visitor.open("toro", seed=1, level=1)
                ready, setting = tab.page.evaluate("readyAt"), tab.page.evaluate(CHANGE_A_SETTING)
                finish = tab.start().page.evaluate(FINISH, [key_script(run), run.tick])
                assert tab.screen == "won"
                found.append((ready, setting, finish))
                tab.page.close()
    without, with_it = (
        [median(one) for one in zip(*found, strict=True)] for found in times.values()
    )
    targets = {"start-up": 1.2, "changing a setting": 2, "finishing a run": 2}
    for (what, most), small, big in zip(targets.items(), without, with_it, strict=True):
        figure = f"{big:.2f} ms = {big / small:.2f}x {small:.2f} ({most}x)"
        yield f"large save: {what}", figure, big <= most * small


def files(rig):
    with rig.phone() as visitor:
        tab = visitor.open("toro")
        seconds = choose(tab, largest_save(), "text=Imported")
        yield "importing 5 MB", f"{seconds:.2f} s", True
        for what, content in {
            "50 MB of bytes": bytes(range(256)) * 195_000,
            "50 MB of JSON": b'{"a":"' + b"x" * 49_000_000 + b'"}',
            "5 MB of other JSON": json.dumps({"a": list(range(600_000))}).encode(),
        }.items():
            seconds = choose(tab, content, "#refusal[open]")
            tab.click("OK")
            yield f"refusing {what}", f"{seconds:.2f} s (1)", seconds < 1
