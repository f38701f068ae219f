import pytest

from pipcade.engine import Setup
from pipcade.headless import loader
from pipcade.replay.daily import daily_setup, day_of
from tests.release import pins


@pytest.mark.parametrize("name", pins.GAMES)
def test_every_day_of_the_release_keeps_its_challenge(name):
    game = loader.load(pins.STARTER if name == "comet" else name).game
    for day in pins.rows("dailies.jsonl"):
        seed, level, options = day[name]
        assert daily_setup(game, day_of(day["date"])) == Setup(seed, level, tuple(options))
