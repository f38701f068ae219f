import pytest

from pipcade.engine import DOWN, LEFT, RIGHT, UP
from tests.browser.devices import GAMES, Fingers, open_for, short_win
from tests.browser.driver import PHONE

TOUCH = {"size": PHONE, "has_touch": True, "is_mobile": True}


def held(tab):
    tab.frames(1)
    return tab.snapshot()["held"]


def test_fingers_hold_slide_off_and_cancel(probe):
    tab = probe(level=2, **TOUCH).start()
    fingers = Fingers(tab)
    fingers.down(1, "#pad [data-button=left]")
    fingers.down(2, "#pad [data-button=action]")
    assert held(tab) == ["left", "action"]
    fingers.move(1, "#pad [data-button=right]")
    tab.page.wait_for_selector("#pad [data-button=right].down")  # moves wait for a real frame
    assert held(tab) == ["right", "action"]
    fingers.move(1, "#canvas")
    tab.page.wait_for_selector("#pad [data-button=right]:not(.down)")
    assert held(tab) == ["action"]
    fingers.cancel()
    assert held(tab) == []


def test_pause_works_while_a_thumb_is_on_the_pad(probe):
    tab = probe(level=2, **TOUCH).start()
    fingers = Fingers(tab)
    fingers.down(1, "#pad [data-button=left]")
    fingers.down(2, "#pause")
    fingers.up(2)
    fingers.up(1)
    assert (held(tab), tab.screen) == ([], "paused")


def test_a_swipe_is_one_press(probe):
    tab = probe(level=2, **TOUCH).start()
    fingers = Fingers(tab)
    x, y = fingers.centre("#canvas")
    for dx, dy in ((0, -40), (40, 5), (-40, 0), (5, 40)):
        fingers.down(1, (x, y))
        fingers.move(1, (x + dx, y + dy))
        fingers.move(1, (x + 2 * dx, y + 2 * dy))
        fingers.up(1)
        tab.frames(2)
    assert tab.snapshot()["state"]["presses"] == [UP, RIGHT, LEFT, DOWN]


def test_no_gesture_zooms_scrolls_or_opens_a_menu(probe):
    tab = probe(level=2, **TOUCH).start()
    fingers = Fingers(tab)
    x, y = fingers.centre("#canvas")
    send = fingers.session.send
    there = {"x": x, "y": y, "gestureSourceType": "touch"}
    send("Input.synthesizeTapGesture", there | {"tapCount": 2})
    send("Input.synthesizePinchGesture", there | {"scaleFactor": 2, "relativeSpeed": 4000})
    send("Input.synthesizeScrollGesture", there | {"yDistance": 200, "speed": 4000})
    assert tab.page.evaluate("[visualViewport.scale, scrollY]") == [1, 0]
    long_press = (
        "(e) => e.dispatchEvent(new Event('contextmenu', {bubbles: true, cancelable: true}))"
    )
    for selector in ("#canvas", "#pad [data-button=action]"):
        assert tab.page.eval_on_selector(selector, long_press) is False
    assert (
        tab.page.evaluate("getComputedStyle(document.documentElement).overscrollBehaviorY")
        == "none"
    )


def test_the_left_handed_pad_swaps_the_thumbs(probe):
    tab = probe(**TOUCH)
    fingers = Fingers(tab)
    assert fingers.centre("#actions")[0] > fingers.centre("#directions")[0]
    tab.button("Settings").tap()
    tab.page.get_by_label("Left-handed pad").tap()
    tab.reload()
    assert fingers.centre("#actions")[0] < fingers.centre("#directions")[0]


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_won_by_touch_alone(visit, game):
    run = short_win(game)
    tab = open_for(visit(**TOUCH), run)
    tab.button("Instructions").tap()
    assert tab.page.is_visible("#instructions-screen .for-touch")
    tab.button("Go home").tap()
    tab.button("Start").tap()
    if tab.screen == "intro":
        tab.page.tap("#canvas")
        tab.frames(1, 0)
    tab.until("playing")
    end = tab.play(run, hold=Fingers(tab).hold)
    assert (end["screen"], end["score"]) == ("won", run.state.score)
    tab.settle()
    tab.button("Play again").tap()
    assert tab.screen in ("countdown", "playing")
