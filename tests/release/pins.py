"""What each release wrote, in a folder named after its commit. Add folders; never change one."""

import json
from pathlib import Path

FIRST = Path(__file__).parent / "b634748"
STARTER = FIRST / "comet"  # as `pipcade new comet` wrote it
GAMES = ("dungeon", "toro", "rope-swing", "comet")


def read(name):
    return json.loads((FIRST / name).read_bytes())


def rows(name):
    return [json.loads(line) for line in (FIRST / name).read_bytes().splitlines()]
