"""The map, the modes on offer, the daily calendar and the catalogue's progress."""

import json
import re

import pytest

from pipcade.engine import ACTION, DOWN, LEFT, RIGHT, UP
from pipcade.headless import loader
from pipcade.replay.daily import daily_setup
from tests.browser.devices import GAMEPAD, GAMES, TREK, Gamepad, trek_run
from tests.browser.driver import DESKTOP, PHONE, SMALL_WINDOW
from tests.browser.hosting import static_host
from tests.browser.test_every_screen import layout_faults, violations
from tests.browser.test_modes import IN_2027

SIZES = [(320, 568), (844, 390), DESKTOP, PHONE]


def stored(**parts):
    """A script that puts these parts of a save on the device."""
    texts = {f"pipcade.{key}": json.dumps(value) for key, value in parts.items()}
    return f"if (location.host && !localStorage.length) Object.assign(localStorage, {texts});"


def reached(key, level):
    return stored(**{f"progress.{key}": {"reached": level, "awards": {"1": 1}, "counts": {}}})


def named(tab, name, within="body"):
    return tab.page.locator(within).get_by_role("button", name=name)


def focused(tab):
    return tab.page.evaluate("document.activeElement.textContent")


def follow(tab, button):
    with tab.page.expect_navigation():
        button.click()
    return tab.ready()


@pytest.fixture
def trek(visit, trek_site):
    return lambda **options: visit(trek_site, **{"size": SMALL_WINDOW} | options)


def test_a_mode_is_locked_until_the_run_that_opens_it_and_is_then_offered(trek):
    tab = trek().open("trek", seed=1)
    named(tab, "The Long Way Locked Reach level 2", "#modes").click()
    tab.menu()
    assert tab.text("#level-next") == "Reach level 2 in Stroll to open it."
    assert tab.button("Play").is_disabled()
    tab.page.keyboard.press("Enter")
    assert tab.screen == "title"
    tab.click("Close")
    tab.start()
    assert not tab.page.is_visible("#modes")
    tab.play(trek_run("stroll"))
    tab.settle()
    assert tab.page.locator("#modes button").count() == 1
    assert layout_faults(tab.page, SIZES) + violations(tab.page) == []
    follow(tab, named(tab, "The Long Way New")).start()
    assert tab.snapshot()["mode"] == "long-way"
    # A bare address would now carry on in the long way.
    tab.press("Escape")
    tab.click("Go home")
    assert follow(tab, named(tab, "Stroll 2 of 3", "#modes")).snapshot()["mode"] == "stroll"


def test_an_endless_mode_with_a_run_is_open_and_shows_its_bests(trek):
    visitor, run = trek(), trek_run("dash", 300)
    visitor.open("trek", mode="dash", seed=1).start().play(run)
    tab = visitor.open("trek", mode="stroll")
    tab.click("Levels")
    named(tab, f"Dash Best {run.state.score}", "#mode-tabs").click()
    assert tab.page.locator("#mode-bests b").all_inner_texts() == [
        f"{run.state.score:,}",
        f"{run.state.x:,}",
    ]
    assert layout_faults(tab.page, SIZES) + violations(tab.page) == []
    assert follow(tab, tab.button("Play")).snapshot()["mode"] == "dash"


def test_a_stop_on_another_modes_map_leads_to_that_level(trek):
    tab = trek(init=reached("trek:long-way", 4)).open("trek")
    tab.click("Levels")
    named(tab, "The Long Way 4 of 5", "#mode-tabs").click()
    assert layout_faults(tab.page, SIZES) + violations(tab.page) == []
    there = follow(tab, named(tab, "Trail 2: Woods, cleared")).snapshot()
    assert (there["mode"], there["level"]) == ("long-way", 2)


def test_a_first_tap_shows_a_stop_and_a_second_plays_it(trek):
    tab = trek(size=PHONE, has_touch=True, init=reached("trek", 2)).open("trek")
    tab.click("Levels")
    assert focused(tab).startswith("Level 2: Lane")
    named(tab, "Level 3: Field, locked").tap(force=True)
    named(tab, "Level 3: Field, locked").tap(force=True)
    assert (tab.screen, tab.text("#level-next")) == ("title", "Clear level 2 to open it.")
    first = named(tab, "Level 1: Yard, cleared. Finish: earned")
    first.tap()
    assert (tab.screen, tab.text("#level-name")) == ("title", "Level 1: Yard")
    first.tap()
    assert (tab.screen, tab.snapshot()["level"]) == ("playing", 1)


@pytest.mark.parametrize("game", GAMES)
def test_a_gamepad_reaches_every_stop_and_plays_one(visit, game):
    levels = len(loader.load(game).game.levels)
    tab = visit(size=(844, 390), init=GAMEPAD + reached(game, levels)).open(game)
    pad = Gamepad(tab)
    tab.click("Levels")
    found = [levels]
    for level in found:
        for way in (LEFT, RIGHT, UP, DOWN):
            tab.page.locator(".stop").nth(level - 1).focus()
            pad.press(way)
            stop = re.match(r"\w+ (\d+): ", focused(tab))
            if stop and int(stop[1]) not in found:
                found.append(int(stop[1]))
    assert sorted(found) == list(range(1, levels + 1))
    tab.page.locator(".stop").nth(1).focus()
    pad.press(ACTION)
    assert (tab.page.is_visible("#levels-dialog"), tab.snapshot()["level"]) == (False, 2)


def test_the_daily_names_its_mode_and_level_and_past_days_can_be_played(trek):
    days = {"daily.trek.2026": {"2026-12-30": [70, 100, True, True]}}
    days["daily.trek.2027"] = {"2027-01-04": [20, 100, False, True]}
    tab = trek(init=IN_2027 + stored(**days)).open("trek")
    tab.click("Daily")
    level = daily_setup(loader.load(TREK).mode("long-way").game, 20270105).level
    assert tab.text("#daily-name").startswith(f"The Long Way · Trail {level}: ")
    assert "Streak: 1 day" in tab.text("#streak")
    assert tab.button("4 Jan: Played, 20, on the day").locator(".icon.star").count() == 0
    assert tab.button("6 Jan: Still to come").is_disabled()
    assert tab.button("Later month").is_disabled()
    tab.click("Earlier month")
    assert layout_faults(tab.page, [*SIZES, SMALL_WINDOW]) + violations(tab.page) == []
    won = tab.button("30 Dec 2026: Won, 70, on the day")
    assert (tab.text("#month"), won.locator(".icon").count()) == ("December 2026", 2)
    assert won.bounding_box()["x"] == tab.button("2 Dec 2026: Not played").bounding_box()["x"]
    won.click()
    assert tab.snapshot()["state"]["seed"] == daily_setup(loader.load(TREK).game, 20261230).seed
    tab.press("Escape")
    tab.click("Go home")
    tab.click("Daily")
    assert follow(tab, named(tab, "Today, 5 Jan")).snapshot()["mode"] == "long-way"


def test_menus_are_fetched_on_first_use_and_a_failure_offers_retry(trek):
    visitor, asked = trek(), []
    visitor.context.on("request", lambda request: asked.append(request.url))
    tab = visitor.open("trek")
    assert [url for url in asked if "/menus" in url or "/map" in url] == []
    visitor.context.route("**/menus.*.js", lambda route: route.abort())
    tab.click("Scores")
    assert "This did not load" in tab.text("#scores-dialog")
    assert not tab.page.is_visible("#log-choice")
    assert violations(tab.page) == []
    visitor.context.unroute_all()
    tab.page.keyboard.press("Enter")
    tab.page.wait_for_selector("#log-none")
    assert "This did not load" not in tab.text("#scores-dialog")
    visitor.problems.clear()  # the browser logs the failed request


def test_a_map_never_opened_shows_offline(visit, trek_files):
    with static_host(trek_files) as site:
        visitor = visit(site, size=SMALL_WINDOW, service_workers="allow")
        visitor.open("trek").page.evaluate("navigator.serviceWorker.ready")
    tab = visitor.open("trek")
    tab.click("Levels")
    picture = tab.page.locator("#map .ground")
    assert picture.evaluate("(image) => image.decode().then(() => image.naturalWidth)") == 192


def test_the_catalogue_shows_progress_and_leads_to_the_modes_that_are_open(trek):
    visitor = trek(init=reached("trek", 2))
    tab = visitor.goto(visitor.site + "index.html", wait=False)
    assert tab.page.locator(".trail .done").count() == 1
    links = tab.page.locator(".modes").get_by_role("link")
    assert [" ".join(text.split()) for text in links.all_inner_texts()] == [
        "Stroll 2 of 3",
        "The Long Way New",
    ]
    assert "Reach level 3" in tab.text(".modes .locked")
    assert layout_faults(tab.page, SIZES, may_scroll=True) + violations(tab.page) == []
    assert follow(tab, links.last).snapshot()["mode"] == "long-way"


@pytest.mark.parametrize("size", [PHONE, (320, 568)])
def test_a_phone_shows_every_game_without_scrolling(visit, size):
    visitor = visit(size=size, init=reached("toro", 5))
    page = visitor.goto(visitor.site + "index.html", wait=False).page
    page.evaluate("document.fonts.ready")
    last = page.locator("article").last.bounding_box()
    assert last["y"] + last["height"] <= size[1]
