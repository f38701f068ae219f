"""The three guns and the nineteen upgrades."""

from dataclasses import replace

import pytest

from pipcade.engine import ACTION, RIGHT, UP
from pipcade.games.dungeon.depths import gear
from pipcade.games.dungeon.depths.landings import price_of
from pipcade.games.dungeon.depths.state import IDOL, KEYSTONE, MOSS
from pipcade.games.dungeon.levels import DROP_EVERY
from pipcade.games.dungeon.state import BOMB
from tests.games.dungeon.depths.staging import (
    entered,
    film,
    fire,
    hits_at,
    hold,
    staged,
    stone,
    through,
    until,
    wait,
)

DARTS = {"attacks": "dart", "lull": 20}


def wall(*upgrades, hits=20, **more):
    blocks = [stone(column, row, hits) for column in (3, 4, 5) for row in range(3)]
    return staged(*blocks, upgrades=upgrades, **more)


def dealt(state):
    """The hits taken by the block overhead, the one behind it, and those to its left and right."""
    return [20 - hits_at(state, *cell) for cell in ((4, 2), (4, 1), (3, 2), (5, 2))]


def shots(state, ticks):
    return [s for s in film(state, ticks, ACTION) if any(e.kind == "shot" for e in s.events)]


def jammed(state):
    return until(state, lambda later: later.gun.jammed_until, ACTION)


def test_the_quick_gun_repeats_fast_and_the_heavy_one_hits_hard():
    assert [len(shots(wall(gun=gun), 120)) for gun in ("quick", "heavy")] == [11, 3]
    assert [dealt(fire(wall(gun=gun)))[0] for gun in ("quick", "heavy")] == [1, 4]


def test_the_charged_gun_fires_on_release_or_when_full_and_spare_hits_go_through():
    lance = wall(gun="charged")
    assert [dealt(wait(hold(lance, ACTION, n), 20))[0] for n in (1, 30, 62)] == [1, 3, 6]
    assert len(shots(lance, 150)) == 2
    state = wait(hold(staged(stone(4, hits=2), stone(4, 0), gun="charged"), ACTION, 62), 20)
    assert hits_at(state, 4, 0) == 16


def test_a_press_just_too_early_is_kept_but_one_far_too_early_is_not():
    first = hold(wall(gun="heavy"), ACTION)
    assert [dealt(wait(hold(wait(first, gap), ACTION), 70))[0] for gap in (5, 35)] == [4, 8]


@pytest.mark.parametrize("gun", gear.GUNS)
def test_every_gun_jams_when_held_and_then_recovers(gun):
    state = jammed(staged(gun=gun))
    assert not shots(state, state.gun.jammed_until - state.tick - 1)
    assert shots(state, 300)


@pytest.mark.parametrize(
    ("upgrade", "expected"),
    [
        ("pierce", [12, 4, 0, 0]),
        ("arc", [12, 0, 4, 0]),
        ("twin", [12, 0, 3, 3]),
        ("ruby", [18, 0, 0, 0]),
        ("core", [16, 0, 0, 0]),
        ("boots", [15, 0, 0, 0]),
    ],
)
@pytest.mark.parametrize(("gun", "times"), [("quick", 12), ("heavy", 3)])
def test_an_upgrade_gives_each_gun_the_same(upgrade, expected, gun, times):
    state = wall(upgrade, gun=gun)
    for _ in range(times):
        state = wait(fire(state), 25)
    assert dealt(state) == expected


def test_upgrades_combine():
    assert dealt(fire(wall("ruby", "pierce", "arc", "twin"), 8)) == [12, 4, 7, 3]
    state = fire(wall("arc", "ember"), 3)
    assert dealt(wait(state, 200))[2] == 4  # the arc carried the fire


def test_the_splitter_cracks_neighbours_and_can_set_off_a_chain():
    assert not any(fire(wall("split", hits=1)).blocks[9:])
    assert hits_at(fire(staged(stone(4, hits=1), stone(5), upgrades=("split",))), 5) == 19


def test_frost_shatters_a_block_early_and_stills_moss_and_idols():
    assert [hits_at(fire(wall("frost", hits=5), n), 4) for n in (2, 3)] == [3, 0]
    mossy = staged(stone(4, hits=1, kind=MOSS), upgrades=("frost",))
    assert hits_at(wait(fire(mossy), 600), 4) == 0
    for upgrades, spits in (((), True), (("frost",), False)):
        state = staged(stone(4, kind=IDOL), plan={"attacks": "spit"}, upgrades=upgrades)
        assert bool(wait(fire(state), 70).room.marks) == spits


def test_ember_burns_for_three_seconds():
    assert [dealt(wait(fire(wall("ember")), ticks))[0] for ticks in (0, 200, 400)] == [1, 4, 4]


def test_the_vent_turns_a_jam_into_three_bolts():
    assert sum(bolt.hits == gear.VENT_HITS for bolt in jammed(wall("vent")).bolts) == 3


def test_redline_hits_harder_only_when_hot():
    hits = [state.bolts[-1].hits for state in shots(wall("redline", gun="heavy"), 290)]
    assert hits == [4] * 4 + [6] * 4


def test_coolant_puts_off_a_jam_and_the_core_never_has_one_but_lowers_the_ceiling():
    assert jammed(staged(upgrades=("coolant",))).tick > 2 * jammed(staged()).tick
    assert len(shots(staged(upgrades=("core",)), 660)) == 60
    assert through("onward", notch=1, upgrades=("core",)).roof.notch == 1


def test_the_drone_fires_by_itself_once_a_second():
    assert dealt(wait(wall("drone"), 200))[0] == 3


def test_powder_puts_a_bomb_under_each_door():
    state = entered(9, upgrades=("powder",))
    for door in state.room.doors:
        assert sum(b.kind == BOMB and door.spans(b.column) for b in state.blocks if b) == 1


def test_boots_walk_faster():
    assert hold(wall("boots"), RIGHT, 8).hero.x > hold(wall(), RIGHT, 8).hero.x


def test_the_hard_hat_stops_one_column_or_blow_in_a_room():
    keystones = (stone(column, hits=1, kind=KEYSTONE) for column in (4, 5))
    state = wait(fire(staged(*keystones, upgrades=("helmet",))), 120)
    assert (state.outcome, state.room.bag) == ("", 4)
    assert wait(fire(wait(hold(state, RIGHT), 20)), 120).death == "faller"
    state = staged(plan=DARTS, upgrades=("helmet",))
    assert [wait(state, ticks).roof.notch for ticks in (150, 240)] == [0, 1]


def test_the_jack_holds_the_last_drop_once():
    state = wait(staged(notch=4, upgrades=("jack",)), DROP_EVERY)
    assert (state.outcome, state.roof.notch) == ("", 2)
    assert until(state, lambda later: later.outcome).tick == 4 * DROP_EVERY


def test_the_lens_adds_to_what_is_banked_and_lowers_prices():
    plain, lens = (wait(staged(at=0, shut=False, upgrades=has), 1) for has in ((), ("lens",)))
    rich = [fire(replace(state, room=replace(state.room, bag=10))) for state in (plain, lens)]
    assert [hold(state, UP).kit.purse for state in rich] == [10, 12]
    assert price_of(lens, "arc") < price_of(plain, "arc")


def test_the_hourglass_gives_time_and_the_midas_glove_sells_it():
    def after(*upgrades):
        state = fire(wait(staged(stone(4, hits=1, relic=True), upgrades=upgrades), 100))
        return state.roof.drop_at - DROP_EVERY, state.room.bag

    assert after() == (0, 1)
    assert after("hourglass") == (gear.HOURGLASS_TICKS, 1)
    assert after("midas") == (-gear.MIDAS_TICKS, 2)


def test_the_ruby_doubles_the_cost_of_a_blow_and_the_pay_for_a_close_shave():
    state = until(staged(plan=DARTS, upgrades=("ruby",)), lambda later: later.room.marks)
    assert wait(state, 70).roof.notch == 2
    assert wait(hold(wait(state, 52), RIGHT), 20).room.bag == 2
