"""A hit is called only where the pictures touch."""

from dataclasses import replace
from functools import cache

import pytest

from pipcade.engine import DOWN, LOST, UP, Pen, Setup
from pipcade.games.toro import rules, traffic
from pipcade.games.toro.game import GAME
from pipcade.games.toro.grid import STEPS, y_of
from pipcade.games.toro.levels import CHARGE, HOP, KINDS, MUDDY_HOP
from pipcade.games.toro.scene import hero, rows
from pipcade.headless.players import masher
from pipcade.headless.stepper import Stepper
from tests.games.toro.silhouettes import touch
from tests.games.toro.staging import drawn, sprites, staged

BULLS = ("bull up", "bull down", "bull side")


@cache
def bulls_within_reach():
    """Every picture of Toro that can be hit, as a mark measured from the middle of the row."""
    gaits = [(button, lasts, 1) for button in STEPS for lasts in (HOP, MUDDY_HOP)]
    found = set()
    for button, lasts, squares in [*gaits, (UP, CHARGE, 2), (DOWN, CHARGE, 2)]:
        across, up = STEPS[button]
        bull = rules.Bull((4 + across, 3 + up * squares), (4, 3), 0, lasts, button)
        for tick in range(rules.LANDING if lasts == CHARGE else 1, lasts + 52):
            pen = Pen()
            hero.draw(replace(staged(), bull=bull, tick=tick), pen)
            name, _, drawn_y, frame, flip = sprites(pen, *BULLS)[-1]
            y = rules.position(bull, tick)[1]
            for middle in {y_of(3), y_of(bull.square[1])}:
                if abs(y - middle) <= rules.DEPTH:
                    found.add((name, 0, drawn_y - middle, frame, flip))
    return found


def things(kind):
    """Every picture of a kind of thing, with how far it reaches while it is shown."""
    found = set()
    for way in (-1, 1):
        row = traffic.Row(kind, way, 17, "#...", traffic.TRICKS.get(kind))
        for tick in range(900):
            pen = Pen()
            rows.draw(row, 0, tick, pen)
            _, _, y, frame, flip = sprites(pen, kind)[0]
            found.add((y, frame, flip, traffic.REACH + traffic.spread(row, tick)))
    return found


@pytest.mark.parametrize("kind", KINDS)
def test_the_pictures_overlap_at_every_offset_that_is_a_hit(kind):
    apart = [
        (bull, (kind, x, y, frame, flip))
        for y, frame, flip, reach in things(kind)
        for bull in bulls_within_reach()
        for x in range(-reach, reach + 1)
        if not touch(bull, (kind, x, y, frame, flip))
    ]
    assert apart[:3] == []


def test_pictures_a_square_and_a_half_apart_do_not_count_as_touching():
    assert not touch(("bull side", 0, 0, 0, False), ("hat", 42, 0, 0, False))


def test_the_frame_of_a_loss_shows_the_contact():
    losses = 0
    for seed in range(150):
        state = Stepper(GAME, Setup(seed, seed % 12 + 1)).play(masher(GAME, seed), 600).state
        if state.outcome == LOST:
            losses += 1
            pen = drawn(state, "lost", clock=seed)
            (bull,) = sprites(pen, *BULLS)
            assert any(touch(bull, thing) for thing in sprites(pen, state.hit_by))
    assert losses > 100
