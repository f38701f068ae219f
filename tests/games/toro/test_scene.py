from dataclasses import replace
from itertools import groupby

import pytest

from pipcade.art.picture import image_of
from pipcade.engine import ACTION, DOWN, LEFT, RIGHT, UP, Effects, Pad, Pen, Setup
from pipcade.engine.frame import effects_of, frame_of
from pipcade.games.toro import bot, rules
from pipcade.games.toro.art import SPRITES
from pipcade.games.toro.game import GAME
from pipcade.games.toro.grid import FENCE_Y, WIDTH, x_of, y_of
from pipcade.games.toro.levels import BOOT, FULL_METER, HAT, KINDS, LASSO
from pipcade.games.toro.sound import SOUNDS, TUNES
from pipcade.games.toro.traffic import TRICKS, WARNING
from pipcade.headless.players import FAIR, simulated
from pipcade.headless.stepper import Stepper
from tests.games.toro.staging import drawn, moves, press, sprites, staged, wait, with_thing

BULLS = ("bull up", "bull down", "bull side", "bull wins", "bull loses")


def effects(before, after):
    fx = Effects()
    GAME.react(before, after, fx)
    return effects_of(fx)


def sounds(before, after):
    return [effect[1] for effect in effects(before, after) if effect[0] == "sound"]


def hud(state):
    return {item[1]: item[2:] for item in frame_of(drawn(state)).hud}


def test_the_board_is_clear_in_the_countdown_and_full_once_play_starts():
    state = rules.start(Setup(1, 12))
    things = {*KINDS, "apple", "golden apple", "mud", "barrel"}
    assert sprites(drawn(state, "countdown"), *things, "incoming") == []
    assert len(sprites(drawn(state, "countdown"), *BULLS)) == 1
    assert {mark[0] for mark in sprites(drawn(state), *things)} == things


def test_each_row_shows_its_own_picture():
    pen = drawn(rules.start(Setup(1, 6)))
    for number, kind in enumerate(KINDS, 1):
        heights = [mark[2] - y_of(number) for mark in sprites(pen, kind)]
        assert heights and all(abs(height) <= 2 for height in heights)
    assert len({image_of(SPRITES[kind].frames[0]).tobytes() for kind in KINDS}) == 5


@pytest.mark.parametrize(
    ("button", "name", "flip"),
    [
        (UP, "bull up", False),
        (DOWN, "bull down", False),
        (RIGHT, "bull side", False),
        (LEFT, "bull side", True),
    ],
)
def test_a_press_is_answered_on_its_tick_with_a_picture_and_a_sound(button, name, flip):
    before = wait(staged((4, 3)), 5)
    after = press(before, button)
    (mark,) = sprites(drawn(after), *BULLS)
    assert (mark[0], mark[4]) == (name, flip)
    assert mark[1:3] != (x_of(4), y_of(3))
    assert sounds(before, after) == ["hop"]


@pytest.mark.parametrize("name", BULLS)
def test_toro_is_at_least_24_pixels_each_way_in_every_frame(name):
    for frame in SPRITES[name].frames:
        left, top, right, bottom = image_of(frame).getbbox()
        assert min(right - left, bottom - top) >= 24


def test_the_gate_is_locked_and_the_hud_counts_until_the_last_apple():
    state = moves(staged(apples=((4, 1), (3, 1))), UP)
    assert hud(state)["Apples"] == (("apple left", "apple eaten"), "1 left")
    shut = sprites(drawn(state), "gate")
    assert shut == sprites(drawn(staged()), "gate")
    assert sprites(drawn(state), "padlock")
    assert [mark[1] for mark in sprites(drawn(state), "apple")] == [x_of(3)]
    state = wait(moves(state, LEFT), 10)
    assert hud(state)["Apples"][1] == "0 left"
    assert not set(shut) & set(sprites(drawn(state), "gate"))
    assert not sprites(drawn(state), "padlock", "apple")


def test_the_hud_shows_the_time_and_the_best_medal_still_to_be_had():
    assert hud(wait(staged(), 90))["Time"] == ("1.5",)
    assert hud(wait(staged(), 360))["Gold"] == ("6.0",)
    assert hud(wait(staged(), 361))["Silver"] == ("8.5",)
    assert hud(wait(staged(), 781))["Medal"] == ("-",)


def test_the_golden_apple_moves_the_medal_and_not_the_timer():
    shown = hud(moves(wait(staged(golden=(4, 1)), 412), UP))
    assert (shown["Time"], shown["Gold"]) == (("7.0",), ("9.0",))


def test_the_square_where_a_charge_lands_is_marked():
    assert not sprites(drawn(staged(meter=FULL_METER - 1)), "target")
    state = staged(meter=FULL_METER)
    (mark,) = sprites(drawn(state), "target")
    landed = moves(state, ACTION)
    assert mark[1:3] == rules.position(landed.bull, landed.tick)


@pytest.mark.parametrize(
    ("kind", "sign"), [(LASSO, "lasso ring"), (HAT, "wind"), (BOOT, "stomp mark")]
)
def test_every_trick_is_seen_and_heard_coming(kind, sign):
    trick = TRICKS[kind]
    state = with_thing(staged(), (4, KINDS.index(kind) + 1), trick=trick)
    calm = wait(state, trick.every - trick.lasts - WARNING - 1)
    assert not sprites(drawn(calm), sign)
    assert sounds(calm, wait(calm, 1)) == [kind + " warning"]
    assert all(sprites(drawn(wait(calm, ticks)), sign) for ticks in range(1, WARNING + 1))


def test_a_thing_is_signalled_at_the_edge_before_it_comes_in():
    pen = drawn(with_thing(staged(), (-2, 3)))
    assert not sprites(pen, "horseshoe")
    ((_, x, y, _, _),) = sprites(pen, "incoming")
    assert 0 < x < WIDTH and y == y_of(3)


def test_the_crowd_gasps_at_a_near_miss():
    state = press(wait(with_thing(staged((4, 1)), (2, 1), speed=16), 48), DOWN)
    after = wait(state, 1)
    assert "gasp" in sounds(state, after)
    before, during, later = (sprites(drawn(at), "stand") for at in (state, after, wait(after, 60)))
    assert before == later != during


def test_the_light_changes_as_the_arenas_go_by():
    views = [sprites(drawn(rules.start(Setup(1, n))), "far view")[0] for n in range(1, 13)]
    assert len(list(groupby(views))) == len(set(views)) == 3


def test_the_rows_stand_still_behind_both_endings():
    lost = wait(moves(rules.start(Setup(1, 12)), UP), 600)
    won = Stepper(GAME, Setup(1, 12)).play(simulated(bot, FAIR, 1)).state
    for state, pose in ((lost, "bull loses"), (won, "bull wins")):
        early, late = (drawn(state, state.outcome, ticks, ticks) for ticks in (10, 77))
        assert sprites(early, *KINDS) == sprites(late, *KINDS) != []
        assert sprites(late, pose)
    assert sprites(drawn(won, "won", 24, 24), "bull wins")[0][2] < FENCE_Y


def test_a_loss_shows_what_hit_him_in_front_and_then_throws_him_clear():
    state = moves(with_thing(staged(), (4, 1)), UP)
    assert sprites(drawn(state, "lost"), *BULLS, "cactus")[-1][0] == "cactus"
    assert sprites(drawn(state, "lost", 30, 30), "bull loses")[0][2] == y_of(0)


def test_calm_stills_the_scenery():
    def scenery(clock):
        pen = Pen(clock=clock)
        pen.calm = True
        GAME.draw(staged(), pen)
        return frame_of(pen).marks[: frame_of(pen).marks.index(("foreground",))]

    assert scenery(0) == scenery(95)


def test_a_ghost_is_only_the_rival_bull():
    pen = Pen()
    GAME.ghost(staged(), moves(staged(), LEFT), pen)
    assert [mark[1:3] for mark in frame_of(pen).marks] == [("bull side", x_of(3))]


def test_every_sound_that_play_asks_for_exists():
    asked = {"win", "lose", "count", "go", "select"}
    for kind in KINDS:
        asked |= set(
            sounds(wait(staged(), 1), replace(wait(staged(), 2), outcome="lost", hit_by=kind))
        )
    for button in (DOWN, ACTION):
        asked |= set(sounds(staged(), rules.step(staged(), Pad(button, button))))
    for seed in range(4):
        greedy = bot.Bot(0, greedy=True)
        state = rules.start(Setup(seed, 12))
        while not state.outcome:
            button = greedy.decide(bot.observe(state))
            before, state = state, press(state, button)
            asked |= set(sounds(before, state))
    assert asked == set(SOUNDS)


def test_the_tune_lasts_over_half_a_minute_and_its_tracks_stay_in_step():
    tune = TUNES["gallop"]
    steps = [len(track.notes.replace("|", " ").split()) for track in tune.tracks]
    assert max(steps) * 60 / tune.steps_a_minute >= 30
    assert all(max(steps) % count == 0 for count in steps)
