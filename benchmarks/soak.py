"""Long runs of random input: `python -m benchmarks.soak rules|page|parsers|party [MODE] [MINUTES]`.

Each stops with an error at its first finding, and otherwise prints what it got through.
"""

import random
import sys
import time
from collections import Counter
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks import party_soak
from benchmarks.monkey import Monkey
from pipcade.build import arcade
from pipcade.engine import Effects, Pen, Setup
from pipcade.engine.states import state_hash
from pipcade.headless import loader, players
from pipcade.headless.stepper import Stepper
from pipcade.replay.link import ReplayError, _check, decode, encode
from pipcade.replay.versions import load
from tests.browser.devices import GAMES, MODES
from tests.browser.driver import SMALL_WINDOW, Visitor, launch
from tests.browser.hosting import static_host
from tests.plain.games import PLAYERS
from tests.runtime.storage import Browser

FIXTURES = Path(__file__).parent.parent / "tests" / "release" / "b634748" / "files"
EXAMPLES = sorted((Path(__file__).parent.parent / "examples").glob("*/"))
EVERY_MODE = MODES | {folder.name: loader.load(folder) for folder in EXAMPLES}
SKILLS = (players.NOVICE, players.REGULAR, players.EXPERT, None)  # None is the masher
TICKS = 1_000_000

# Drops a file on the page, and says whether it was refused.
DROP = """async (bytes) => {
  const dataTransfer = new DataTransfer(), one = (selector) => document.querySelector(selector);
  dataTransfer.items.add(new File([Uint8Array.from(bytes)], "dropped"));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
  const answers = "#refusal[open], #settings-dialog[open] #importing[hidden], body.watching";
  for (const began = Date.now(); !one(answers); await new Promise((done) => setTimeout(done)))
    if (Date.now() - began > 20000) throw new Error("the file got no answer");
  while (document.body.dataset.screen === "loading") runFrames(1);
  const refused = one("#refusal").open;
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  one("#end-screen [data-command=home]").click();
  return refused;
}"""


def rules(games, _minutes):
    """A million ticks a mode, over every level and option, with the scene and the replay."""
    for name in games:
        loaded, outcomes, ticks, luck = EVERY_MODE[name], Counter(), 0, random.Random(1)
        game = loaded.game
        while ticks < TICKS:
            seed = luck.randrange(1 << 30)
            options = tuple(option.name for option in game.options if luck.random() < 0.5)
            setup = Setup(seed, luck.randint(1, len(game.levels)), options)
            player, stepper = _player(name, luck.choice(SKILLS), seed), Stepper(game, setup)
            run = stepper.run
            while not run.outcome and run.tick < 20_000:
                before = run.state
                stepper.step(player(before))
                game.react(before, run.state, Effects())
                if run.tick % 7 == 0 or run.outcome:
                    game.draw(run.state, Pen(run.outcome or "playing", run.tick))
            again = load(game, "", decode(encode(run.recording())))
            assert again.replay(run.tick), setup
            assert state_hash(again.state) == state_hash(run.state), setup
            assert not run.outcome or run.result().message, setup
            outcomes[run.outcome or "unfinished"] += 1
            ticks += run.tick
        print(f"{name}: {ticks:,} ticks, runs by outcome {dict(outcomes)}")


def _player(name, skill, seed):
    loaded = EVERY_MODE[name]
    if not skill:
        return players.masher(loaded.game, seed)
    return (
        PLAYERS[name]() if name in PLAYERS else players.simulated(loaded.part("bot"), skill, seed)
    )


def page(games, minutes):
    with sync_playwright() as playwright, static_host(arcade.build(EXAMPLES).files) as site:
        browser = launch(playwright)
        for name in games:
            print(f"{name}: {Monkey(browser, site, name).play(60 * (minutes or 10))}")


def parsers(_games, minutes):
    """Mutated copies of the fixtures. Links are tried as they come, and with a true check."""
    luck = random.Random(1)
    loaded_games = {key.replace(":", "_"): loaded for key, loaded in EVERY_MODE.items()}
    links = [path.read_text("utf-8").strip() for path in FIXTURES.glob("*.txt")]
    for game in (loaded.game for loaded in EVERY_MODE.values()):
        run = Stepper(game, players.setup_for(game, 1)).play(players.masher(game, 1), 600)
        links.append(f"#run={encode(run.recording())}")
    saves = [path.read_text("utf-8") for path in FIXTURES.glob("save*.json")]

    def link():
        decode(_mutated(luck.choice(links), luck))

    def replay():
        version, game, _, body, _ = luck.choice(links).split("#run=")[1].split(".")
        body = _mutated(body, luck, body)
        line = f"{version}.{game}.{len(body)}.{body}"
        run = load(
            loaded_games[game].game, loaded_games[game].package, decode(f"{line}.{_check(line)}")
        )
        run.replay(20_000)

    def save():
        text = _mutated(luck.choice(saves), luck)
        device = Browser().device("toro")
        if not device.load(text, GAMES).startswith("Imported"):
            raise ReplayError
        again = Browser().device("toro")
        assert "differs" not in again.load(device.export(), GAMES), text
        assert again.whole() == device.whole(), text

    def in_page():
        """MicroPython's strings and JSON differ from CPython's, so it gets both kinds too."""
        text = _mutated(luck.choice([own_link, own_link.split("=")[1], *saves]), luck)
        if tab.page.evaluate(DROP, list(text.encode(errors="surrogatepass"))):
            raise ReplayError
        assert not tab.page.is_visible("#error-screen"), (text, tab.text("#error-detail"))

    own_link = next(text for text in links if f".{GAMES[-1]}." in text)
    with sync_playwright() as playwright, static_host(arcade.build().files) as site:
        tab = Visitor(launch(playwright), site, SMALL_WINDOW).open(GAMES[-1])
        for attempt in (link, replay, save, in_page):
            results, until = Counter(), time.monotonic() + 60 * (minutes or 2)
            while time.monotonic() < until:
                try:
                    attempt()
                    results["opened"] += 1
                except ReplayError:
                    results["refused"] += 1
            print(f"{attempt.__name__}: {dict(results)}", flush=True)


def party(_games, minutes):
    print(party_soak.soak(minutes or 3, _mutated))


def _mutated(text, luck, letters='0189-_.,"{}[]:eAz #%\\\n\x00é\u202e\ud800'):
    for _ in range(luck.randint(1, 3)):
        at, span = luck.randrange(len(text) + 1), luck.choice([0, 1, 1, 1, 4, 30, len(text)])
        source = luck.randrange(len(text) + 1)
        new = luck.choice(
            ["", luck.choice(letters), luck.choice(letters), text[source : source + 12]]
        )
        text = text[:at] + new + text[at + span :]
    return text


if __name__ == "__main__":
    soaks = {soak.__name__: soak for soak in (rules, page, parsers, party)}
    kind, *rest = sys.argv[1:] or [""]
    if kind not in soaks:
        sys.exit(__doc__)
    lengths = [float(word) for word in rest if word not in EVERY_MODE]
    soaks[kind](
        [word for word in rest if word in EVERY_MODE] or EVERY_MODE, lengths[0] if lengths else None
    )
