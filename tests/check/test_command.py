"""What `pipcade check` prints, and the links that come with its failures."""

import json

import pytest

from pipcade.check.command import check, replay
from tests.check.samples import write

pytestmark = pytest.mark.usefixtures("no_node")


def checked(folder, capsys):
    code = check(str(folder), 2, as_json=True)
    return code, json.loads(capsys.readouterr().out)


def first_failure(report):
    return next(one for one in report["games"][0]["findings"] if not one["advice"])


def test_a_sound_game_prints_a_table_of_simulated_players(tmp_path, capsys):
    assert check(str(write(tmp_path, game="levels=('[red]Hall',),")), 2, as_json=False) == 0
    out = capsys.readouterr().out
    assert "simulated players, on 2 seeds" in out
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in out.splitlines()]
    assert ["Level", "Fair", "Novice", "Regular", "Expert", "Masher", "Idler"] in rows
    assert ["1 [red]Hall", "100%", "100%", "100%", "100%"] in [row[:5] for row in rows]


def test_json_is_all_that_is_printed_even_by_a_game_that_prints(tmp_path, capsys):
    code, report = checked(write(tmp_path, start="print('hello')"), capsys)
    (game,) = report["games"]
    assert (code, report["ok"], game["game"], game["seeds"]) == (0, True, "walk", 2)
    assert game["levels"][0]["wins"]["fair"] == 1
    assert (game["checks"]["state"], game["checks"]["micropython"]) == ("ok", "skipped")


def test_a_failure_prints_its_place_and_a_link_in_one_piece(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(write(tmp_path, step="if state.tick == 100: 1 // 0"))
    link = first_failure(checked(".", capsys)[1])["link"]
    assert check(".", 2, as_json=False) == 1
    out = capsys.readouterr().out
    assert " game.py:26: ZeroDivisionError" in out
    assert link.startswith("http://127.0.0.1:7473/walk/index.html#run=")
    assert link in out


@pytest.mark.parametrize(
    "mistake", [{"step": "if x == -9: 1 // 0"}, {"start": "if setup.seed > 9: 1 // 0"}]
)
def test_the_link_of_a_crash_crashes_at_the_same_line(mistake, tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(write(tmp_path, **mistake))
    failure = first_failure(checked(".", capsys)[1])
    assert replay(failure["link"], as_json=False) == 1
    assert f"{failure['place']}: ZeroDivisionError" in capsys.readouterr().err


def test_the_link_of_an_unfair_level_is_the_bots_loss(tmp_path, capsys, monkeypatch):
    level_two = "return State(20 if setup.level == 1 else 500, setup.level)"
    monkeypatch.chdir(write(tmp_path, game="levels=('a', 'b'),", start=level_two))
    replay(first_failure(checked(".", capsys)[1])["link"], as_json=True)
    facts = json.loads(capsys.readouterr().out)
    assert (facts["outcome"], facts["level"], facts["seed"], facts["score"]) == ("lost", 2, 1, 109)


@pytest.mark.parametrize(
    ("target", "seeds", "words"),
    [("pong", None, "unknown game 'pong'"), (".", None, "no game.py"), ("toro", 0, "--seeds")],
)
def test_misuse_is_one_line_on_stderr(target, seeds, words, tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert check(target, seeds, as_json=True) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert words in err
