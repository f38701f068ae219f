"""The Long Way Home and Open Range in the page."""

import pytest

from pipcade.build.audio import score_sheet
from pipcade.engine import ACTION, DOWN, LEFT, RIGHT, UP, Setup, to_plain
from pipcade.headless import loader
from pipcade.headless.stepper import Stepper
from tests.browser.devices import GAMEPAD, NAMES, Fingers, Gamepad
from tests.browser.driver import PHONE, SMALL_WINDOW
from tests.browser.listening import Studio
from tests.games.toro.country.staging import RANGE, TRAIL, fair_run, player


def spot(tab):
    return tab.snapshot()["state"]["moves"][-1]["spot"]


@pytest.mark.parametrize("level", [5, 11, 18, 24])
def test_a_trail_in_each_region_plays_the_same_as_on_cpython(visit, level):
    run = fair_run(level)
    tab = visit(size=SMALL_WINDOW).open("toro", mode="trail", seed=1, level=level).start()
    end = tab.play(run)
    assert (end["screen"], end["state"]) == ("won", to_plain(run.state))
    assert "Every calf is safe" in tab.text("#end-message")


def test_a_gamepad_reaches_the_trough_and_plays_again_from_there(visit):
    stepper = Stepper(TRAIL, Setup(1, 1))
    stepper.play(player(), until=lambda run: run.state.watered)
    run = stepper.play(lambda _: 0)
    tab = visit(size=SMALL_WINDOW, init=GAMEPAD).open("toro", mode="trail", seed=1)
    pad = Gamepad(tab)
    pad.press(ACTION)
    tab.until("playing")
    assert tab.play(run, hold=pad.hold)["screen"] == "lost"
    tab.settle()
    pad.press(ACTION)
    tab.until("playing")
    assert spot(tab) == [4, run.state.furthest]
    assert f"{run.state.saved} of 3" in tab.text("#hud")


def test_the_range_is_played_by_pad_and_swipes_and_logs_its_distance(visit):
    tab = visit(size=PHONE, has_touch=True).open("toro", mode="range", seed=1).start()
    fingers = Fingers(tab)
    trip = ((RIGHT, (260, 300), 5, 0), (UP, (200, 240), 5, 1))
    trip += ((LEFT, (140, 300), 4, 1), (DOWN, (200, 360), 4, 0))
    for swiping in (False, True):
        for button, swipe, *lands in trip:
            fingers.down(0, (200, 300) if swiping else f"#pad [data-button={NAMES[button]}]")
            if swiping:
                fingers.move(0, swipe)
            fingers.up(0)
            tab.ticks(8)
            assert spot(tab) == lands
    fingers.hold(ACTION, True)
    fingers.hold(ACTION, False)
    tab.ticks(400)
    assert tab.screen == "lost" and "2 rows" in tab.text("#stage")


def test_the_range_plays_the_same_as_on_cpython(visit):
    run = Stepper(RANGE, Setup(1, 1)).play(player(), 1000)
    tab = visit(size=SMALL_WINDOW).open("toro", mode="range", seed=1).start()
    assert tab.play(run)["state"] == to_plain(run.state)


def test_its_sounds_are_whole_and_its_tunes_long_and_as_loud_as_the_arcades(browser):
    sheet = score_sheet(loader.load("toro").mode("range"))
    with Studio(browser, "toro") as studio:
        studio.sounds, studio.tunes = sheet["sounds"], sheet["tunes"]
        for name in studio.sounds:
            sound = studio.sound(name)
            assert 0.02 < sound.peak < 0.95, name
            assert sound.length > 0.6 * studio.written_length(name), name
        for name in studio.tunes:
            calm, frantic = studio.tune(name, 3), studio.tune(name, 3, energy=3)
            assert studio.loop_length(name) >= 30, name
            assert -27 < calm.loudness() < -23, name
            assert calm.loudness() < frantic.loudness() and frantic.peak < 0.95, name
