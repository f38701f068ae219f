"""Recorded runs, which must end as they did. A change that breaks one needs a rules version."""

import json
from pathlib import Path

import pytest

from pipcade.games.dungeon.depths.floors import FLOORS
from pipcade.games.dungeon.depths.gear import GUNS
from pipcade.headless import loader
from pipcade.headless.verify import verify
from pipcade.replay.link import decode

LINES = (Path(__file__).parent / "golden.jsonl").read_text("utf-8").splitlines()
RUNS = [json.loads(line) for line in LINES]


def test_each_floor_has_one_with_each_gun():
    assert {(run["floor"], run["gun"]) for run in RUNS} == {
        (floor + 1, gun) for floor in range(len(FLOORS)) for gun in GUNS
    }


@pytest.mark.parametrize("golden", RUNS, ids=lambda run: f"{run['floor']}-{run['gun']}")
def test_it_ends_as_it_did(golden):
    state = verify(loader.load("dungeon").mode("depths"), decode(golden["run"])).state
    ended = [state.score, state.room.number, state.outcome, state.kit.gun, list(state.kit.upgrades)]
    assert ended == [golden[key] for key in ("score", "room", "outcome", "gun", "upgrades")]
