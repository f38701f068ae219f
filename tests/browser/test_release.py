"""A release's storage and dailies, opened through the pages alone."""

import json

import pytest

from tests.browser.devices import GAMES
from tests.browser.driver import SMALL_WINDOW
from tests.release import pins

STORED = pins.read("storage.json")


def returning(visit):
    """A visitor whose browser holds all that the release left in it."""
    visitor = visit(size=SMALL_WINDOW, accept_downloads=True)
    page = visitor.goto(visitor.site + "licences.txt", wait=False).page
    page.evaluate("(stored) => Object.assign(localStorage, stored)", STORED["localStorage"])
    page.close()
    return visitor


@pytest.mark.parametrize("game", GAMES)
def test_a_run_paused_in_the_release_goes_on_from_where_it_was(visit, game):
    tab, then = returning(visit).open(game), STORED["paused"][game]
    now = tab.snapshot()
    assert now["screen"] == "paused"
    assert [now[key] for key in ("tick", "level", "score")] == [
        then[key] for key in ("tick", "level", "score")
    ]
    tab.click("Resume")
    tab.frames(5)
    assert tab.snapshot()["tick"] == then["tick"] + 5
    assert "rival" not in then or f"{then['rival']:,}" in tab.text("#stage")


def test_the_releases_save_is_all_there(visit):
    tab = returning(visit).open("toro")
    tab.click("Settings")
    with tab.page.expect_download() as download:
        tab.click("Export")
    now = json.loads(download.value.path().read_bytes())
    then = json.loads(STORED["localStorage"]["pipcade.save"])
    assert now["games"] == then["games"]
    assert now["settings"].items() >= then["settings"].items()


@pytest.mark.parametrize("game", GAMES)
def test_a_past_daily_is_the_same_game_at_its_address(visit, game):
    day = pins.rows("dailies.jsonl")[0]
    tab = visit(size=SMALL_WINDOW).open(game, daily=day["date"]).start()
    seed, level, _ = day[game]
    assert (tab.page.get_attribute("body", "data-seed"), tab.snapshot()["level"]) == (
        str(seed),
        level,
    )
