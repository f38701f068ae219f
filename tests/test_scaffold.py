import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from pipcade._scaffold import TEMPLATE, new
from pipcade._template.pure.game import GAP, HIGH, LOW, State, step
from pipcade.check.checker import examine
from pipcade.engine import ACTION, LOST, WON, Pad
from pipcade.headless import loader
from pipcade.headless.loader import GameError


@pytest.fixture(autouse=True)
def in_a_clean_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_starter_is_under_150_lines_with_art_a_bot_and_a_test():
    files = sorted(new("orbit").iterdir())
    assert [path.name for path in files] == ["art.py", "bot.py", "game.py", "test_rules.py"]
    assert sum(len(path.read_text().splitlines()) for path in files) < 150


def test_the_starter_passes_every_check_and_its_own_test():
    folder = new("My Game").resolve()
    report = examine(folder, seeds=3)
    assert (report.game, report.failures, report.skipped) == ("my-game", [], {})
    command = [sys.executable, "-m", "pytest", "--disable-plugin-autoload", "-q", str(folder)]
    assert "1 passed" in subprocess.run(command, capture_output=True, text=True).stdout


@pytest.mark.parametrize(
    ("typed", "folder", "title"),
    [
        ("orbit", "orbit", "Orbit"),
        ("My Game", "my-game", "My Game"),
        ("star_hop/", "star-hop", "Star Hop"),
        ("UFO Dash 2!", "ufo-dash-2", "UFO Dash 2!"),
        ("games/new/Zo\u00eb's Run", "games/new/zoes-run", "Zo\u00eb's Run"),
        ('Say "hi" \\ {x}', "say-hi-x", 'Say "hi" \\ {x}'),
        ("starter", "starter", "Starter"),
    ],
)
def test_the_name_gives_the_folder_the_address_and_the_title(typed, folder, title):
    assert new(typed) == Path(folder)
    game = loader.load(Path(folder)).game
    assert (game.name, game.title) == (Path(folder).name, title)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("", "start it with a letter"),
        (".", "start it with a letter"),
        ("2048", "start it with a letter"),
        ("\u86c7", "start it with a letter"),
        ("x" * 33, "keep it to 32"),
        ("Rope Swing", "already has a game"),
        ("assets", "cannot have a folder"),
    ],
)
def test_a_name_that_cannot_work_is_refused_and_nothing_is_written(typed, words, tmp_path):
    with pytest.raises(GameError, match=words):
        new(typed)
    assert not any(tmp_path.iterdir())


def test_nothing_is_overwritten():
    (new("orbit") / "game.py").write_text("mine")
    Path("notes").write_text("mine")
    for name in ("orbit", "Orbit", "notes"):
        with pytest.raises(GameError, match="already exists"):
            new(name)
    with pytest.raises(GameError, match="cannot write"):
        new("notes/orbit")
    assert Path("orbit/game.py").read_text() == Path("notes").read_text() == "mine"


def test_an_empty_folder_is_used():
    Path("orbit").mkdir()
    assert (new("orbit") / "art.py").read_text() == (TEMPLATE / "art.py").read_text()


def test_the_starters_stars_chain_its_rocks_kill_and_its_last_place_wins():
    course = (0, LOW, HIGH, 0, 0)
    before_rock = State(course, speed=9, angle=GAP - 1)
    assert step(before_rock, Pad()).outcome == LOST
    assert step(replace(before_rock, orbit=HIGH), Pad(ACTION)).outcome == ""
    before_star = State(course, speed=9, angle=2 * GAP - 1, orbit=HIGH, streak=2)
    assert step(before_star, Pad(ACTION)).score == 30
    assert step(replace(before_star, orbit=LOW), Pad()).streak == 0
    assert step(State(course, speed=9, angle=4 * GAP - 1), Pad()).outcome == WON
