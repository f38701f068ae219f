"""A run has one identity, in whichever tabs it is played."""

import json
from dataclasses import replace

import pytest

from pipcade.engine import ACTION, LEFT, RIGHT, WON
from tests.runtime.storage import Browser
from tests.runtime.toy import TOY, Tab

SPANNING = replace(TOY, level_of=lambda walk: 1 + walk.score // 20)
DAY = "2031-03-09"


def paused(steps=2, game=SPANNING, browser=None, **address):
    return Tab(browser, game, **address).send("start").press(*[RIGHT] * steps).send("pause")


def test_a_run_comes_back_paused_where_it_was_unless_the_address_asks_for_another():
    tab = paused(game=TOY, seed=7)
    again = Tab(tab.browser, seed=7)
    assert (again.page.screen, again.snapshot) == ("paused", tab.snapshot)
    for elsewhere in (Tab(tab.browser, seed=8), Tab(tab.browser, date=DAY)):
        assert (elsewhere.page.screen, elsewhere.waiting) == ("title", [20])
    again.send("resume").press(RIGHT, ACTION)
    assert (again.scores(), again.saved["counts"]) == ([30], {"steps": 3})
    assert Tab(tab.browser).page.screen == "title"


def test_a_tab_that_dies_without_warning_loses_two_seconds_at_most():
    tab = Tab().send("start").frame(359)
    assert Tab(tab.browser).snapshot.tick == 240


@pytest.mark.parametrize("command", ["home", "again", "pause", "resume", "refresh"])
def test_a_run_finished_in_one_tab_is_over_in_the_other(command):
    stale = paused()
    Tab(stale.browser, SPANNING).send("resume").press(RIGHT, ACTION)
    stale.send(command)
    assert (stale.page.screen, stale.scores(), stale.waiting) == ("title", [30], [])
    assert stale.notices == ["This run went on elsewhere. It has ended there."]


@pytest.mark.parametrize("command", ["again", "pause", "resume", "refresh"])
def test_a_stale_tab_catches_up_with_a_run_that_another_took_further(command):
    stale = paused()
    further = Tab(stale.browser, SPANNING).send("resume").press(RIGHT).send("pause")
    assert (stale.send(command).snapshot, stale.waiting) == (further.snapshot, [30])
    assert "went on elsewhere" in stale.notices[0]


def test_go_home_in_a_stale_tab_leaves_the_further_copy_waiting():
    stale = paused()
    Tab(stale.browser, SPANNING).send("resume").press(RIGHT).send("pause")
    assert (stale.send("home").page.screen, stale.waiting, stale.scores()) == ("title", [30], [])


def test_a_run_played_to_its_end_in_two_tabs_at_once_has_one_entry_the_furthest():
    first = paused().send("resume")
    second = Tab(first.browser, SPANNING).send("resume").frame(50)
    first.press(ACTION)
    assert (second.press(LEFT).scores(), second.saved["logs"]["1"][0]["ticks"]) == ([20], 55)


@pytest.mark.parametrize("command", ["play_daily", "play_level", "race", "open"])
def test_starting_something_else_leaves_a_run_to_be_resumed(command):
    link = "#run=" + Tab(game=SPANNING).score(1).page.result["run"]
    values = {"play_daily": [DAY], "play_level": [1], "race": [link, 10], "open": [link]}[command]
    tab = paused(3)
    before, run_id = tab.snapshot, tab.page.id
    tab.send(command, *values).send("beat").press(RIGHT, ACTION)
    assert (tab.scores(), tab.waiting) == ([10], [30])
    assert tab.send("take_up", run_id).snapshot == before


def test_cancelling_the_check_of_a_run_and_starting_another_loses_nothing():
    tab = Tab().send("start").press(RIGHT).frame(600).send("pause")
    hasty = Tab(tab.browser, seed=1).frame(0, [["take_up", tab.page.id]])
    assert hasty.page.screen == "loading"
    hasty.send("home").send("start").press(ACTION)
    assert Tab(tab.browser).snapshot == tab.snapshot


def test_a_reload_brings_back_the_tabs_own_run_and_a_new_tab_the_last_played():
    browser = Browser()
    first, second = Tab(browser), Tab(browser)
    first.send("start").press(RIGHT).send("pause")
    second.send("start").press(RIGHT, RIGHT).send("pause")
    assert (first.reload().snapshot.score, Tab(browser).snapshot.score) == (10, 20)


def test_past_eight_waiting_runs_the_oldest_is_logged():
    tab = Tab()
    for steps in range(1, 10):
        tab.send("play_level", 1).press(*[RIGHT] * steps)
    assert (tab.send("pause").waiting, tab.scores()) == (list(range(90, 10, -10)), [10])


@pytest.mark.parametrize("leave", ["home", "again"])
def test_leaving_a_run_that_has_passed_a_level_logs_its_score(leave):
    short = paused(1).send(leave)
    assert (short.scores(), short.waiting) == ([], [])
    tab = paused(2).send(leave)
    assert (tab.scores(), tab.saved["logs"]["1"][0]["won"], tab.waiting) == ([20], False, [])
    assert tab.race_best().page.rival == 20


@pytest.mark.parametrize("leave", ["home", "again"])
def test_a_win_that_the_game_calls_safe_stands_when_the_player_leaves(leave):
    safe = replace(TOY, leave=lambda walk: replace(walk, outcome=WON if walk.score >= 30 else ""))
    assert paused(2, safe).send(leave).scores() == []
    tab = paused(3, safe).send(leave)
    assert (tab.saved["logs"]["1"][0]["won"], tab.saved["awards"]) == (True, {"1": 3})


def test_the_page_is_told_the_true_level_and_whether_there_is_progress_to_lose():
    assert [paused(steps).page.at_stake for steps in (0, 1)] == [False, True]
    assert Tab().send("start").frame(600).send("pause").page.at_stake
    page = paused(4).page
    assert (page.level, page.current_level) == (1, 3)


def test_a_reload_in_the_countdown_of_a_race_keeps_the_race():
    counted = replace(TOY, countdown=True)
    sender = Tab(game=counted).send("start").frame(100).press(RIGHT, ACTION)
    tab = Tab(game=counted, link="#run=" + sender.page.result["run"]).send("beat").frame(10)
    again = Tab(tab.browser, counted)
    assert (again.page.rival, again.page.seed) == (10, sender.page.seed)
    assert again.send("resume").page.screen == "countdown"


def test_a_run_that_cannot_be_read_waits_to_be_asked_for_and_is_then_logged():
    tab = paused()
    (key,) = (key for key in tab.browser.stored() if "unfinished" in key)
    kept = json.loads(tab.browser.stored()[key])
    tab.browser.store({key: json.dumps(kept | {"run": kept["run"][:-3]})})
    first, second = Tab(tab.browser, SPANNING), Tab(tab.browser, SPANNING)
    assert (first.page.screen, len(first.notices), second.notices) == ("title", 1, [])
    assert (second.send("take_up", kept["id"]).waiting, second.scores()) == ([], [20])


def test_a_copy_that_a_full_disk_refused_does_not_outlive_its_run():
    tab = paused()
    tab.browser.fill()
    tab.send("resume").press(*[RIGHT] * 9).send("pause")
    tab.browser.fill(False)
    Tab(tab.browser, SPANNING).send("resume").press(ACTION)
    assert (tab.send("resume").page.screen, tab.waiting, tab.scores()) == ("title", [], [20])
