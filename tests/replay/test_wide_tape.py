import random
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipcade.engine import ACTION, LEFT, POINTER, RIGHT, SECOND, UP, Button, Game, Pad, Setup
from pipcade.replay import wide_tape
from pipcade.replay.link import MOST_LETTERS, MOST_TICKS, ReplayError, decode, encode
from pipcade.replay.run import Run
from pipcade.replay.tape import ALPHABET
from pipcade.runtime.controls import Controls

ALL = (1, 2, 4, 8, ACTION, SECOND)
places = st.none() | st.tuples(st.integers(0, 1023), st.integers(0, 99))
moves = st.lists(st.tuples(st.integers(0, 127), places, st.integers(1, 40)), max_size=30)


class Pads(list):
    score, outcome = 0, ""


def listener(*bits, **more):
    """A game whose state is every pad that it has had."""
    return Game(
        name="ear",
        title="Ear",
        tagline="Listens.",
        instructions=(),
        size=(1024, 100),
        start=lambda setup: Pads(),
        step=lambda pads, pad: pads.append(pad) or pads,
        draw=print,
        buttons=tuple(Button(bit, "") for bit in bits),
        **more,
    )


def replayed(game, replay):
    run = Run.recorded(game, decode(encode(replay)))
    assert run.replay(replay.ticks)
    return run


@settings(max_examples=60)
@given(moves, st.booleans())
def test_the_rules_get_what_was_done_and_a_link_gives_it_again(moves, points):
    game = listener(*ALL, POINTER) if points else listener(*ALL, tap_grid=1)
    run, expected, before, pointer = Run(game, Setup()), [], 0, None
    for held, place, ticks in moves:
        held &= 127 if points else 63
        for tap in (place, *[None] * (ticks - 1)):
            run.advance(held, tap)
            pressed, before, pointer = held & ~before, held, (tap or pointer) if points else None
            tap = (pointer if pressed & POINTER else None) if points else tap
            expected.append(Pad(held, pressed, tap, pointer))
    assert run.state == expected == replayed(game, run.recording()).state
    assert encode(run.recording()).startswith("2.")


@settings(max_examples=100)
@given(st.text(ALPHABET.decode(), max_size=12), st.integers(0, 6))
def test_any_tape_is_refused_or_keeps_to_the_game(text, count):
    game = listener(LEFT, POINTER)
    with suppress(ReplayError):
        blank = Run(game, Setup()).recording()
        for pad in replayed(game, replace(blank, tape=text, moves=count, ticks=99)).state:
            assert not pad.held & ~(LEFT | POINTER)
            assert not pad.pointer or (0 <= pad.pointer[0] < 1024 and 0 <= pad.pointer[1] < 100)


def test_a_game_that_gains_a_button_still_opens_its_old_links_but_not_the_other_way():
    old, new = listener(LEFT), listener(LEFT, SECOND)
    runs = [Run(game, Setup()) for game in (old, new)]
    for run in runs:
        run.advance(LEFT)
    assert replayed(new, runs[0].recording()).state == [Pad(LEFT, LEFT)]
    with pytest.raises(ReplayError, match="altered"):
        replayed(old, runs[1].recording())


def test_the_wildest_pointer_cannot_outgrow_a_run_file(monkeypatch):
    ticks, luck = 3000, random.Random(1)
    spare = wide_tape._SPARE_LETTERS * ticks // MOST_TICKS  # noqa: SLF001
    monkeypatch.setattr(wide_tape, "_SPARE_LETTERS", spare)
    run = Run(listener(POINTER), Setup())
    for tick in range(ticks):
        run.advance(POINTER * (tick % 16 < 8), place := (luck.randrange(1024), luck.randrange(100)))
        assert tick % 16 or run.state[-1].tap == place
    assert len(run.recording().tape) * MOST_TICKS / ticks < MOST_LETTERS


def test_keys_that_the_game_has_no_use_for_move_and_press_the_pointer():
    controls = Controls(listener(UP, POINTER))
    controls.tap(10, 500)
    assert (controls.next_tick(), controls.cursor) == ((0, (10, 99)), None)
    for button in (RIGHT, UP, ACTION):
        controls.press(button)
    held, (x, y) = [controls.next_tick() for _ in range(3)][-1]
    assert (held, x > 10, y, controls.cursor) == (UP | POINTER, True, 99, (x, y))
