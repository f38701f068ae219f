"""Downriver and The Flood in the page."""

import pytest

from pipcade.engine import Setup, to_plain
from pipcade.games.rope_swing.ropes import motion, scene
from pipcade.headless.stepper import Stepper
from tests.browser.devices import GAMEPAD, Fingers, Gamepad
from tests.browser.driver import PHONE, SMALL_WINDOW
from tests.browser.listening import Studio
from tests.games.rope_swing.ropes.staging import FLOOD, fair_run, player


@pytest.mark.parametrize("level", [5, 12, 14, 24, 30])
def test_a_stretch_in_each_reach_plays_the_same_as_on_cpython(visit, level):
    run = fair_run(level)
    tab = visit(size=SMALL_WINDOW).open("rope-swing", mode="downriver", seed=1, level=level)
    end = tab.start().play(run)
    assert (end["screen"], end["state"]) == ("won", to_plain(run.state))
    assert run.result().message in tab.text("#end-message")


@pytest.mark.parametrize("device", ["finger", "mouse", "gamepad"])
def test_one_button_swings_through_the_flood(visit, device):
    run = Stepper(FLOOD, Setup(1, 1)).play(player(), 300)
    options = {"finger": {"size": PHONE, "has_touch": True}, "gamepad": {"init": GAMEPAD}}
    visitor = visit(**{"size": SMALL_WINDOW} | options.get(device, {}))
    tab = visitor.open("rope-swing", mode="flood", seed=1).start()

    def click(_button, down):
        tab.page.hover("#canvas")
        (tab.page.mouse.down if down else tab.page.mouse.up)()

    hold = click if device == "mouse" else (Fingers if device == "finger" else Gamepad)(tab).hold
    assert tab.play(run, hold=hold)["state"] == to_plain(run.state)
    assert run.state.world.tally.streak >= 4


def test_a_finger_on_the_board_hangs_on_until_the_wave_comes(visit):
    tab = visit(size=PHONE, has_touch=True).open("rope-swing", mode="flood", seed=1).start()
    Fingers(tab).down(0, "#canvas")
    tab.ticks(90)
    assert tab.snapshot()["state"]["world"]["child"]["stance"] == motion.HANGING
    tab.ticks(900)
    assert tab.screen == "lost" and "The wave caught you" in tab.text("#end-message")


def test_three_splashes_lose_and_one_press_plays_again(visit):
    tab = visit(size=SMALL_WINDOW).open("rope-swing", mode="downriver", seed=1).start()
    for _ in range(3):
        tab.press("Space")
        tab.ticks(140)
    assert tab.screen == "lost" and "Splash" in tab.text("#end-message")
    tab.settle()
    tab.press("Space")
    tab.until("playing")
    assert tab.snapshot()["state"]["lives"] == 3


def test_each_reachs_tune_is_long_and_as_loud_as_the_arcades(browser):
    with Studio(browser, FLOOD.name) as studio:
        for name in scene.TUNES:
            alone, streak = (studio.tune(name, 3, energy=energy) for energy in (0, 3))
            assert studio.loop_length(name) >= 30, name
            assert -27 < alone.loudness() < -23, name
            assert streak.peak < 0.95, name
