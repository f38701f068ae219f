"""Loading a game's modes, and which of them has the daily challenge."""

from dataclasses import replace

import pytest

from pipcade.headless import loader
from pipcade.headless.declaration import problems
from pipcade.replay.daily import daily_key, daily_setup
from tests.check.samples import write, write_mode, write_with_modes


@pytest.mark.parametrize(
    ("modes", "words"),
    [
        (("short", "far-off"), r"game\.py: the mode 'far-off' needs far_off/game\.py"),
        (("short", "long-walk"), r"long_walk.game\.py: its name must be the mode's, 'long-walk'"),
        (("short", "Long Walk"), "must be a lower-case letter"),
        ("short", "modes must be a tuple"),
        *((("short", name), f"cannot be called '{name}'") for name in ("art", "bot", "game", "v2")),
    ],
)
def test_a_mode_that_cannot_be_loaded_says_why(modes, words, tmp_path):
    write(write(tmp_path, game=f"modes={modes!r},") / "long_walk")
    with pytest.raises(loader.GameError, match=words):
        loader.load(tmp_path).modes()


def test_a_modes_error_is_put_at_its_line_and_an_edit_is_seen(tmp_path):
    write_with_modes(tmp_path, imports="1 // 0")
    with pytest.raises(loader.GameError, match=r"long_walk.game\.py:5: ZeroDivisionError"):
        loader.load(tmp_path).mode("long-walk")
    write_mode(tmp_path, imports="1 // 1")
    assert [mode.game.name for mode in loader.load(tmp_path).modes()] == ["walk", "walk:long-walk"]


def test_a_shared_module_imported_with_no_dots_gets_two(tmp_path):
    (write_with_modes(tmp_path, imports="import shoes") / "shoes.py").touch()
    with pytest.raises(loader.GameError, match=r"`from \.\.shoes import`"):
        loader.load(tmp_path).modes()


@pytest.fixture
def game(tmp_path):
    return loader.load(write_with_modes(tmp_path)).game


@pytest.mark.parametrize(
    "daily_modes",
    [
        (("2026-12-31", "long-walk"),),
        (("2027-02-30", "long-walk"),),
        (("2027-03-01", "hike"),),
        (("2027-03-01",),),
        ((20270301, "long-walk"),),
        ("2027-03-01", "long-walk"),
        (("2027-03-01", "long-walk"), ("2027-03-01", "short")),
        (("2027-03-01", "long-walk"), ("2027-02-01", "short")),
    ],
)
def test_daily_modes_are_dates_in_order_from_2027_with_known_modes(daily_modes, game):
    assert [field for field, _ in problems(replace(game, daily_modes=daily_modes))] == [
        "daily_modes"
    ]


def test_moving_the_daily_leaves_earlier_days_as_they_were(game):
    moved = replace(game, daily_modes=(("2027-01-01", "long-walk"), ("2027-03-01", "short")))
    assert problems(moved) == []
    keys = [daily_key(moved, day) for day in (20261231, 20270101, 20270228, 20270301)]
    assert keys == ["walk", "walk:long-walk", "walk:long-walk", "walk"]
    assert daily_setup(moved, 20261231) == daily_setup(replace(game, modes=()), 20261231)
