from itertools import pairwise

import pytest

from pipcade.build import atlas
from pipcade.engine import Pen
from pipcade.engine.frame import frame_of
from pipcade.games.rope_swing import places
from pipcade.games.rope_swing.art import SPRITES, child
from pipcade.games.rope_swing.game import GAME
from pipcade.games.rope_swing.levels import LEVELS
from pipcade.headless import loader, render
from tests.games.rope_swing.playing import (
    RIVERS,
    begin,
    drawn,
    film,
    jump,
    jumps,
    sprites,
    swing_to,
    wait_for,
)

EVENTFUL = ("best", 0), ("last", 1), ("first", -9), ("apple", 0), ("first", 0), ("best", 60)
WATER = {"clear", "white"}  # white is the foam


def her(pen):
    (mark,) = sprites(pen, *child.SPRITES)
    return mark


def at_the_best_tick(state):
    state = wait_for(state, "swing")
    return swing_to(state, state.bank.best)


def dots(state):
    lines = [mark[1] for mark in frame_of(drawn(state)).marks if mark[0] == "line" and mark[4] == 6]
    return lines[-1] if lines else ()


def test_the_hud_shows_crossing_lives_score_and_angle():
    state = swing_to(jump(jump(begin()), "first", -1), 60)
    assert frame_of(drawn(state)).hud == [
        ("stat", "Crossing", "2/6"),
        ("icons", "Lives", ("heart", "heart", "no-heart"), "2"),
        ("stat", "Score", 600),
        ("stat", "Angle", f"{round(state.rope.angle / 10)}°"),
    ]


@pytest.mark.parametrize("level", RIVERS)
def test_she_flies_smoothly_to_where_the_rules_say(level):
    for aim in ("first", "best", "last"):
        states = [s for s in film(begin(level), (aim, 0)) if s.stage in ("flight", "cheer")]
        path = [her(drawn(state))[1:3] for state in states]
        assert path[-1] == (36 + states[-1].rope.distance // 5, places.GROUND - places.CHEST)
        assert all(abs(a[0] - b[0]) <= 4 and abs(a[1] - b[1]) <= 11 for a, b in pairwise(path))


def test_a_splash_is_drawn_where_the_rules_say():
    state = jump(begin(), "last", 3)
    assert sprites(drawn(state), "splash")[0][1] == 36 + state.rope.distance // 5


@pytest.mark.parametrize("level", [1, 8])
def test_the_spit_ends_at_the_edges_of_the_window(level):
    state = wait_for(jumps(begin(level), 5), "swing")
    rope, pen = state.rope, drawn(state)
    edges = (rope.river_width, -1), (rope.river_width + rope.window_width, 1)
    for name, (edge, outwards) in zip(("near-side", "far-side"), edges, strict=True):
        ((_, x, y, frame),) = sprites(pen, name)
        side, left = SPRITES[name].frames[frame], x - SPRITES[name].anchor[0]
        column, row = places.across(edge) - left, places.GROUND - y
        assert side.at(column, row) not in WATER
        assert side.at(column + outwards, row) in WATER


@pytest.mark.parametrize("level", RIVERS)
def test_her_hand_meets_the_apple(level):
    state = wait_for(jump(begin(level)), "swing")
    _, x, y, _ = sprites(drawn(state), "apple")[0]
    for aim in ("apple", "last"):
        path = [her(drawn(s))[1:3] for s in film(state, (aim, 0)) if s.stage == "flight"]
        assert min(abs(x - px - 9) + abs(y - py + 13) for px, py in path) <= 16


def test_the_dotted_arc_points_at_the_landing_then_fades():
    states = [at_the_best_tick(jumps(begin(), made)) for made in range(6)]
    flag = sprites(drawn(states[0]), "flag")[0]
    assert abs(dots(states[0])[-2] - flag[1]) <= 1
    lengths = [len(dots(state)) for state in states]
    assert lengths == sorted(lengths, reverse=True)
    assert lengths[0] > lengths[3] > 0 == lengths[LEVELS[0].previews]


def test_a_splash_brings_the_arc_back():
    assert dots(at_the_best_tick(jump(jumps(begin(), 5), "first", -1)))


def test_each_miss_is_marked_where_it_fell():
    state = wait_for(jump(jump(begin(), "best", -18), "best", 21), "swing")
    pen = drawn(state)
    assert [mark[1] for mark in frame_of(pen).marks if mark[0] == "text"] == [
        "0.35 s late",
        "0.30 s early",
    ]
    spots = [places.across(miss.distance) for miss in state.tally.misses]
    assert [mark[1] for mark in sprites(pen, "buoy")] == spots[::-1]


def test_misses_in_one_place_share_the_latest_label():
    splash = jump(jump(begin(), "best", -21), "best", -18)
    for state in (splash, wait_for(splash, "swing")):
        assert [mark[1] for mark in frame_of(drawn(state)).marks if mark[0] == "text"] == [
            "0.30 s early"
        ]


def test_a_jump_on_the_way_back_tumbles():
    def poses(late):
        return {her(drawn(s))[0] for s in film(begin(), ("best", late)) if s.stage == "flight"}

    assert "tumble" in poses(70) - poses(5)


def test_the_mist_hides_her_at_the_front_of_the_swing_but_not_the_count():
    state = jumps(begin(5), 2)
    assert len(her(drawn(swing_to(state, 0)))) == 4  # no alpha
    hidden = drawn(at_the_best_tick(state))
    assert her(hidden)[5] == 0
    assert sprites(hidden, "beat") == sprites(drawn(at_the_best_tick(begin())), "beat") != []


def test_the_night_is_lit_from_the_lantern():
    pen = drawn(swing_to(begin(7), 40))
    (lights,) = (mark[3] for mark in frame_of(pen).marks if mark[0] == "shade")
    assert lights[:2] == sprites(pen, "lantern")[0][1:3]


@pytest.mark.parametrize("calm", [False, True])
def test_leaves_blow_the_way_the_wind_does(calm):
    def drift(after):
        marks = frame_of(drawn(begin(4), after, calm)).marks
        return next(mark[6] for mark in marks if mark[:2] == ("tile", "leaves"))

    assert LEVELS[3].tuning.wind < 0 and drift(60) < drift(0) - 20


def test_a_splash_scatters_the_ducks():
    assert sprites(drawn(jump(begin())), "ducks", "duck")[0][0] == "ducks"
    assert sprites(drawn(jump(begin(), "first", -1)), "ducks", "duck")[0][0] == "duck"


def test_a_ghost_is_only_the_rival_and_her_rope():
    for rival in film(begin(), *EVENTFUL)[::7]:
        pen = Pen()
        GAME.ghost(begin(), rival, pen)
        assert len(frame_of(pen).marks) <= 3 and not frame_of(pen).hud and not frame_of(pen).extras


def test_frames_stay_small_and_use_every_sprite():
    used = {"logo", "backdrop", "heart", "no-heart", "coach"}  # the page shows these
    for level in RIVERS:
        for state in film(begin(level), *EVENTFUL)[level % 3 :: 3]:
            pen = drawn(state)
            used.update(mark[1] for mark in frame_of(pen).marks if mark[0] in ("sprite", "tile"))
            assert len(frame_of(pen).marks) <= 72
            assert len(frame_of(pen).extras["say"][0]) <= 80
    assert used == set(SPRITES)


def test_no_two_rivers_look_alike():
    art = atlas.sprites_of(loader.load("rope-swing"))
    thumbs = [
        render.paint(GAME, art, frame_of(drawn(begin(level)))).reduce(16).tobytes()
        for level in RIVERS
    ]
    for at, one in enumerate(thumbs):
        for other in thumbs[:at]:
            assert sum(abs(a - b) for a, b in zip(one, other, strict=True)) / len(one) > 15
