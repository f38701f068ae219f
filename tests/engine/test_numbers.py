"""Golden vectors: a change to any of these changes every saved replay."""

import json
import math
import zlib
from collections import Counter
from dataclasses import dataclass, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipcade.engine import (
    ONE,
    TURN,
    Dice,
    cos,
    from_plain,
    isqrt,
    lerp,
    noise,
    seconds,
    sin,
    to_plain,
)
from pipcade.engine.states import state_hash
from pipcade.replay.daily import daily_setup, day_of
from tests.runtime.toy import TOY


def test_dice_are_pinned():
    dice = Dice(2024, -7, 10**30)
    assert [dice.below(1000) for _ in range(6)] == [847, 776, 912, 0, 319, 577]
    assert Dice(1).shuffled("abcdef") == ("c", "e", "f", "b", "a", "d")


def test_sine_and_noise_are_pinned():
    assert zlib.crc32(repr([sin(angle) for angle in range(TURN)]).encode()) == 3609564174
    assert [noise(n, n * n) for n in range(5)] == [4, 64, 119, 79, 184]


def test_the_daily_challenge_is_pinned():
    setup = daily_setup(TOY, 20310309)
    assert (setup.seed, setup.level) == (755578317, 2)


def test_new_levels_change_no_past_challenge():
    shorter, longer = (replace(TOY, levels=("Level",) * count) for count in (8, 20))
    assert all(
        daily_setup(shorter, day) == daily_setup(longer, day) for day in range(20310301, 20310329)
    )


def test_first_throws_of_neighbouring_seeds_are_even():
    counts = Counter(Dice(seed).below(6) for seed in range(6000))
    assert sorted(counts) == [0, 1, 2, 3, 4, 5]
    assert all(900 < count < 1100 for count in counts.values())


@given(st.integers(), st.integers(-50, 50), st.integers(0, 50))
def test_between_includes_only_its_range(seed, low, span):
    assert low <= Dice(seed).between(low, low + span) <= low + span


def test_an_empty_range_is_an_error():
    with pytest.raises(ValueError, match="1 or more"):
        Dice(1).choice(())


def test_sine_is_close_and_never_turns_back():
    for angle in range(-TURN, TURN):
        assert abs(sin(angle) - ONE * math.sin(math.tau * angle / TURN)) <= 2
    assert all(sin(angle) <= sin(angle + 1) for angle in range(TURN // 4))
    assert (sin(0), cos(0), cos(TURN // 2)) == (0, ONE, -ONE)


@given(st.integers(0, 10**20))
def test_isqrt_agrees_with_cpython(number):
    assert isqrt(number) == math.isqrt(number)


def test_lerp_stops_at_both_ends():
    assert [lerp(10, 20, done, 4) for done in (-1, 0, 2, 4, 9)] == [10, 10, 15, 20, 20]


def test_seconds():
    assert (seconds(90), seconds(63, 2), seconds(125, 0)) == ("1.5", "1.05", "2")


@pytest.mark.parametrize(
    "date",
    ["", "today", "2031-02-29", "2031-04-31", "2031-13-01", "2031/03/09", "２０３１-03-09"],  # noqa: RUF001
)
def test_a_date_that_never_was_is_no_day(date):
    assert day_of(date) == 0


def test_leap_days_are_days():
    assert day_of("2032-02-29T10:00:00") == 20320229


@dataclass(frozen=True)
class Inner:
    word: str


@dataclass(frozen=True)
class Outer:
    number: int
    parts: tuple


plain = st.recursive(
    st.none() | st.integers() | st.text() | st.builds(Inner, st.text()),
    lambda parts: st.lists(parts, max_size=3).map(tuple),
    max_leaves=8,
)


@given(st.integers(), plain)
def test_a_state_survives_json(number, part):
    state = Outer(number, (part,))
    assert from_plain(json.loads(json.dumps(to_plain(state))), Inner, Outer) == state


def test_hashes_tell_near_states_apart():
    states = [(1, 2), (12,), ("1", 2), ((1,), 2), (1, (2,)), (2, 1), (1, 2, None)]
    assert len({state_hash(state) for state in states}) == len(states)
