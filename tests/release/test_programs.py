"""Links and programs from a release, tried through the public commands and API alone."""

import json
import shutil
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from pipcade import api
from pipcade.cli import app
from tests.release import pins
from tests.release.surface import public_surface

OUTCOME = ("outcome", "score", "ticks", "start_level", "level", "options", "seed")


def pipcade(*arguments):
    done = CliRunner().invoke(app, arguments)
    assert done.exit_code == 0, done.output
    return done.stdout


@pytest.mark.parametrize("outcome", ["won", "lost"])
@pytest.mark.parametrize("game", pins.GAMES)
def test_every_level_and_option_ends_as_it_did(game, outcome, monkeypatch):
    monkeypatch.chdir(pins.FIRST)
    runs = [run for run in pins.rows(f"{game}-runs.jsonl") if run["outcome"] == outcome]
    assert len(runs) >= 5
    for run in runs:
        now = json.loads(pipcade("replay", f"#run={run['run']}", "--json"))
        assert {key: now[key] for key in OUTCOME} == {key: run[key] for key in OUTCOME}


def test_every_public_name_takes_what_it_took():
    now = json.loads(json.dumps(public_surface()))
    for name, then in pins.read("public-names.json").items():
        assert name in now
        if isinstance(then, dict):
            assert now[name].items() >= then.items(), name
        elif isinstance(then, list):
            added = [parameter for parameter in now[name] if parameter not in then]
            assert [parameter for parameter in now[name] if parameter in then] == then, name
            assert all(default != "required" for _, default in added), name
            # A new parameter that came before an old one would move it.
            by_position = [parameter for parameter in then if parameter[0][0] not in "=-*"]
            assert " " in name or now[name][: len(by_position)] == by_position, name
        else:
            assert now[name] == then, name


def test_the_released_starter_still_plays_checks_builds_and_passes_its_own_tests(tmp_path):
    folder = shutil.copytree(pins.STARTER, tmp_path / "comet")
    assert api.play(folder).outcome == "won"
    assert json.loads(pipcade("check", str(folder), "--seeds", "1", "--json"))["ok"]
    assert "comet" in pipcade("build", str(tmp_path / "public"), str(folder))
    own_tests = [sys.executable, "-m", "pytest", "-q", "--disable-plugin-autoload"]
    assert subprocess.run(own_tests, cwd=folder, capture_output=True).returncode == 0
