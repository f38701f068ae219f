import pytest

from pipcade.engine import ACTION, DOWN, LEFT, RIGHT, UP


def presses(tab):
    tab.frames(6)
    return tab.snapshot()["state"]["presses"]


def focused(tab):
    return tab.page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.innerText")


@pytest.mark.parametrize("leave", ["blur", "Meta"])
def test_no_key_sticks(probe, leave):
    tab = probe(level=2).start()
    tab.page.keyboard.down("d")
    tab.frames(2)
    assert tab.snapshot()["held"] == ["right"]
    if leave == "Meta":
        tab.page.keyboard.press("Meta")
    else:
        tab.page.evaluate("dispatchEvent(new Event('blur'))")
        tab.click("Resume")
    tab.frames(10)
    assert (tab.snapshot()["held"], tab.snapshot()["state"]["held_ticks"]) == ([], 2)


def test_two_keys_for_one_button_hold_it_until_both_are_up(probe):
    tab = probe(level=2).start()
    for key in ("d", "ArrowRight"):
        tab.page.keyboard.down(key)
    tab.page.keyboard.up("d")
    assert (presses(tab), tab.snapshot()["held"]) == ([RIGHT], ["right"])


def test_a_direction_held_through_a_pause_takes_hold_again(probe):
    tab = probe(level=2).start()
    for key in ("d", "p", "Escape"):  # a keyboard repeats only the last key that went down
        tab.page.keyboard.down(key)
    tab.frames(1)
    assert (tab.screen, tab.snapshot()["held"]) == ("playing", ["right"])


def test_keys_go_by_position_on_any_layout(probe):
    tab = probe(level=2).start()
    session = tab.page.context.new_cdp_session(tab.page)
    for left, right in ("qd", "фв", "AD"):
        for code, key in (("KeyA", left), ("KeyD", right)):
            for kind in ("keyDown", "keyUp"):
                session.send("Input.dispatchKeyEvent", {"type": kind, "code": code, "key": key})
    assert presses(tab) == [LEFT, RIGHT] * 3


def test_taps_between_two_frames_all_count_in_order(probe):
    tab = probe(level=2).start()
    for key in ("ArrowUp", "ArrowLeft", "ArrowLeft"):
        tab.page.keyboard.press(key)
    assert presses(tab) == [UP, LEFT, LEFT]


def test_after_a_click_on_mute_only_the_game_hears_enter_and_space(probe):
    tab = probe(level=2).start()
    tab.click("Mute")
    tab.press("Enter")
    tab.button("Mute").focus()
    tab.press("Space")
    assert presses(tab) == [ACTION, ACTION]
    assert tab.button("Mute").get_attribute("aria-pressed") == "true"


def test_the_browser_and_the_name_box_keep_their_keys(probe):
    tab = probe().start()
    tab.page.evaluate(
        "window.taken = [];"
        "addEventListener('keydown', (e) => e.defaultPrevented && taken.push(e.code))"
    )
    for keys in ("Control+r", "Control+d", "Alt+d", "Tab", "F6"):
        tab.page.keyboard.press(keys)
    assert (tab.page.evaluate("taken"), presses(tab)) == ([], [])
    tab.press("d")
    tab.press("Space")
    tab.settle()
    tab.page.get_by_label("Name").press_sequentially("wasd pmf")
    assert tab.page.get_by_label("Name").input_value() == "wasd pmf"
    assert (tab.screen, tab.button("Mute").get_attribute("aria-pressed")) == ("won", "false")


@pytest.mark.parametrize("key", ["Space", "Enter"])
def test_a_held_or_mashed_key_does_not_skip_the_result(probe, key):
    tab = probe().start()
    tab.page.keyboard.down(key)
    for _ in range(3):
        tab.press("a")
    for _ in range(5):
        tab.frames(20)
        tab.page.keyboard.down(key)  # the keyboard's own repeat
    tab.page.keyboard.up(key)
    assert tab.screen == "lost"
    tab.page.keyboard.press(key)
    for _ in range(3):
        tab.press("a")
    for _ in range(12):
        tab.press(key, 10)
        assert tab.screen == "lost"
    tab.settle()
    tab.page.keyboard.press(key)
    assert (tab.screen, presses(tab)) == ("playing", [])


def test_keys_can_be_remapped_for_good_and_restored(probe):
    tab = probe(level=2)
    tab.click("Settings")
    for action, key in (("left", "j"), ("action", "d")):
        tab.page.click(f"[data-rebind={action}]")
        tab.page.keyboard.press(key)
    assert tab.text("[data-rebind=right] [data-keys]") == "Right"
    tab.reload().start()
    for key in "jad":
        tab.press(key)
    assert presses(tab) == [LEFT, ACTION]
    tab.click("Settings")
    tab.click("Restore the usual keys")
    assert tab.text("[data-rebind=left] [data-keys]") == "Left / A"


def rebind(tab, action, key):
    tab.page.click(f"[data-rebind={action}]")
    tab.page.keyboard.press(key)


def test_a_modifier_plays_but_never_works_a_menu(probe):
    tab = probe(level=2)
    tab.click("Settings")
    rebind(tab, "action", "Shift")
    tab.click("Clear scores")
    tab.button("Yes, clear them").focus()
    tab.page.keyboard.press("Shift+Tab")
    assert focused(tab) == "Keep them"
    for _ in range(2):
        tab.page.keyboard.press("Escape")
    tab.start().press("Shift")
    assert presses(tab) == [ACTION]


def test_menus_take_enter_and_space_whatever_they_do_in_play(probe):
    tab = probe(level=2)
    tab.click("Settings")
    rebind(tab, "left", "Enter")
    rebind(tab, "action", "j")
    rebind(tab, "pause", "Space")
    tab.reload()
    screens = []
    for key in ("Enter", "Space", "Space", "Enter"):
        tab.press(key)
        screens.append(tab.screen)
    assert screens == ["playing", "paused", "playing", "playing"]
    assert presses(tab) == [LEFT]
    for key in ("Enter", "Space"):
        tab.page.goto(tab.visitor.site + "index.html")
        tab.page.keyboard.press("ArrowDown")
        with tab.page.expect_navigation(url="**/probe/index.html"):
            tab.page.keyboard.press(key)


def test_a_refused_key_says_why_and_changes_nothing(probe):
    tab = probe()
    tab.click("Settings")
    rebind(tab, "left", "d")
    before = tab.page.locator("[data-rebind]").all_inner_texts()
    for key, reason in (
        ("m", "only key for Mute"),
        ("ArrowRight", "only key for Right"),
        ("Control", "browser needs"),
        ("Tab", "browser needs"),
    ):
        rebind(tab, "up", key)
        assert reason in tab.page.locator("dialog .toast").last.inner_text()
        assert tab.page.locator("[data-rebind]").all_inner_texts() == before


def test_the_number_pad_steers_play_and_menus(probe):
    tab = probe(level=2)
    tab.page.keyboard.press("Numpad4")
    assert focused(tab) == "Instructions"
    tab.start()
    for digit in "4682":
        tab.press(f"Numpad{digit}")
    assert presses(tab) == [LEFT, RIGHT, UP, DOWN]


def test_arrows_cross_a_grid_by_position_and_run_on_at_its_edge(probe):
    tab = probe()
    tab.click("Settings")
    tab.page.focus("[data-rebind=left]")
    visited = []
    for way in ("Down", "Down", "Right", "Up", "Right", "Up", "Left"):
        tab.page.keyboard.press(f"Arrow{way}")
        visited.append(tab.page.evaluate("document.activeElement.dataset.rebind"))
    assert visited == ["up", "action", "pause", "down", "action", "up", "right"]


def test_the_keyboard_alone_works_the_menus_and_the_focus_follows(probe):
    tab = probe()
    press = tab.page.keyboard.press
    assert focused(tab) == "Start"
    press("ArrowLeft")
    press("Enter")
    assert (tab.screen, focused(tab)) == ("instructions", "Go home")
    press("Escape")
    press("Space")
    assert (tab.screen, focused(tab)) == ("playing", "Game")
    press("m")
    press("p")
    assert (tab.screen, focused(tab)) == ("paused", "Resume")
    assert tab.saved()["settings"]["muted"] is True
    for _ in range(12):
        if focused(tab) != "Settings":
            press("ArrowDown")
    for key in ("Enter", "ArrowDown", "ArrowLeft", "Escape"):
        press(key)
    assert (tab.saved()["settings"]["music"], focused(tab), tab.screen) == (
        70,
        "Settings",
        "paused",
    )
    press("Escape")
    tab.press("d")
    tab.press("Space")
    tab.settle()
    assert focused(tab) == "Next level"
    press("Enter")
    assert (tab.screen, tab.snapshot()["level"]) == ("playing", 2)


def test_full_screen_is_one_key_away_and_leaving_it_pauses(probe):
    tab = probe().start()
    tab.page.keyboard.press("f")
    tab.page.wait_for_selector("#full[aria-pressed=true]", state="attached")
    assert tab.page.evaluate("document.fullscreenElement === document.documentElement")
    assert tab.screen == "playing"
    tab.page.evaluate("document.exitFullscreen()")  # as the browser does on Esc, with no key event
    tab.page.wait_for_selector("#full[aria-pressed=false]", state="attached")
    assert tab.screen == "paused"


def test_a_closing_dialog_leaves_the_focus_in_the_name_box(probe):
    tab = probe().start()
    tab.press("d")
    tab.press("Space")
    tab.settle()
    tab.click("Scores")
    # The browser tells of the closing a frame later, and the box has the focus by then.
    focus = tab.page.evaluate(
        """new Promise((done) => {
          const dialog = document.querySelector("dialog[open]");
          dialog.addEventListener("close", () => done(document.activeElement.id));
          dialog.close();
          document.getElementById("name").focus();
        })"""
    )
    assert focus == "name"
