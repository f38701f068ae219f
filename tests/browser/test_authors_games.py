"""Games from outside the arcade, built and played: the starter, and one that only takes taps."""

import re

import pytest

from pipcade import _scaffold, api
from pipcade.check.checker import examine
from tests.browser.driver import PHONE
from tests.browser.hosting import site_of, static_host
from tests.check.samples import LAMPS, write


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    home = tmp_path_factory.mktemp("games")
    return _scaffold.new(str(home / "My Game"), "pure"), write(home / "lamps", LAMPS, bot=None)


@pytest.fixture(scope="module")
def site(folders):
    with static_host(site_of(*folders)) as url:
        yield url


def test_the_starter_is_won_by_keys_and_its_link_opens_elsewhere(visit, site, folders):
    run = api.play(folders[0], seed=4, level=5)
    tab = visit().open("my-game", seed=4, level=5)
    assert tab.page.title().startswith("My Game")
    ended = tab.start().play(run._run)  # noqa: SLF001
    assert (ended["screen"], ended["score"], ended["hash"]) == ("won", run.score, run.hash)
    shared = visit().goto(run.link(site))
    assert (shared.screen, shared.snapshot()["hash"]) == ("won", run.hash)


def test_the_starter_is_lost_by_doing_nothing_and_says_why(visit):
    tab = visit(size=PHONE, has_touch=True).open("my-game", seed=1).start()
    tab.until("lost")
    tab.settle()
    assert "You hit a rock." in tab.text("#stage")


def test_an_unfinished_run_can_be_watched_to_where_it_stops(visit, site, folders):
    run = api.play(folders[0], ticks=90)
    tab = visit().goto(run.link(site))
    tab.click("Watch")
    tab.frames(30)
    assert (tab.screen, tab.snapshot()["tick"]) == ("playing", 30)
    tab.frames(90)
    assert (tab.snapshot()["tick"], tab.snapshot()["hash"]) == (90, run.hash)


def test_a_tap_game_with_no_art_sound_or_bot_is_won_by_touch(visit):
    tab = visit(size=PHONE, has_touch=True).open("lamps", seed=2).start()
    for _ in range(3):
        lit, box = tab.snapshot()["state"]["lit"], tab.page.locator("#canvas").bounding_box()
        x, y = (lit % 3 + 0.5) / 3, (lit // 3 + 0.5) / 3
        tab.page.touchscreen.tap(box["x"] + x * box["width"], box["y"] + y * box["height"])
        tab.frames(2)
    assert (tab.screen, tab.snapshot()["score"]) == ("won", 3)


def test_a_tap_game_is_won_by_the_keyboard_alone(visit):
    tab = visit().open("lamps", seed=2)
    tab.page.keyboard.press("Enter")  # Start has the focus
    tab.until("playing")
    cursor = 4
    for _ in range(3):
        lit = tab.snapshot()["state"]["lit"]
        across, down = lit % 3 - cursor % 3, lit // 3 - cursor // 3
        keys = ["ArrowRight"] * across + ["ArrowLeft"] * -across
        for key in [*keys, *["ArrowDown"] * down, *["ArrowUp"] * -down, "Space"]:
            tab.press(key)
        cursor = lit
    assert (tab.screen, tab.snapshot()["score"]) == ("won", 3)


def test_the_link_of_a_crash_shows_its_line_in_the_page(visit, tmp_path):
    folder = write(tmp_path, step="if x == -9: 1 // 0")
    (failure,) = examine(folder, seeds=1).failures
    with static_host(site_of(folder)) as url:
        visitor = visit(site=url)
        tab = visitor.open("walk", fragment=failure.link[failure.link.index("#") :])
        detail = tab.text("#error-detail")
    assert "ZeroDivisionError" in detail
    assert re.search(rf"game\.py\D+{failure.place.rsplit(':')[-1]}\b", detail)
    visitor.problems.clear()  # the page logs the error too
