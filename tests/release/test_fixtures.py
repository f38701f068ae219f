"""What a release wrote must open whole in every later one. Add fixtures; never change one."""

import json
from pathlib import Path

import pytest

from pipcade.headless import loader
from pipcade.headless.verify import verify
from pipcade.replay.link import decode
from tests.runtime.storage import Browser

FIXTURES = Path(__file__).parent / "b634748" / "files"
RUNS = [
    ("dungeon-won.txt", "won", 29872, 14710),
    ("dungeon-lost.txt", "lost", 8211, 3811),
    ("toro-won.txt", "won", 6256, 590),
    ("toro-lost.txt", "lost", 0, 286),
    ("rope-swing-won.txt", "won", 3273, 1420),
    ("rope-swing-lost.txt", "lost", 0, 405),
]


def rerun(text):
    replay = decode(text)
    run = verify(loader.load(replay.game), replay)
    return run.outcome, run.state.score, run.tick


@pytest.mark.parametrize(("name", "outcome", "score", "ticks"), RUNS)
def test_a_released_replay_ends_as_it_did(name, outcome, score, ticks):
    assert rerun((FIXTURES / name).read_text("utf-8")) == (outcome, score, ticks)


def test_a_released_save_opens_whole_as_a_file_and_from_storage():
    text = (FIXTURES / "save-1.json").read_text("utf-8")
    written = json.loads(text)
    del written["check"]
    stored, imported = (
        Browser({"pipcade.save": json.dumps(written)}).device("toro"),
        Browser().device("toro"),
    )
    assert imported.load(text, ["toro"]).startswith(
        "Imported: the scores in the file have joined yours. Those"
    )
    for device in (stored, imported):
        assert (json.loads(device.export()), device.notices()) == (json.loads(text), [])

    bests = [log[0] for game in written["games"].values() for log in game["logs"].values()]
    assert len(bests) >= 6
    for best in bests:
        assert rerun(best["run"]) == (
            "won" if best["won"] else "lost",
            best["score"],
            best["ticks"],
        )
