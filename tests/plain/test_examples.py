import json

import pytest
from typer.testing import CliRunner

from pipcade import api
from pipcade.check.checker import examine
from pipcade.cli import app
from tests.plain.games import EXAMPLES, PLAYERS


@pytest.mark.parametrize("name", PLAYERS)
def test_an_example_is_short_passes_check_with_no_bot_and_its_link_replays(name, monkeypatch):
    folder = EXAMPLES / name
    assert [path.name for path in folder.glob("*.py")] == ["game.py"]
    assert len((folder / "game.py").read_text().splitlines()) <= 80
    report = examine(folder, seeds=1)
    assert (report.findings, set(report.skipped)) == ([], {"paced"})
    run = api.play(folder, PLAYERS[name](), ticks=900)
    monkeypatch.chdir(EXAMPLES)
    replayed = json.loads(CliRunner().invoke(app, ["replay", run.link(), "--json"]).stdout)
    assert (replayed["score"], replayed["hash"]) == (run.score, run.hash)
    assert run.score >= 10
