"""Unfinished runs in real tabs, with the browser's back/forward cache on."""

import json

import pytest

from pipcade.headless import loader, players
from pipcade.headless.links import link_to
from pipcade.headless.stepper import Stepper
from tests.browser.devices import HIDE, short_win
from tests.browser.driver import SMALL_WINDOW
from tests.browser.test_saves import FULL, choose_file, log
from tests.release import pins

LONG = {"level": 2}  # the probe's second level goes on until 500


def walk(tab, steps, button="Start"):
    tab.click(button)
    for _ in range(steps):
        tab.press("d")
    return tab


def paused(tab):
    tab.click("Pause")
    return tab


def waiting(tab):
    return tab.page.locator("#waiting button").all_inner_texts()


@pytest.mark.parametrize("then", ["Go home", "Reset", "Resume", "close"])
def test_a_run_finished_in_one_tab_is_logged_once_and_over_in_the_other(probe, then):
    stale = paused(walk(probe(**LONG), 2))
    other = walk(stale.visitor.open("probe"), 9, "Resume")
    assert other.screen == "won"
    if then == "close":
        stale.page.evaluate(HIDE)
    else:
        stale.button(then).dispatch_event("click")  # a real click could bring the focus first
    assert "went on elsewhere" in stale.text("#notices")
    assert (stale.screen, waiting(stale), log(stale)) == ("title", [], [("Player", "550")])
    assert other.reload().screen == "title"


def test_back_brings_the_newest_run_and_the_newest_settings(probe):
    tab = paused(walk(probe(**LONG), 2))
    page = tab.page
    page.evaluate("window.cached = true")
    page.get_by_role("link", name="arcade").click()
    page.wait_for_selector(".waiting:has-text('100 points')")
    page.evaluate("window.cached = true")
    page.click("#game-probe .main")
    paused(walk(tab.ready(), 3, "Resume")).click("Settings")
    page.get_by_label("High contrast").check()
    page.go_back(wait_until="commit")
    page.wait_for_selector("html.contrast .waiting:has-text('250 points')")
    assert page.evaluate("cached")
    page.go_back(wait_until="commit")
    page.wait_for_selector("html.contrast #stage")
    assert page.evaluate("cached")
    tab.until("paused")
    tab.click("Resume")
    assert (tab.screen, tab.snapshot()["score"]) == ("playing", 250)


def test_a_run_outlasts_a_start_in_another_tab_a_daily_and_a_race(probe):
    second = probe()
    first = paused(walk(second.visitor.open("probe", **LONG), 4))
    first.page.close()
    walk(second, 1).press("Space")
    second.settle()
    link = second.snapshot()["link"]
    second.page.goto(second.visitor.site + "probe/index.html?daily")
    paused(walk(second.ready(), 2))
    second.page.goto(link)
    paused(walk(second.ready(), 0, "Beat it"))
    assert second.reload().text("#versus") == "Ghost: 50"
    second.click("Go home")
    assert [text.split()[-2] for text in waiting(second)] == ["100", "200"]
    second.page.locator("#waiting button").last.click()
    second.until("paused")
    assert (second.snapshot()["level"], second.snapshot()["score"]) == (2, 200)


def test_a_reload_in_the_countdown_keeps_the_challenge(visit):
    visitor, run = visit(size=SMALL_WINDOW), short_win("toro")
    tab = visitor.goto(link_to(run, visitor.site))
    tab.click("Beat it")
    tab.frames(10)
    assert tab.reload().start("Resume").text("#versus") == f"Ghost: {run.state.score:,}"


def test_reset_asks_only_when_there_is_progress_to_lose(probe):
    tab = walk(probe(**LONG), 0)
    tab.frames(5)
    tab.click("Reset")
    assert (tab.screen, tab.snapshot()["tick"]) == ("playing", 0)
    tab.press("d")
    tab.click("Reset")
    tab.click("Keep it")
    assert (tab.screen, tab.snapshot()["score"]) == ("paused", 50)
    tab.click("Reset")
    tab.click("Yes, start again")
    assert (tab.screen, tab.snapshot()["score"]) == ("playing", 0)


def test_clearing_scores_spares_the_run_in_hand_and_no_other(probe):
    tab = probe(**LONG)
    paused(walk(tab.visitor.open("probe", level=1), 1)).page.close()
    paused(walk(tab, 2))
    for button in ("Settings", "Clear scores", "Yes, clear them", "Close"):
        tab.click(button)
    assert tab.reload().snapshot()["score"] == 100
    tab.click("Go home")
    assert waiting(tab) == []


def test_a_photo_given_to_import_costs_no_run(probe):
    tab = paused(walk(probe(**LONG), 2))
    before = tab.snapshot()
    tab.click("Settings")
    choose_file(tab, b"\xff\xd8\xff\xe0" + bytes(range(256)) * 3600)
    assert "not a Pipcade save" in tab.page.wait_for_selector("#refusal[open]").inner_text()
    assert tab.reload().snapshot() == before


def test_an_error_in_the_game_leaves_its_run_waiting_but_not_forced_on_the_player(probe):
    tab = paused(walk(probe(level=3), 2))
    tab.click("Resume")
    tab.press("Space")
    assert tab.page.is_visible("#error-screen")
    assert (tab.reload().screen, len(waiting(tab))) == ("title", 1)


def test_on_a_full_disk_a_run_can_be_put_aside_and_taken_up_within_the_visit(probe):
    tab = paused(walk(probe(init=FULL, **LONG), 2))
    tab.page.evaluate("location.hash = '#run=' + " + json.dumps(_probe_link(tab)))
    tab.page.wait_for_selector("body.watching")
    tab.until("won")
    tab.click("Go home")
    tab.page.locator("#waiting button").click()
    tab.until("paused")
    assert tab.snapshot()["score"] == 100


def _probe_link(tab):
    other = walk(tab.visitor.open("probe", level=1), 1)
    other.press("Space")
    return other.snapshot()["link"].split("#run=")[1]


def test_leaving_the_dungeon_after_daylight_keeps_the_win_and_the_pause_names_the_room(visit):
    loaded = loader.load("dungeon")
    player = players.simulated(loaded.part("bot"), players.FAIR, 1)
    run = Stepper(loaded.game, players.setup_for(loaded.game, 1, 11)).play(
        player, until=lambda run: loaded.game.leave(run.state).outcome
    )
    tab = visit(size=SMALL_WINDOW).open("dungeon", seed=1, level=11).start()
    tab.play(run)
    assert paused(tab).text("#paused-level").startswith(f"Room {run.level}") and run.level > 11
    tab.click("Go home")
    saved = tab.saved()["games"]["dungeon"]
    assert (saved["logs"]["11"][0]["won"], saved["awards"]["11"] & 1) == (True, 1)


def test_what_a_cached_page_of_the_release_stores_shows_when_this_one_has_the_focus(visit):
    tab = visit(size=SMALL_WINDOW).open("rope-swing", level=1)
    for name in ("storage.json", "storage-later.json"):
        tab.page.evaluate(
            "(all) => { Object.assign(localStorage, all); dispatchEvent(new Event('focus')); }",
            pins.read(name)["localStorage"],
        )
    tab.click("Settings")
    assert tab.page.get_by_label("Music").input_value() == "30"
