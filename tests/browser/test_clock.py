import pytest

from tests.browser.devices import HIDE


def test_the_game_runs_at_one_speed_on_any_screen(probe):
    tab = probe(level=2).start()
    for hertz in (30, 60, 144):
        tab.page.keyboard.down("ArrowUp")
        tab.frames(10 * hertz, 1000 / hertz)
        tab.page.keyboard.up("ArrowUp")
        snapshot = tab.snapshot()
        assert abs(snapshot["tick"] - 600) <= 1
        assert snapshot["state"]["held_ticks"] == snapshot["tick"]
        tab.start("Reset")


def test_a_jittery_60_hz_screen_gets_one_tick_every_frame(probe):
    tab = probe(level=2).start()
    ticks = tab.page.evaluate(
        """Array.from({ length: 60 }, (_, frame) => {
          runFrames(1, 1000 / 60 + (frame % 2 ? 2 : -2));
          return pipcade.snapshot().tick;
        })"""
    )
    assert ticks == list(range(1, 61))


def test_a_hidden_tab_pauses_on_the_same_tick(probe):
    tab = probe().start()
    tab.frames(10)
    tab.page.evaluate(HIDE)
    tab.frames(1, 60_000)
    tab.frames(10)
    assert (tab.screen, tab.snapshot()["tick"]) == ("paused", 10)


def test_a_stall_is_not_caught_up(probe):
    tab = probe().start()
    tab.frames(1, 5000)
    tab.frames(1)
    assert tab.snapshot()["tick"] == 6


@pytest.mark.parametrize("speed", [50, 80])
def test_a_slower_game_is_marked_on_the_score_and_in_the_link(probe, speed):
    tab = probe()
    tab.click("Settings")
    tab.page.get_by_label("Game speed").fill(str(speed))
    tab.click("Close")
    tab.reload().start()
    tab.frames(100)
    assert tab.snapshot()["tick"] == speed
    tab.press("ArrowRight", 2)
    tab.press("Space", 2)
    assert f"At {speed}% speed" in tab.text("#end-note")
    friend = probe().visitor.goto(tab.snapshot()["link"])
    assert f"At {speed}% speed" in friend.text("#end-note")


def test_a_press_changes_the_picture_on_the_next_frame(probe):
    tab = probe().start()
    tab.frames(3)
    picture = "document.getElementById('canvas').toDataURL()"
    before = tab.page.evaluate(picture)
    tab.frames(1)
    assert tab.page.evaluate(picture) == before
    tab.page.keyboard.down("ArrowUp")
    tab.frames(1)
    assert tab.page.evaluate(picture) != before
