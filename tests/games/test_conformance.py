"""Every built-in game, held to the same checker as an author's."""

import pytest

from pipcade.check import checker, parity
from pipcade.check.monkey import monkey
from pipcade.headless import loader, players
from pipcade.headless.stepper import Stepper

FOLDERS = pytest.mark.parametrize("folder", loader.built_in_folders(), ids=lambda path: path.name)


@FOLDERS
def test_the_game_passes_every_check(folder, monkeypatch):
    monkeypatch.setattr(checker, "_PARITY_TICKS", 2000)  # the next test does this at length
    report = checker.examine(folder, seeds=1)
    assert report.failures == []
    assert report.skipped == {}


@FOLDERS
def test_twenty_seeds_give_the_same_states_under_micropython(folder):
    loaded = loader.load(folder)
    game, runs = loaded.game, []
    for seed in range(1, 21):
        setup = players.setup_for(game, seed, level=seed % len(game.levels) + 1)
        bot = players.simulated(loaded.part("bot"), players.REGULAR, seed)
        runs.append(Stepper(game, setup).play(bot, most_ticks=900))
        runs.append(Stepper(game, setup).play(monkey(game, seed), most_ticks=300))
    # With no Node this raises, so it can never pass by being left out.
    assert list(parity.compare(loaded, runs)) == []
