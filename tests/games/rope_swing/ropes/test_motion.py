"""The pendulum, and each thing that she can catch, land on or run into."""

import math
import random
from dataclasses import replace
from itertools import pairwise

import pytest

from pipcade.games.rope_swing.ropes import motion as m
from pipcade.games.rope_swing.ropes import things as t
from pipcade.games.rope_swing.ropes.pieces import lay
from pipcade.games.rope_swing.ropes.things import FINE, Thing
from tests.games.rope_swing.ropes.staging import first, flying, hanging, path, rope

ROPE = rope()
SOLIDS = Thing(t.BRIDGE, 100, 134, 44), Thing(t.ROCK, 100, 196, 30)


def energy(child):
    return child.vx**2 + child.vy**2 - 2 * m.GRAVITY * child.y


def let_go_at(degrees, hold=ROPE):
    """Her last tick on the rope and her first in the air."""
    swing = path(hanging(hold, 900), (hold,), 60)
    child = next(one for one in swing if one.x > one.length * math.sin(math.radians(degrees)))
    return child, m.move(child, (hold,), 99, False)


def test_hypot_is_the_whole_part_of_the_true_length():
    luck = random.Random(1)
    for a, b in [(0, 0)] + [
        (luck.randint(-40_000, 40_000), luck.randint(-900, 900)) for _ in range(500)
    ]:
        assert m.hypot(a, b) == math.isqrt(a * a + b * b)


@pytest.mark.parametrize("size", [58, 84, 116])
def test_a_swing_keeps_a_pendulums_time_and_the_ropes_length(size):
    hold = rope(size=size)
    swing = path(hanging(hold, 700), (hold,), 900)
    turns = [tick for tick, child in enumerate(swing) if child.events & m.TURNED]
    small_swing = math.tau * math.sqrt(size * FINE / m.GRAVITY)
    assert 1 < (turns[-1] - turns[-2]) / small_swing < 1.15
    assert max(math.hypot(one.x, one.y - hold.y * FINE) for one in swing) <= size * FINE + 2


def test_rounding_adds_no_speed(monkeypatch):
    monkeypatch.setattr(m, "_PUMP", 0)
    luck = random.Random(2)
    for _ in range(60):
        hold = rope(luck.randrange(99_999), size=luck.randint(50, 116))
        start = hanging(hold, luck.randint(-m.TOP_SPEED, m.TOP_SPEED))
        assert max(map(energy, path(start, (hold,), 300))) <= energy(start) + m.GRAVITY**2


def test_hanging_on_builds_a_dead_swing_up_to_the_gold_arrows():
    assert any(m.kick(child, 0) for child in path(hanging(ROPE), (ROPE,), 300))


def test_a_rope_goes_slack_and_snaps_taut():
    swing = path(flying(-40, 150, 200, -500), (ROPE,), 90)
    snap = swing.index(first(swing, m.TAUT))
    assert math.hypot(swing[4].x, swing[4].y - ROPE.y * FINE) < swing[4].length
    assert swing[snap].vy < swing[snap - 1].vy


def test_a_leap_that_overshoots_the_knot_is_slung_onwards():
    snapped = first(path(flying(14, 178, 700, 900), (ROPE,), 30), m.TAUT)
    assert snapped.vx > 400 and snapped.vy < 0


def test_the_gold_arrows_give_speed_and_the_big_one_gives_most():
    early, edge, star = (after.vx - before.vx for before, after in map(let_go_at, (8, 25, 36)))
    assert early < 0 < edge < star
    assert [bool(let_go_at(angle)[1].events & m.SWEET) for angle in (8, 36)] == [False, True]


def test_a_later_release_flies_higher():
    tops = [min(one.y for one in path(let_go_at(a)[1], (), 60, False)) for a in (10, 36, 52)]
    assert tops == sorted(tops, reverse=True)


def test_a_press_catches_the_lit_rope_from_past_its_end():
    near, far = (flying(0, ROPE.y + ROPE.size + m.REACH + off) for off in (-1, 1))
    assert (m.target(near, (ROPE,), 1), m.target(far, (ROPE,), 1)) == (ROPE, None)
    assert [m.move(near, (ROPE,), 1, held).stance for held in (True, False)] == [
        m.HANGING,
        m.FLYING,
    ]


def test_an_early_press_still_catches():
    assert first(path(flying(-170, 150, 700, -300), (ROPE,), 60), m.CAUGHT).age == 1


def test_the_high_line_is_preferred_but_needs_height():
    high, low = rope(0, y=58, size=62), rope(40, y=128, size=72)
    assert [m.target(flying(-20, y), (high, low), 1) for y in (135, 180)] == [high, low]


def test_a_bough_throws_her_higher_than_a_rope():
    sprung, plain = (let_go_at(36, rope(kind=kind)) for kind in (t.BOUGH, t.ROPE))
    assert sprung[1].vy - sprung[0].vy < plain[1].vy - plain[0].vy - 150


def test_a_rope_that_she_has_overflown_is_caught_only_as_she_falls_out_of_its_reach():
    passing, slipping = flying(60, 170, 700, 400), flying(88, 184, 700, 400)
    assert [m.target(child, (ROPE,), 1) for child in (passing, slipping)] == [None, ROPE]
    assert m.target(replace(slipping, hold=rope(150), age=30), (ROPE,), 1) is None


def test_a_jump_keeps_some_of_a_runs_speed():
    standing = m.standing_on(Thing(t.JETTY, 0, 238, 84))
    still, running, racing = (
        m.move(replace(standing, vx=v), (), 1, True).vx for v in (0, 700, 990)
    )
    assert still < running == racing


@pytest.mark.parametrize("piece", ["pad", "barge"])
@pytest.mark.parametrize("degrees", [26, 38, 50])
def test_letting_go_on_any_arrow_reaches_the_floor_that_follows(piece, degrees):
    things, _ = lay(piece, 0, 0, 100, 0)
    assert first(path(let_go_at(degrees)[1], things, 120, False), m.BOUNCED | m.LANDED)


@pytest.mark.parametrize("kind", [t.FRAY, t.GULL])
def test_a_frayed_rope_and_a_gull_give_way_once_and_for_all(kind):
    hold = rope(kind=kind)
    swing = path(flying(-60, 170), (hold,), 200)
    assert swing.index(first(swing, m.BROKE)) == m.GRIPS[kind]
    assert sum(bool(child.events & m.CAUGHT) for child in swing) == 1


@pytest.mark.parametrize(
    ("kind", "across", "up"),
    [(t.HOIST, 0, 50), (t.BELL, 0, 15), (t.CRANE, 120, 0), (t.SAIL, 20, -99)],
)
def test_a_moving_hold_carries_her(kind, across, up):
    hold = rope(kind=kind)
    start = replace(hanging(hold), x=t.place(hold, 0)[0])
    end = path(start, (hold,), 66)[-1]
    assert end.x - start.x >= across * FINE and start.y - end.y >= (up - 3) * FINE


def test_a_mast_rolls_and_a_barge_carries_whoever_stands_on_it():
    mast, barge = rope(kind=t.MAST), Thing(t.BARGE, 0, 232, 120)
    assert max(t.place(mast, tick)[0] for tick in range(t.ROLL_TICKS)) // FINE >= t.ROLL - 1
    ride = path(flying(40, 200, 0), (barge,), 300, False)
    aboard = {child.x - t.place(barge, tick)[0] for tick, child in enumerate(ride, 1) if tick > 90}
    assert len(aboard) == 1 and len({child.x for child in ride[90:]}) > 20


def test_a_washing_line_gathers_speed_and_throws_her_off_its_end():
    slide = path(flying(0, 165), (Thing(t.LINE, 0, 150, 260),), 120)
    off = first(slide, m.LET_GO)
    assert off.x // FINE > 250 and off.vx > slide[0].vx and off.vy < 0


def test_any_part_of_a_pad_bounces_her_to_the_same_place():
    pad = Thing(t.PAD, 0, 248, 120)
    bounces = [first(path(flying(x, 225, 100), (pad,), 40), m.BOUNCED) for x in (-55, 0, 50)]
    ends = [path(child, (), 77)[-1].x // FINE for child in bounces]
    assert max(ends) - min(ends) <= 1 and min(ends) > 150


def test_she_waits_at_a_jettys_end_and_jumps_from_it():
    jetty = Thing(t.JETTY, 0, 238, 84)
    waiting = path(flying(-30, 200, 200), (jetty,), 200, False)[-1]
    assert (waiting.stance, waiting.x, waiting.vx) == (m.STANDING, m.standing_on(jetty).x, 0)
    assert m.move(waiting, (jetty,), 1, True).events == m.JUMPED


def test_the_water_ends_a_flight():
    assert path(flying(0, 200), (), 60)[-1].stance == m.SUNK


def test_a_goose_takes_her_speed():
    assert first(path(flying(-30, 118, 900), (Thing(t.GOOSE, 0, 118, 0),), 20), m.BUMPED).vx < 300


def test_rising_air_lifts_and_falling_water_beats_down():
    plain, lifted, beaten = (
        path(flying(-50, 170), things, 36)[-1].y
        for things in ((), (Thing(t.DRAUGHT, 0, 130, 120),), (Thing(t.FALL, 0, 0, 36),))
    )
    assert lifted < 170 * FINE < plain < beaten


def test_a_gust_holds_her_back_only_while_it_blows():
    gust = (Thing(t.GUST, 0, 0, 340),)
    lull, blow = (path(flying(0, 60), gust, 30, tick=tick)[-1].vx for tick in (0, 100))
    assert blow < lull == 600


@pytest.mark.parametrize("solid", SOLIDS)
def test_a_rope_never_pins_her_to_a_bridge_or_a_rock(solid):
    beyond = rope(170, y=120, size=76)
    for y in range(122, 200, 3):
        for vy in (-400, 0, 400):
            swing = path(flying(66, y, 300, vy), (solid, beyond), 400)
            assert swing[-1].stance == m.SUNK or any(m.kick(child, 0) for child in swing)


@pytest.mark.parametrize("solid", SOLIDS)
def test_she_is_never_inside_a_bridge_or_a_rock(solid):
    luck, bumps, things = random.Random(3), 0, (ROPE, solid, rope(175))
    for _ in range(150):
        vx, vy = luck.randint(200, m.TOP_SPEED), luck.randint(-900, 900)
        flight = path(
            flying(luck.randint(0, 60), luck.randint(60, 220), vx, vy),
            things,
            70,
            luck.random() < 0.5,
        )
        for before, child in pairwise(flight):
            bumps += bool(child.events & m.BUMPED)
            beside = abs(child.x / FINE - solid.x) > solid.size / 2
            clear = (child.y > solid.y * FINE) == (solid.kind == t.BRIDGE)
            assert beside or clear
            assert math.dist((before.x, before.y), (child.x, child.y)) < 15 * FINE  # no tunnelling
    assert bumps > 30
