"""Rope Swing in the real page."""

from pipcade.engine import to_plain
from pipcade.games.rope_swing import bot, places, river
from pipcade.games.rope_swing.game import GAME
from pipcade.headless import players
from pipcade.headless.stepper import Stepper
from tests.browser.driver import PHONE
from tests.browser.listening import Studio


def swing_to(tab, aim, late=0):
    """Let time pass until the rope is `late` ticks after one of the bank's ticks."""
    while (state := tab.snapshot()["state"])["stage"] != "swing":
        tab.ticks(8)
    tab.ticks(state["bank"][aim] + late - state["rope"]["tick"])
    return tab.snapshot()["state"]


def come_down(tab):
    tab.frames(1)
    while (state := tab.snapshot()["state"])["stage"] == "flight":
        tab.ticks(4)
    return state


def hud(tab):
    return " ".join(tab.text("#hud").split())


def test_a_win_shows_its_line_and_keeps_the_best_and_the_stars(visit):
    run = Stepper(GAME, players.setup_for(GAME, 1)).play(players.simulated(bot, players.FAIR, 1))
    tab = visit().open("rope-swing", seed=1).start()
    assert tab.play(run)["state"] == to_plain(run.state)
    tab.settle()
    assert tab.text("#end-heading") == "You Win"
    assert tab.text("#end-message") == "You made all 6 crossings and scored 5,100!"
    assert tab.button("Next river").is_visible()

    tab.reload()
    tab.click("Levels")
    first, second, third = (tab.page.locator("#level-list button").nth(at) for at in range(3))
    assert "5,100" in first.inner_text()
    assert first.get_by_role("img", name=": earned").count() == 3
    assert second.get_by_role("img", name=": not earned").count() == 3
    assert second.is_enabled() and third.is_disabled()


def test_three_splashes_lose_with_a_line_that_says_why(visit):
    tab = visit().open("rope-swing", seed=2).start()
    for aim, late in (("best", 0), ("first", -4), ("first", -1), ("best", 15)):
        swing_to(tab, aim, late)
        tab.page.keyboard.press("Space")
        come_down(tab)
    tab.settle()
    assert tab.text("#end-heading") == "You Lose"
    assert tab.text("#end-message") == (
        "Splash! You fell past the bank. You made 1 crossing and scored 600."
        " That jump was 0.25 s late."
    )


def test_every_way_of_letting_go_counts_for_the_tick_on_screen(visit):
    tab = visit(size=PHONE, has_touch=True).open("rope-swing", seed=3).start()
    keyboard, page = tab.page.keyboard, tab.page
    for let_go in (
        lambda: keyboard.press("Space"),
        lambda: keyboard.press("Enter"),
        lambda: page.mouse.click(200, 300),
        lambda: page.touchscreen.tap(60, 200),
        lambda: page.touchscreen.tap(200, 760),
    ):
        shown = swing_to(tab, "best")["rope"]
        assert f"Crossing {shown['crossing']}/6" in hud(tab)
        assert f"Score {shown['score']:,}" in hud(tab)
        assert hud(tab).endswith(f"Angle {(shown['angle'] + 5) // 10}°")
        let_go()
        landed = come_down(tab)
        assert landed["jump"]["angle"] == shown["angle"]
        assert landed["jump"]["distance"] == shown["river_width"] + shown["window_width"] // 2


def test_a_splash_takes_a_heart_and_is_announced(visit):
    tab = visit().open("rope-swing", seed=1).start()
    assert "Lives 3" in hud(tab)
    swing_to(tab, "best", -18)
    tab.page.keyboard.press("Space")
    come_down(tab)
    assert "Lives 2" in hud(tab)
    assert "0.30 s early" in tab.text("#said")
    assert "short of the bank. 0.30 s early" in tab.page.text_content("#announcer")


def test_the_widest_river_fits_a_phone_with_the_child_easy_to_see(visit):
    setup = players.setup_for(GAME, 1, 8)
    player = players.simulated(bot, players.FAIR, 1)
    run = Stepper(GAME, setup).play(player, until=lambda run: run.state.bank.near > 750)
    tab = visit(size=PHONE, has_touch=True).open("rope-swing", seed=1, level=8).start()
    state = tab.play(run)["state"]
    box = tab.page.locator("#canvas").bounding_box()
    scale = box["width"] / places.WIDTH
    assert state["rope"]["crossing"] == 6
    assert box["x"] >= 0 and box["x"] + (places.across(state["bank"]["far"]) + 12) * scale <= 390
    assert 2 * places.CHEST * scale >= 40


def test_the_page_exports_the_river_apart_from_the_run(visit):
    tab = visit().open("rope-swing", seed=1).start()
    before = tab.snapshot()
    answers = tab.page.evaluate(
        """() => {
          const { start, step, swing, release, land } = RopeSwing;
          const first = start(7), flying = release(step(first).state);
          return [first, swing(first, 50), flying, step(flying.state), land(flying.state)];
        }"""
    )
    first = river.start(7)
    flying = river.release(river.step(first).state)
    moves = flying, river.step(flying.state), river.land(flying.state)
    assert answers == to_plain((first, river.swing(first, 50), *moves))
    assert tab.snapshot() == before

    seeds = {
        "2n ** 80n + 1n": 2**80 + 1,
        "-(2 ** 70)": -(2**70),
        "1e300": 1e300,
        "-42.5": -42,
        "'42'": 42,
        "'123456789012345678901234567890'": 123456789012345678901234567890,
        **dict.fromkeys(("", "null", "'oak'", "NaN", "Infinity", "[42]", "true"), 0),
    }
    for script, seed in seeds.items():
        assert tab.page.evaluate(f"RopeSwing.start({script})") == to_plain(river.start(seed))
    refusal = tab.page.evaluate(
        "() => { try { RopeSwing.step({}) } catch (e) { return e.message } }"
    )
    assert "a state needs `seed`" in refusal


def test_the_count_is_sharp_and_louder_than_any_tune(browser):
    with Studio(browser, "rope-swing") as studio:
        beats = [studio.sound(name) for name in ("beat", "creak-beat")]
        tunes = max(studio.tune(name, 3, 3).loudness() for name in studio.tunes)
    for beat in beats:
        assert beat.loudness(0, 0.04) > tunes + 4
        assert beat.length < 0.2
