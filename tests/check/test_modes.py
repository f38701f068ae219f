"""`pipcade check` on modes: whose fault is whose, checkpoints, endless play and earlier rules."""

import json
import shutil
from pathlib import Path

import pytest

from pipcade import api
from pipcade.check import attempts, audit, checker, parity
from pipcade.check.checker import examine
from pipcade.check.command import check, replay
from pipcade.replay.link import decode
from tests.check.samples import TREK, WALK, line_at, write, write_mode, write_with_modes

pytestmark = pytest.mark.usefixtures("no_node", "short_for_ever")

FIND_NODE = parity.find_node
ENDLESS = {
    "game": "distance_of=lambda state: state.tick,",
    "swap": ("WON if x >= state.goal else ", ""),
}
CHECKPOINT = "checkpoint_of=lambda state: 5,"


@pytest.fixture
def short_for_ever(monkeypatch):
    """Fifteen seconds stand for an endless mode's five minutes."""
    monkeypatch.setattr(attempts, "LEVEL_TICKS", 900)
    monkeypatch.setattr(audit, "LEVEL_TICKS", 900)
    monkeypatch.setattr(audit, "_ENDLESS_BOT_TICKS", 100)
    monkeypatch.setattr(audit, "_LEAST_MONKEY_TICKS", 0)


def later_failures(folder, seeds=1):
    return examine(folder, seeds, mode="long-walk").failures


def endless(**changes):
    return ENDLESS | changes | {"game": ENDLESS["game"] + changes.get("game", "")}


def test_trek_passes_every_check_in_every_mode(monkeypatch, capsys):
    monkeypatch.setattr(parity, "find_node", FIND_NODE)
    monkeypatch.setattr(checker, "_PARITY_TICKS", 500)
    assert check(str(TREK), 1, as_json=True) == 0
    (stroll,) = json.loads(capsys.readouterr().out)["games"]
    long_way, dash = stroll["later_modes"]
    modes = (stroll, long_way, dash)
    assert [one["mode"] for one in modes] == ["stroll", "long-way", "dash"]
    assert [(one["skipped"], len(one["levels"])) for one in modes] == [({}, 3), ({}, 5), ({}, 1)]
    together = stroll["lengths"]["flawless"] + long_way["lengths"]["flawless"]
    assert stroll["total_lengths"]["flawless"] == pytest.approx(together, abs=0.11)
    assert dash["lengths"] is None
    assert dash["distances"][0]["fair"] == {"median_distance": 1801, "median_seconds": 15}
    assert long_way["opens_after"] < dash["opens_after"] < 30


def test_the_text_has_each_mode_and_their_lengths_together(tmp_path, capsys):
    assert check(str(write_with_modes(tmp_path)), 1, as_json=False) == 0
    lines = capsys.readouterr().out.strip().splitlines()
    assert [line for line in lines if line.startswith("walk")] == [
        "walk (short)",
        "walk (long-walk)",
        "walk passes.",
    ]
    assert lines[-2].startswith("All journeys together, for simulated players: 1 s flawless")


def test_a_later_modes_failure_fails_the_game_and_leaves_the_first_modes_figures(tmp_path, capsys):
    folder = str(write_with_modes(tmp_path, step="1 // 0"))
    assert check(folder, 1, as_json=True) == 1
    report = json.loads(capsys.readouterr().out)
    (game,) = report["games"]
    assert (report["ok"], game["ok"], game["later_modes"][0]["ok"]) == (False, False, False)
    assert (game["checks"]["crashes"], game["levels"][0]["wins"]["fair"]) == ("ok", 1)
    assert game["total_lengths"] is None


def test_one_mode_can_be_checked_alone(tmp_path, capsys):
    assert check(str(write_with_modes(tmp_path)), 1, True, "long-walk") == 0
    (game,) = json.loads(capsys.readouterr().out)["games"]
    assert (game["game"], game["mode"], game["later_modes"]) == ("walk", "long-walk", [])


@pytest.mark.parametrize(
    ("target", "words"), [(str(TREK), "it has stroll, long-way, dash"), (None, "needs a game")]
)
def test_an_unknown_mode_is_misuse(target, words, capsys):
    assert check(target, 1, True, "hike") == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert words in err


@pytest.mark.parametrize(
    ("mistake", "check", "words", "line"),
    [
        ({"imports": "import enum"}, "portable", "no module enum", "import enum"),
        ({"imports": "from . import bot"}, "portable", "not sent", "from . import bot"),
        ({"imports": "import bot"}, "contract", "`from .bot import`", "import bot"),
        ({"fields": "wind: float = 0.5"}, "state", "a float", "wind: float"),
        ({"draw": "pen.layer('hills', 50)"}, "assets", "no sprite 'hills'", "pen.layer"),
        ({"draw": "pen.steady(type(pen).camera, 1, 2)"}, "scene", "in draw", "pen.steady"),
        ({"game": "tap_grid=-1,"}, "contract", "tap_grid must", "tap_grid"),
        ({"game": "checkpoint_of=lambda s: s.x / 2,"}, "contract", "whole number", "checkpoint_of"),
        ({"game": "checkpoint_of=lambda s: -1,"}, "contract", "not -1", "checkpoint_of"),
        ({"game": CHECKPOINT, "start": "1 // (setup.checkpoint - 5)"}, "crashes", "Zero", "1 //"),
        ({"game": "leave=lambda state: None,"}, "contract", "must return a state", "leave="),
        ({"game": "leave=lambda s: replace(s, score=-1),"}, "contract", "score", "leave="),
        ({"game": "distance_of=lambda state: state.tick,"}, "contract", "never WON", "def step"),
        (ENDLESS | {"game": "distance_of=lambda s: -1,"}, "contract", "not -1", "distance_of"),
        (endless(draw="if pen.best: pen.disc(pen.best / 2, 0, 1, 'red')"), "scene", "whole", "if"),
        ({"opens_at": 2}, "paced", "from 1 to 1, not 2", "opens_at"),
    ],
)
def test_a_fault_is_put_at_its_line_in_the_mode(mistake, check, words, line, tmp_path):
    failure = later_failures(write_with_modes(tmp_path, **mistake))[0]
    assert (failure.check, Path(failure.place).parent.name) == (check, "long_walk")
    assert words in failure.message
    assert line_at(failure.place).startswith(line)


def test_a_mode_that_differs_in_the_browser_is_put_at_its_line(tmp_path, monkeypatch):
    monkeypatch.setattr(parity, "find_node", FIND_NODE)
    only_there = "if setup.checkpoint and not isinstance(True, int): 1 // 0"
    (failure,) = later_failures(write_with_modes(tmp_path, game=CHECKPOINT, start=only_there))
    assert (failure.check, line_at(failure.place)) == ("micropython", only_there)


def test_a_camera_with_no_ghost_gets_advice(tmp_path):
    for ghost, advised in (("", True), ("ghost=lambda state, rival, pen: None,", False)):
        report = examine(write(tmp_path, draw="pen.camera(state.x, 0)", game=ghost), 1)
        assert report.status("scene") == ("advice" if advised else "ok")


def test_a_checkpoint_that_cannot_be_won_from_is_unfair(tmp_path):
    trap = "if setup.checkpoint: return State(999, 1)"
    (failure,) = later_failures(write_with_modes(tmp_path, game=CHECKPOINT, start=trap))
    assert (failure.check, decode(failure.link).checkpoint) == ("fair", 5)
    assert "from checkpoint 5" in failure.message


def test_a_checkpoint_that_no_bot_ever_loses_after_is_still_tried(tmp_path):
    course = shutil.copytree(TREK, tmp_path / "trek") / "course.py"
    course.write_text(
        course.read_text().replace(
            "1000 * setup.checkpoint", "1 // 0 if setup.checkpoint > 5 else 0"
        )
    )
    failure = examine(course.parent, 1, mode="long-way").failures[0]
    assert (failure.check, decode(failure.link).checkpoint) == ("crashes", 6)


@pytest.mark.parametrize(
    ("ending", "words"),
    [(">= 120", "does not last five minutes"), (">= 30 and not x", "first second")],
)
def test_an_endless_mode_must_be_fair(ending, words, tmp_path):
    source = WALK.replace(">= 120", ending)
    (failure,) = later_failures(write_with_modes(tmp_path, source=source, **ENDLESS))
    assert failure.check == "fair"
    assert words in failure.message


def test_a_mode_that_opens_late_is_badly_paced(tmp_path):
    # The first level leaves no time for slow reflexes, however often the novice tries.
    folder = write(
        tmp_path,
        start="return State(116, 1)",
        game="levels=('a', 'b'), modes=('short', 'long-walk'),",
    )
    write_mode(folder, opens_at=2)
    report = examine(folder, 3, mode="long-walk")
    (finding,) = [one for one in report.findings if one.check == "paced"]
    assert "reaches level 2 of short within 120 s" in finding.message
    assert (finding.advice, report.opens_after) == (True, None)


@pytest.mark.parametrize(
    ("old", "words"),
    [
        ({"imports": "import nowhere"}, "No module named"),
        ({"imports": "def ("}, "SyntaxError"),
        ({"step": "if state.tick == 9: 1 // 0"}, "ZeroDivisionError"),
        ({"draw": "pen.sprite('gone' + '', 0, 0)"}, "no sprite 'gone'"),
        ({"game": "rules_version=2,"}, "must be 1"),
        ({"source": "", "files": {"rules.py": "pass"}}, "need this file"),
    ],
)
def test_earlier_rules_that_do_not_play_fail(old, words, tmp_path):
    write(tmp_path, game="rules_version=2,")
    write(tmp_path / "v1", bot=None, **old)
    failures = examine(tmp_path, 1).failures
    assert any(words in one.message and Path(one.place).parent.name == "v1" for one in failures)


def test_a_later_mode_keeps_its_old_links(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(parity, "find_node", FIND_NODE)
    monkeypatch.chdir(write_with_modes(tmp_path))
    old = api.play(".", mode="long-walk")
    (tmp_path / "long_walk/v1").mkdir()
    shutil.copy(tmp_path / "long_walk/game.py", tmp_path / "long_walk/v1")
    write_mode(tmp_path, start="return State(50, 1)", game="rules_version=2,")
    assert api.play(".", mode="long-walk").score == 50 != old.score
    assert replay(old.link(), as_json=True) == 0
    facts = json.loads(capsys.readouterr().out)
    assert (facts["mode"], facts["rules_version"], facts["hash"]) == ("long-walk", 1, old.hash)
    report = examine(tmp_path, 1, mode="long-walk")
    assert (report.failures, report.skipped) == ([], {})
