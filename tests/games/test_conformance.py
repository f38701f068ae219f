"""Every built-in game, held to the same checker as an author's."""

import pytest

from pipcade import _players, _shelf
from pipcade.check import checker, parity
from pipcade.check.monkey import monkey

FOLDERS = pytest.mark.parametrize("folder", _shelf.built_in_folders(), ids=lambda path: path.name)


@FOLDERS
def test_the_game_passes_every_check(folder, monkeypatch):
    monkeypatch.setattr(checker, "_PARITY_TICKS", 2000)  # the next test does this at length
    report = checker.examine(folder, seeds=2)
    assert report.failures == []
    assert report.skipped == {}


@FOLDERS
def test_twenty_seeds_give_the_same_states_under_micropython(folder):
    cartridge = _shelf.load(folder)
    game, runs = cartridge.game, []
    for seed in range(1, 21):
        setup = _players.setup_for(game, seed, level=seed % len(game.levels) + 1)
        bot = _players.simulated(cartridge.part("bot"), _players.REGULAR, seed)
        runs.append(_players.play(game, setup, bot, most_ticks=900))
        runs.append(_players.play(game, setup, monkey(game, seed), most_ticks=300))
    # With no Node this raises, so it can never pass by being left out.
    assert list(parity.compare(cartridge, runs)) == []
