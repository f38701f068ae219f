"""Toro in the page, played with real keys, swipes and the touch pad."""

from datetime import date

import pytest

from pipcade.engine import Setup, to_plain
from pipcade.games.toro import bot
from pipcade.games.toro.game import GAME
from pipcade.games.toro.grid import CELL, FENCE_Y, HEIGHT, ROWS
from pipcade.headless.players import FAIR, simulated
from pipcade.headless.stepper import Stepper
from tests.browser.devices import Fingers
from tests.browser.driver import PHONE
from tests.browser.listening import Studio

SEED = 2
ROUND_TRIP = [("right", [5, 0]), ("up", [5, 1]), ("down", [5, 0]), ("left", [4, 0])]

# For each row of traffic: a hash of its pixels, and how many are as dark as an outline.
READ_ROWS = """([top, cell, rows, height]) => {
  const canvas = document.getElementById("canvas"), scale = canvas.height / height;
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  return Array.from({ length: rows }, (_, row) => {
    const y = (top + (rows - 1 - row) * cell + 8) * scale;
    const { data } = copy.getImageData(0, y, canvas.width, 12 * scale);
    let hash = 0, dark = 0;
    for (let at = 0; at < data.length; at += 4) {
      hash = (hash * 31 + data[at] + data[at + 1]) | 0;
      dark += data[at] + data[at + 1] + data[at + 2] < 90;
    }
    return { hash, dark };
  });
}"""


def rows_on_screen(tab):
    return tab.page.evaluate(READ_ROWS, [FENCE_Y, CELL, ROWS, HEIGHT])


def rows_that_move(tab):
    before = rows_on_screen(tab)
    tab.ticks(20)
    return [was != now for was, now in zip(before, rows_on_screen(tab), strict=True)]


def square(tab):
    return tab.snapshot()["state"]["bull"]["square"]


def winning_run(seed, level=1):
    return Stepper(GAME, Setup(seed, level)).play(simulated(bot, FAIR, seed))


def end_panel_design(tab):
    return tab.page.evaluate("""() => {
      const panel = document.querySelector("#verdict"), style = getComputedStyle(panel);
      const heading = getComputedStyle(document.getElementById("end-heading"));
      return [panel.offsetWidth, style.background, style.border, heading.font];
    }""")


def assert_over_the_board(tab):
    panel, board = (tab.page.locator(it).bounding_box() for it in ("#end-message", "#canvas"))
    assert board["x"] <= panel["x"] and panel["width"] <= board["width"]
    assert board["y"] < panel["y"] + panel["height"] / 2 < board["y"] + board["height"]


def test_the_whole_story(visit):
    tab = visit().open("toro", seed=SEED)
    assert tab.screen == "title"
    assert tab.page.title().startswith("Toro") and tab.page.is_visible("#title-screen img")
    assert tab.stage_buttons() == ["Instructions", "Start"]

    tab.click("Instructions")
    assert not tab.page.is_visible("#title-screen")
    assert all(rule in tab.text("#instructions-screen") for rule in GAME.instructions)
    assert tab.stage_buttons() == ["Go home"]
    tab.click("Go home")
    assert tab.stage_buttons() == ["Instructions", "Start"]

    # The countdown's pictures cover the upper rows. The two below them are empty.
    tab.click("Start")
    assert not tab.page.is_visible("#title-screen")
    pictures = set()
    for _ in range(4):
        tab.frames(10)
        assert tab.screen == "countdown"
        rows = rows_on_screen(tab)
        assert [row["dark"] for row in rows[:2]] == [0, 0]
        pictures.add(rows[3]["hash"])
        tab.press("ArrowLeft")
        tab.frames(11)
    assert len(pictures) == 4
    tab.until("playing", most_ticks=25)
    tab.ticks(12)
    assert square(tab) == [4, 0]
    assert all(row["dark"] for row in rows_on_screen(tab))
    assert rows_that_move(tab) == [True] * ROWS
    assert "0.5" in tab.text("#hud")

    # He stands in the first row until a cactus comes. His stars spin in the rows nearest him.
    tab.press("ArrowUp")
    tab.until("lost")
    tab.ticks(60)
    frozen = tab.snapshot()["state"]
    assert rows_that_move(tab)[2:] == [False] * 3
    assert tab.snapshot()["state"] == frozen
    assert tab.text("#end-heading") == "You Lose"
    assert "cactus" in tab.text("#end-message")
    assert tab.stage_buttons() == ["Play again", "Go home"]
    assert_over_the_board(tab)
    losing_design = end_panel_design(tab)

    tab.click("Play again")
    assert tab.screen == "countdown"
    tab.start(button=None)
    run = winning_run(SEED)
    won = tab.play(run)
    assert (won["screen"], won["state"]) == ("won", to_plain(run.state))
    tab.ticks(120)  # for the confetti to settle
    assert rows_that_move(tab) == [False] * ROWS
    assert tab.text("#end-heading") == "You Win"
    assert tab.text("#end-score") == f"{run.state.score:,}"
    assert tab.stage_buttons() == ["Play again", "Go home"]
    assert_over_the_board(tab)
    assert end_panel_design(tab) == losing_design

    tab.page.fill("#name", "Ferdinand")
    tab.click("Go home")
    assert tab.stage_buttons() == ["Instructions", "Start"]

    tab.reload()
    tab.click("Scores")
    tab.page.select_option("#log-choice", "1")
    place, name, score, time, day = tab.page.locator("#log td").all_inner_texts()
    assert (place, name, score) == ("1", "Ferdinand", f"{run.state.score:,}")
    assert f"{run.tick // 60}." in time
    assert str(date.today().day) in day


def test_a_win_offers_the_next_arena_and_keeps_the_name(visit):
    tab = visit().open("toro", seed=SEED).start()
    tab.play(winning_run(SEED))
    tab.settle()
    assert tab.page.evaluate("document.activeElement.textContent") == "Next arena"
    tab.page.fill("#name", "Ferdinand")
    assert tab.start("Play again").snapshot()["level"] == 1
    tab.play(winning_run(SEED))
    tab.settle()
    assert tab.page.input_value("#name") == "Ferdinand"
    tab.press("Enter")
    assert (tab.screen, tab.snapshot()["level"]) == ("countdown", 2)


def test_the_last_arena_plays_the_same_as_on_cpython(visit):
    run = winning_run(SEED, 12)
    tab = visit().open("toro", seed=SEED, level=12).start()
    assert "5 left" in tab.text("#hud")
    assert tab.play(run)["state"] == to_plain(run.state)
    assert tab.screen == "won" and "0 left" in tab.text("#hud")


def test_arrows_and_wasd_move_him_on_key_down(visit):
    tab = visit().open("toro", seed=SEED).start()
    for keys in (("ArrowRight", "ArrowUp", "ArrowDown", "ArrowLeft"), "dwsa"):
        for key, (_, lands) in zip(keys, ROUND_TRIP, strict=True):
            tab.page.keyboard.down(key)
            tab.frames(1)
            assert square(tab) == lands
            tab.page.keyboard.up(key)
            tab.frames(7)
    tab.press("ArrowDown")
    assert square(tab) == [4, 0]


def test_the_pad_and_swipes_move_him(visit):
    tab = visit(size=PHONE, has_touch=True).open("toro", seed=SEED).start()
    fingers = Fingers(tab)
    swipes = {"right": (260, 300), "up": (200, 240), "down": (200, 360), "left": (140, 300)}
    for swiping in (False, True):
        for direction, lands in ROUND_TRIP:
            fingers.down(0, (200, 300) if swiping else f"#pad [data-button={direction}]")
            if swiping:
                fingers.move(0, swipes[direction])
            fingers.up(0)
            tab.ticks(8)
            assert square(tab) == lands


def test_the_bugle_climbs_from_the_count_to_the_go(browser):
    with Studio(browser, "toro") as studio:
        assert studio.sound("count").pitch(0.02, 0.12) == pytest.approx(440, abs=15)
        assert studio.sound("go").pitch(0.22, 0.42) == pytest.approx(880, abs=15)
