"""What is shown: hits that touch, warnings that come first, the flag and the ending."""

from dataclasses import replace
from functools import cache

import pytest

from pipcade.engine import ACTION, LEFT, LOST, UP, Dice, Pad, Setup
from pipcade.engine.frame import frame_of
from pipcade.games.toro.country import kinds, rows
from pipcade.games.toro.country.laying import lay
from pipcade.games.toro.country.moves import REACH, Move, harm, position
from pipcade.games.toro.country.scene import herd
from pipcade.games.toro.country.telling import loss
from pipcade.games.toro.grid import CELL, STEPS, WIDTH
from pipcade.games.toro.rules import DEPTH
from tests.games.toro.country.staging import (
    OPEN,
    RANGE,
    TRAIL,
    drawn,
    effects,
    fair_run,
    lane,
    moves,
    staged,
    until,
    wait,
)
from tests.games.toro.silhouettes import touch
from tests.games.toro.staging import sprites

BULLS = ("bull up", "bull down", "bull side")
THINGS = (*kinds.LANES, *kinds.FLYERS, "freight", "steer")


def marks(pen, kind):
    return [mark[1:] for mark in frame_of(pen).marks if mark[0] == kind]


@cache
def bulls_within_reach():
    """Every picture of Toro that can be hit in row 3, measured from his x and its middle."""
    ways = [((4 - x, 3 - y), (4, 3), 8, way) for way, (x, y) in STEPS.items()]
    ways += [((4, 3), (4 + x, 3 + y), 8, way) for way, (x, y) in STEPS.items() if y]
    found, state = set(), staged(OPEN, OPEN, OPEN, lane(126, speed=1, size=200))
    for left, spot, lasts, way in [*ways, ((4, 1), (4, 3), 14, UP)]:
        for charging in (False, True):
            move = Move(left, spot, left, 0, lasts, way, charging)
            for tick in range(1, lasts + 50):
                if harm(state.land, move, tick, REACH):
                    shown = replace(state, moves=(move,), tick=tick, facing=way)
                    _, _, name, _, y, frame, flip = herd.figures(shown, drawn(state))[-1]
                    assert abs(position(state.land, move, tick)[1] + 3 * CELL) <= DEPTH
                    found.add((name, 0, y + 3 * CELL, frame, flip))
    return found


@pytest.mark.parametrize("kind", THINGS)
def test_the_pictures_overlap_at_every_offset_that_is_a_hit(kind):
    (row,) = lay(kind.replace(" ", "_"), 0, 100, False, Dice(1))
    pictures = set()
    for way in (-1, 1):
        for tick in range(0, 60, 3):
            lone = replace(row, way=way, phase=-tick, period=2000, starts=(126,))
            parts = sprites(drawn(replace(staged(OPEN, lone), tick=tick)), kind, "horse")
            pictures.add(tuple((n, x - 126, y + CELL, f % 4, flip) for n, x, y, f, flip in parts))
    reach = row.size + REACH
    offsets = [x for x in range(-reach, reach + 1) if abs(x) > reach - 6 or x % 5 == 0]
    apart = [
        (bull, parts, x)
        for parts in pictures
        for bull in bulls_within_reach()
        for x in offsets
        if not any(touch((bull[0], x, *bull[2:]), part) for part in parts)
    ]
    assert apart[:3] == []


@pytest.mark.parametrize(
    ("plan", "culprit"), [("doors:WWWWdWWWW", "doors"), ("rockfall:fffffffff", "fallen rock")]
)
def test_a_door_or_a_rock_touches_him_whenever_it_hits(plan, culprit):
    hits = 0
    for delay in range(0, 170, 2):
        state = wait(moves(wait(staged(OPEN, plan), delay), UP, LEFT), 10)
        if state.outcome:
            hits += 1
            pen = drawn(state, "lost")
            (bull,) = sprites(pen, *BULLS)
            assert any(touch(bull, thing) for thing in sprites(pen, culprit))
    assert hits > 15


@pytest.mark.parametrize("kind", THINGS)
def test_nothing_comes_onto_the_board_beside_him_unannounced(kind):
    for seed in (1, 2):
        (row,) = lay(kind.replace(" ", "_"), 0, 140 * seed, False, Dice(seed))
        state, edge = staged(OPEN, row), 0 if row.way > 0 else WIDTH
        there = [rows.sweeps(row, edge, 0, tick, tick) for tick in range(420)]
        entries = [tick for tick in range(70, 420) if there[tick] > there[tick - 1]]
        assert entries
        for tick in entries[:3]:
            notice = 60 if kind in kinds.FLYERS else 25
            assert sprites(drawn(replace(state, tick=tick - notice)), "incoming", "chevrons")


@pytest.mark.parametrize("kind", kinds.FLYERS)
def test_what_is_fast_is_heard_a_second_before_it_shows(kind):
    state, heard = staged(OPEN, kind), {}
    for _ in range(600):
        before, state = state, wait(state, 1)
        heard |= {it[1]: state.tick for it in effects(before, state) if it[0] == "sound"}
        if kind + " warning" in heard and heard.get(kind) == state.tick:
            break
    assert heard[kind] - heard[kind + " warning"] == kinds.WARNING


@pytest.mark.parametrize(
    ("plan", "warning"), [("doors:WWWWdWWWW", "mark"), ("rockfall:fffffffff", "rock shadow")]
)
def test_a_door_or_a_rock_marks_its_square_first(plan, warning):
    state = staged(OPEN, plan)
    row = state.land.at(1)
    state = until(state, lambda it: rows.strike_beat(row, 4, it.tick + 40) == 0)
    assert (126, -CELL) in [mark[1:3] for mark in sprites(drawn(state), warning)]


def test_a_throw_is_flagged_where_toro_cannot_hide_it():
    state = until(staged(OPEN, patience=60), lambda state: state.throw)
    shown = sprites(drawn(state), *BULLS, "mark", "alarm")
    assert [(name, x) for name, x, *_ in shown] == [("mark", 126), ("bull up", 126), ("alarm", 126)]


def test_the_charge_lights_up_when_it_would_smash_something():
    assert frame_of(drawn(staged("...P....."))).extras["prompt"] == ACTION
    assert "prompt" not in frame_of(drawn(staged(OPEN))).extras


def test_every_loss_draws_and_says_why():
    falls = ("flatcar", "raft", "log", "ferry", "edge", "ledge", "crumble")
    causes = (*THINGS, *falls, *kinds.TIMED_PERIODS, "lasso", "keg", "dynamite", "blast")
    for place, cause in enumerate(causes):
        state = replace(staged(OPEN, region=place % 4), outcome=LOST, cause=cause)
        assert sprites(drawn(state, "lost", after=30), "bull loses")
        assert ("runaway" in loss(state)) == (cause in kinds.LANES and cause != "gator")


def test_each_region_has_its_own_tune():
    starts = [TRAIL.start(Setup(1, level)) for level in (1, 7, 13, 19)]
    assert len({frame_of(drawn(state)).extras["music"][0] for state in starts}) == 4


def test_a_flag_stands_where_the_best_run_ended():
    state = RANGE.start(Setup(1, 1))
    assert [mark[2] for mark in sprites(drawn(state, best=4), "best flag")] == [-4 * CELL]
    assert not sprites(drawn(state, best=40), "best flag") + sprites(drawn(state), "best flag")


def test_the_finish_counts_the_calves_and_the_ending_shows_every_one():
    end = fair_run(24).state
    place = (4, end.goal - 1)
    short = replace(end, moves=(Move(place, place, place),), furthest=place[1], home_at=0)
    state, counted = replace(short, outcome="", queued=UP), []
    for _ in range(20):
        before, state = state, TRAIL.step(state, Pad())
        counted += [it[1:] for it in effects(before, state) if it[0] == "count"]
    assert counted == [("calves", 3)]
    pen = drawn(end, "won", calves=72)
    assert len(sprites(pen, "calf down", "calf side")) == 72
    assert marks(pen, "text")[-1][0] == "72 CALVES SAVED"
