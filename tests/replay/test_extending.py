"""A run that is followed as it grows must come to what playing it whole would."""

from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from pipcade.engine import Button, Game, Setup
from pipcade.engine.buttons import BUTTONS
from pipcade.replay.run import Run


class Log(tuple):
    score, outcome = 0, ""


GAME = Game(
    name="log",
    title="Log",
    tagline="",
    instructions=(),
    size=(8, 8),
    buttons=tuple(Button(bit, "") for bit in BUTTONS),
    start=lambda setup: Log(),
    step=lambda state, pad: Log((*state, pad)),
    draw=lambda state, pen: None,
)
HELD = st.lists(st.sampled_from([0, 0, 0, 1, 1, 16, 17]), max_size=40)


def played(held):
    run = Run(GAME, Setup(1))
    for buttons in held:
        run.advance(buttons)
    return run


def followed(held):
    run = Run.recorded(GAME, played(held).recording())
    run.replay(len(held))
    return run


@given(HELD, HELD, HELD)
def test_a_longer_recording_of_the_same_run_is_taken(first, second, third):
    run = followed(first)
    for held in (first + second, first + second + third):
        assert run.extend(played(held).recording())
        assert run.replay(len(held)) and run.state == played(held).state


@given(HELD, HELD, HELD)
def test_a_recording_that_rewrites_the_past_is_not(shared, one, other):
    same_past = (shared + other)[: len(shared + one)] == shared + one
    assert followed(shared + one).extend(played(shared + other).recording()) == same_past


def test_nor_is_one_of_another_setup():
    assert not followed([1]).extend(replace(played([1, 0]).recording(), seed=2))
