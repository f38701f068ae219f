import pytest

from pipcade.engine import ACTION, DOWN, LEFT, RIGHT, UP
from tests.browser.devices import GAMEPAD, GAMES, Gamepad, open_for, short_win
from tests.browser.driver import SMALL_WINDOW


def test_gaps_resting_sticks_unmapped_pads_and_unplugging(probe):
    tab = probe(level=2, init=GAMEPAD).start()
    pad = Gamepad(tab)
    # An unmapped pad, whose second axis is a trigger that rests at -1.
    pad.set("pads[2] = {index: 2, connected: true, mapping: '', axes: [0, -1], buttons: []}")
    tab.frames(5)
    assert tab.snapshot()["state"]["presses"] == []
    pad.set("pads[2].axes[0] = -1; pads[1].axes[1] = 0.9")
    assert tab.snapshot()["held"] == ["left", "down"]
    pad.set("pads[1].axes[1] = 0.45")
    assert tab.snapshot()["held"] == ["left", "down"]
    pad.set("pads[1] = pads[2] = null")
    assert (tab.snapshot()["held"], tab.screen) == ([], "paused")
    tab.click("Resume")
    pad.set("navigator.getGamepads = () => { throw new Error('not allowed here'); }")
    assert tab.screen == "playing"


def test_a_button_still_down_from_the_catalogue_does_not_press_start(probe):
    assert probe(init=GAMEPAD + "pads[1].buttons[0].pressed = true;").screen == "title"


def test_a_gamepad_alone_works_the_menus(probe):
    tab = probe(init=GAMEPAD)
    pad = Gamepad(tab)
    pad.press(LEFT, ACTION)
    assert tab.page.is_visible("#instructions-screen .for-pad")
    assert not tab.page.is_visible("#instructions-screen .for-keys")
    pad.press("back", ACTION, "mute", "pause")
    assert tab.screen == "paused"
    pad.press(UP, ACTION)  # round to the last thing in the bar
    pad.press(DOWN, LEFT, DOWN, DOWN, DOWN, RIGHT, DOWN, ACTION, "back")
    chosen = {"muted": True, "music": 70, "motion": "reduced", "contrast": True}
    assert tab.saved()["settings"] == chosen
    pad.press("pause")
    assert tab.screen == "playing"


def test_start_goes_on_and_b_goes_back_on_every_screen(probe):
    tab = probe(init=GAMEPAD)
    pad = Gamepad(tab)

    def lose():
        for _ in range(3):
            pad.press(LEFT)
            tab.frames(2)
        pad.press("back", "pause")  # too soon
        assert tab.screen == "lost"
        tab.settle()

    pad.press(LEFT, "pause", "back")
    assert tab.screen == "playing"
    pad.press("pause", "back")
    lose()
    pad.press("pause")
    lose()
    pad.press("back")
    assert tab.screen == "title"
    with tab.page.expect_navigation(url=tab.visitor.site + "index.html"):
        pad.hold("back", True)


def test_a_stick_held_through_a_pause_takes_hold_again_and_leaves_the_menu_alone(probe):
    tab = probe(level=2, init=GAMEPAD).start()
    pad = Gamepad(tab)
    pad.set("pads[1].axes[0] = 1")
    tab.page.evaluate("dispatchEvent(new Event('blur'))")
    tab.frames(60)
    pad.press(ACTION)
    assert (tab.screen, tab.snapshot()["held"]) == ("playing", ["right"])
    pad.press("pause")
    pad.set("pads[1].axes[0] = 0")
    pad.press("pause")
    assert (tab.screen, tab.snapshot()["held"]) == ("playing", [])


def test_a_gamepad_reads_the_licences_and_comes_back(visit, probe_site):
    tab = visit(probe_site, init=GAMEPAD).goto(probe_site + "index.html", wait=False)
    Gamepad(tab).press(DOWN, DOWN, DOWN)  # Play, Versus, Licences
    with tab.page.expect_navigation(url="**/licences.html"):
        Gamepad(tab).hold(ACTION, True)
    assert "MicroPython" in tab.text("pre")
    pad = Gamepad(tab)
    pad.hold(DOWN, True)
    tab.frames(60)
    assert tab.page.evaluate("scrollY") > 200
    with tab.page.expect_navigation(url=probe_site + "index.html"):
        pad.hold("back", True)


def test_the_screen_is_kept_awake_only_while_a_run_moves(probe):
    spy = """window.locks = 0;
      const request = async () => (locks++, { release: () => locks-- });
      Object.defineProperty(navigator, "wakeLock", { value: { request } });"""
    tab, counts = probe(level=2, init=spy), []
    for button in ("Start", "Pause", "Resume"):
        counts.append(tab.page.evaluate("locks"))
        tab.click(button)
        tab.frames(3)
    assert [*counts, tab.page.evaluate("locks")] == [0, 1, 0, 1]


def test_a_gamepad_picks_a_game_in_the_catalogue(visit):
    visitor = visit(init=GAMEPAD)
    tab = visitor.goto(visitor.site + "index.html", wait=False)
    pad = Gamepad(tab)
    pad.press(RIGHT, RIGHT, RIGHT)
    with tab.page.expect_navigation(url=f"**/{GAMES[1]}/index.html"):
        pad.hold(ACTION, True)
    assert tab.ready().screen == "title"


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_won_by_gamepad_alone(visit, game):
    run = short_win(game)
    tab = open_for(visit(size=SMALL_WINDOW, init=GAMEPAD), run)
    pad = Gamepad(tab)
    pad.press(ACTION)
    if tab.screen == "intro":
        pad.press(ACTION)
    tab.until("playing")
    end = tab.play(run, hold=pad.hold)
    assert (end["screen"], end["score"]) == ("won", run.state.score)
    tab.settle()
    pad.press(ACTION)
    assert tab.screen in ("countdown", "playing")
