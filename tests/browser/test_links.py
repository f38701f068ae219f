import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from pipcade.engine import ACTION, RIGHT, UP, Setup
from pipcade.engine.states import state_hash
from pipcade.headless import loader
from pipcade.replay.link import decode, encode
from pipcade.replay.run import Run
from tests.browser.devices import GAMES, open_for, short_win
from tests.browser.driver import SMALL_WINDOW, moves_of
from tests.release.test_fixtures import FIXTURES, RUNS

PICTURE = "document.getElementById('canvas').toDataURL()"


def probe_run(ticks):
    """A won run of the probe game with a move on every tick."""
    run = Run(loader.load(Path(__file__).parent / "probe").game, Setup(1))
    for tick in range(ticks):
        run.advance(UP if tick % 2 else 0)
    run.advance(RIGHT)
    run.advance(ACTION)
    return run


@pytest.mark.parametrize("game", GAMES)
def test_a_run_is_shared_watched_and_raced(visit, game):
    run = short_win(game)
    sender = open_for(
        visit(size=SMALL_WINDOW, permissions=["clipboard-read", "clipboard-write"]), run
    )
    sent = sender.start().play(run)
    assert sent["hash"] == state_hash(run.state)
    sender.settle()
    sender.click("Share")
    sender.click("Copy")
    sender.page.wait_for_selector("text=Copied.")
    message = sender.page.evaluate("navigator.clipboard.readText()")
    assert f"{run.state.score:,} in {run.game.title}" in message
    assert message.split()[-1] == sent["link"]

    checked = [sys.executable, "-m", "pipcade", "replay", sent["link"], "--json"]
    verdict = json.loads(subprocess.run(checked, capture_output=True, check=True).stdout)
    assert [verdict[key] for key in ("outcome", "ticks", "level", "score", "hash")] == [
        sent[key] for key in ("screen", "tick", "level", "score", "hash")
    ]

    friend = visit(size=SMALL_WINDOW).goto(sent["link"].replace("#", "?utm_source=chat#"))
    assert friend.snapshot() == sent
    assert friend.stage_buttons() == ["Watch", "Beat it", "Go home"]
    friend.click("Watch")
    friend.frames(10)
    friend.page.click("#replay-pause")
    friend.frames(10)
    friend.click("Speed 1x")
    friend.click("Play")
    friend.frames(10)
    assert friend.snapshot()["tick"] == 30
    friend.click("Speed 2x")
    friend.ticks(run.tick // 4 + 1)
    assert friend.snapshot() == sent
    assert friend.saved() is None

    friend.start("Beat it")
    assert friend.text("#versus") == f"Ghost: {run.state.score:,}"
    assert friend.play(run)["hash"] == sent["hash"]
    assert "Level with the ghost" in friend.text("#end-note")


@pytest.mark.parametrize("game", GAMES)
def test_the_ghost_is_drawn_and_a_reload_comes_back_paused_in_the_race(visit, game):
    run = short_win(game)
    moved, _, _ = next(moves_of(run))  # soon after this, the rival has left an idle player behind
    visitor = visit(size=SMALL_WINDOW, reduced_motion="reduce")
    racer = visitor.open(game, "#run=" + encode(run.recording())).start("Beat it")
    racer.ticks(moved + 20)
    before = racer.snapshot()
    assert racer.reload().snapshot() == before | {"screen": "paused"}
    assert racer.text("#versus").startswith("Ghost")

    solo = open_for(visit(size=SMALL_WINDOW, reduced_motion="reduce"), run).start()
    solo.ticks(moved + 20)
    assert solo.reload().snapshot()["hash"] == before["hash"]
    assert solo.page.evaluate(PICTURE) != racer.page.evaluate(PICTURE)
    assert solo.page.evaluate(PICTURE) == solo.reload().page.evaluate(PICTURE)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda run: encode(run)[:-12], "cut short"),
        (lambda run: encode(run).replace(".B", ".C", 1), "altered"),
        (lambda run: encode(replace(run, ticks=run.ticks + 9)), "altered"),
        (lambda run: encode(replace(run, game="pong")), 'unknown game: this arcade has no "pong"'),
        (lambda run: encode(replace(run, rules_version=2)), "newer version"),
        (lambda run: encode(replace(run, ticks=216_001)), "one hour"),
    ],
)
def test_a_bad_link_names_its_fault_and_saves_nothing(visit, probe_site, spoil, cause):
    tab = visit(probe_site, size=SMALL_WINDOW).open(
        "probe", "#run=" + spoil(probe_run(9).recording())
    )
    assert cause in tab.text("#refusal-reason")
    tab.click("OK")
    assert (tab.screen, tab.page.evaluate("localStorage.length")) == ("title", 0)


def test_a_link_finds_its_game_from_any_page(visit):
    visitor = visit(size=SMALL_WINDOW)
    run = short_win("toro")
    for page in ("index.html", "dungeon/index.html"):
        tab = visitor.goto(f"{visitor.site}{page}#run={encode(run.recording())}.", wait=False)
        tab.page.wait_for_url("**/toro/index.html#run=*")
        assert tab.ready().snapshot()["score"] == run.state.score


def test_a_long_run_is_checked_with_progress_and_travels_as_a_file(probe, tmp_path):
    run = probe_run(14_000)
    path = tmp_path / "run.txt"
    path.write_text(f"\r\nhttps://example.org/probe/#run={encode(run.recording())}\r\n", "utf-16")
    tab = probe()
    tab.click("Scores")
    with tab.page.expect_file_chooser() as chooser:
        tab.click("Open a run file")
    chooser.value.set_files(path)
    tab.page.wait_for_selector("#loading-screen")
    tab.frames(1)
    assert 0 < tab.page.eval_on_selector("#loading-screen progress", "(bar) => bar.value") < 100
    tab.until("won")
    tab.click("Share")
    tab.page.wait_for_selector("text=too long for a link or a QR code")
    assert not tab.button("Copy").is_visible()
    with tab.page.expect_download() as download:
        tab.click("Save as a file")
    assert decode(download.value.path().read_text()) == run.recording()


def test_the_bot_plays_behind_each_title_page(visit):
    visitor = visit(size=SMALL_WINDOW)
    for game in GAMES:
        tab = visitor.open(game)
        figures = "document.getElementById('hud').textContent"
        before = tab.page.evaluate(figures)
        tab.ticks(130)
        assert tab.page.evaluate(figures) != before
        assert (tab.screen, tab.saved()) == ("title", None)


def test_released_replays_and_saves_open_in_the_page(visit):
    visitor = visit(size=SMALL_WINDOW)
    for name, outcome, score, ticks in RUNS:
        link = (FIXTURES / name).read_text("utf-8").strip()
        tab = visitor.goto(link.replace("https://example.org/", visitor.site))
        assert [tab.snapshot()[key] for key in ("screen", "score", "tick")] == [
            outcome,
            score,
            ticks,
        ]
    tab.page.set_input_files("[data-reads=save] + input", FIXTURES / "save-1.json")
    tab.page.wait_for_selector("text=Imported")
    assert tab.saved()["games"] == json.loads((FIXTURES / "save-1.json").read_bytes())["games"]
