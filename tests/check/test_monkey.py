from itertools import pairwise

from pipcade.check.monkey import monkey
from pipcade.headless import loader
from tests.check.samples import LAMPS, write


def moves(folder):
    policy = monkey(loader.load(folder).game, seed=1)
    return [policy(None) for _ in range(20_000)]


def test_it_tries_every_chord_but_presses_one_button_a_tick_as_the_page_does(tmp_path):
    held = moves(write(tmp_path))
    assert set(held) == {0, 1, 2, 3}
    assert max((now & ~before).bit_count() for before, now in pairwise(held)) == 1


def test_it_taps_the_corners_and_never_off_the_board(tmp_path):
    taps = set(moves(write(tmp_path, LAMPS))) - {0}
    assert {(0, 0), (191, 0), (0, 191), (191, 191)} <= taps
    assert all(0 <= x < 192 and 0 <= y < 192 for x, y in taps)
