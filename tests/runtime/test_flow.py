import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipcade.engine import ACTION, DOWN, LEFT, RIGHT
from pipcade.replay.link import decode, encode
from pipcade.runtime.controls import Controls
from tests.runtime.toy import TOY, Browser, Tab

CEREMONIOUS = replace(TOY, countdown=True, intro=lambda tick, _pen, _fx: tick < 50)


def link_to(tab):
    return "#run=" + tab.page.result["run"]


def test_the_screens_in_order():
    tab = Tab(game=CEREMONIOUS)
    commands = ["instructions", "start", "home", "start"]
    seen = [tab.send(command).page.screen for command in commands]
    assert seen == ["instructions", "instructions", "title", "intro"]
    assert tab.frame(50).page.screen == "countdown"
    assert tab.press(RIGHT).frame(94).page.screen == "countdown"
    assert (tab.frame(1).page.screen, tab.snapshot.tick) == ("playing", 0)
    assert (tab.send("pause").frame(60).page.screen, tab.snapshot.tick) == ("paused", 0)
    assert (tab.send("resume").press(LEFT).page.screen, tab.snapshot.score) == ("lost", 0)
    assert tab.send("again").page.screen == "countdown"


def test_the_intro_is_skipped_by_a_press_that_the_game_never_sees():
    tab = Tab(game=replace(CEREMONIOUS, countdown=False)).send("start").press(ACTION)
    assert tab.frame(5).page.screen == "playing"


def test_presses_between_two_ticks_all_arrive_in_order():
    controls = Controls(TOY)
    for button in (RIGHT, LEFT, LEFT):
        controls.press(button)
        controls.release(button)
    assert [controls.next_tick()[0] for _ in range(6)] == [RIGHT, LEFT, 0, LEFT, 0, 0]


def test_a_tap_game_gets_a_cursor_for_keys():
    tab = Tab(game=replace(TOY, buttons=(), tap_grid=16)).send("start")
    tab.press(RIGHT, RIGHT, DOWN, LEFT, ACTION).frame(1, [["tap", 5, 900]])
    assert tab.snapshot.state["taps"] == [[40, 56], [5, 63]]


def test_the_end_screen_stays_shut_for_400_ms_and_while_the_button_is_mashed():
    tab = Tab().score(1)
    assert tab.frame(22).page.shut
    for button in (ACTION, RIGHT, RIGHT, RIGHT, ACTION):
        assert tab.press(button).frame(10).page.shut
    assert not tab.frame(10).page.shut


def test_a_win_opens_the_next_level_and_awards_add_up():
    tab = Tab().score(3).score(1).score(5, LEFT)
    assert (tab.saved["reached"], tab.saved["awards"], tab.page.next) == (2, {"1": 3}, 0)
    assert tab.score(0).page.next == 2
    assert Tab(tab.browser).page.level == 2
    assert Tab(level=3).score(1).page.next == 0


def test_a_run_that_spans_levels_opens_them_as_it_goes():
    spanning = replace(TOY, level_of=lambda walk: 1 + walk.score // 20)
    tab = Tab(game=spanning).send("start").press(RIGHT, RIGHT)
    assert (tab.snapshot.level, tab.saved["reached"]) == (2, 2)
    assert Tab(tab.browser, spanning).send("home").page.level == 1


def test_other_options_are_logged_apart_and_a_slow_speed_is_marked():
    tab = Tab().send("choose", "toy.hard", True).send("start").send("choose", "speed", 60)
    tab.press(RIGHT).send("choose", "speed", 100).press(ACTION)
    assert (tab.scores("1"), tab.scores("1+1")) == ([], [10])
    assert tab.saved["logs"]["1+1"][0]["speed"] == decode(link_to(tab)).speed == 60


def test_a_seed_in_the_address_holds_for_every_run():
    pinned, free = Tab(seed=7), Tab()
    assert [pinned.score(0).page.seed for _ in range(2)] == [7, 7]
    assert free.score(0).page.seed != free.score(0).page.seed


def test_a_run_comes_back_paused_where_it_was():
    tab = Tab(seed=7).send("start").press(RIGHT, RIGHT).frame(200).send("pause")
    again = Tab(tab.browser, seed=7)
    assert (again.page.screen, again.snapshot) == ("paused", tab.snapshot)
    for elsewhere in (Tab(tab.browser, seed=8), Tab(tab.browser, date="2031-03-09")):
        assert (elsewhere.page.screen, "replaces it" in elsewhere.notices[0]) == ("title", True)
    again.send("resume").press(RIGHT, ACTION)
    assert (again.scores(), again.saved["counts"]) == ([30], {"steps": 3})
    assert Tab(link=link_to(again)).snapshot.hash == again.snapshot.hash
    assert Tab(tab.browser).page.screen == "title"


def test_a_kept_run_outlives_a_bad_link_a_good_one_and_a_cancelled_load():
    link = link_to(Tab().score(1))
    tab = Tab().send("start").frame(200).send("pause")
    assert Tab(tab.browser, link=link[:-4]).snapshot == tab.snapshot
    assert Tab(tab.browser, link=link).send("home").snapshot == tab.snapshot
    Tab(tab.browser).send("open", link).frame(0, [["home"], ["home"]])
    assert Tab(tab.browser).snapshot == tab.snapshot


def test_a_paused_tab_keeps_its_run_after_another_has_dropped_it():
    tab = Tab().send("start").frame(20).send("pause")
    Tab(tab.browser).send("home")
    assert Tab(tab.send("pause").browser).snapshot == tab.snapshot


def test_a_paused_tab_never_overwrites_a_run_that_another_took_further():
    stale = Tab().send("start").frame(20).send("pause")
    further = Tab(stale.browser).send("resume").frame(50).send("pause")
    assert Tab(stale.send("pause").send("home").browser).snapshot == further.snapshot


def test_a_link_warns_that_racing_it_replaces_an_unfinished_run():
    link = link_to(Tab().score(1))
    assert Tab(link=link).notices == []
    tab = Tab().send("start").frame(20).send("pause")
    assert "replaces it" in Tab(tab.browser, link=link).notices[0]


@pytest.mark.parametrize("leave", ["home", "again"])
def test_leaving_a_run_that_has_passed_a_level_logs_its_score(leave):
    spanning = replace(TOY, level_of=lambda walk: 1 + walk.score // 20)
    assert Tab(game=spanning).send("start").press(RIGHT).send(leave).scores() == []
    tab = Tab(game=spanning).send("start").press(RIGHT, RIGHT).send("pause").send(leave)
    assert (tab.scores(), tab.saved["logs"]["1"][0]["won"]) == ([20], False)
    assert tab.send("race_best", "1").page.rival == 20


def test_a_run_given_up_in_two_tabs_is_logged_once():
    spanning = replace(TOY, level_of=lambda walk: 1 + walk.score // 20)
    first = Tab(game=spanning).send("start").press(RIGHT, RIGHT).send("pause")
    second = Tab(first.browser, spanning)
    first.send("home").browser.time = "2031-03-09T12:05:00"
    assert second.send("home").scores() == [20]


def test_a_score_that_a_save_cannot_hold_is_an_error_and_is_not_stored():
    tab = Tab(game=replace(TOY, step=lambda walk, _pad: replace(walk, score=0.5, outcome="won")))
    with pytest.raises(ValueError, match="whole number"):
        tab.send("start").frame()
    assert Tab(tab.browser).notices == []


def test_a_tab_that_dies_without_warning_loses_two_seconds_at_most():
    tab = Tab().send("start").frame(359)
    assert Tab(tab.browser).snapshot.tick == 240


@pytest.mark.parametrize("kept", ['{"run": 5}', '{"run": "1.toy.3"}', '{"began": 1}'])
def test_a_damaged_kept_run_is_reported_and_dropped(kept):
    browser = Browser()
    browser.stored["pipcade.run.toy"] = kept
    tab = Tab(browser)
    assert (tab.page.screen, len(tab.notices), browser.stored) == ("title", 1, {})


def test_a_link_shows_its_result_and_watching_saves_nothing():
    sender = Tab().score(3)
    tab = Tab(link=link_to(sender))
    assert (tab.page.watching, tab.snapshot) == (True, sender.snapshot)
    assert tab.send("watch").press(LEFT).page.screen == "playing"
    assert tab.frame(50).snapshot == sender.snapshot
    assert tab.send("watch").frame(2).send("stop").snapshot == sender.snapshot
    assert tab.send("rename", "x").send("home").page.screen == "title"
    assert json.loads(tab.browser.stored["pipcade.save"])["games"] == {}


def test_beat_it_races_the_senders_ghost_on_the_senders_setup_even_after_a_reload():
    sender = Tab(level=3).send("choose", "toy.hard", True).score(3)
    tab = Tab(link=link_to(sender)).send("beat").frame(4)
    assert (tab.page.seed, tab.page.level, tab.page.rival) == (sender.page.seed, 3, 30)
    assert tab.last["ghost"] == [["rect", 20, 0, 4, 4, "gold", 100]]
    again = Tab(tab.send("pause").browser)
    assert (again.last["ghost"], again.page.rival) == (tab.last["ghost"], 30)
    assert again.send("resume").press(RIGHT, ACTION).scores("3+1") == [10]


def test_racing_your_own_best():
    tab = Tab().score(4)
    seed = tab.page.seed
    tab.score(1).send("race_best", "1")
    assert (tab.page.screen, tab.page.seed, tab.page.rival) == ("playing", seed, 40)


@pytest.mark.parametrize(
    ("change", "cause"), [({"game": "pong"}, "unknown game"), ({"ticks": 900}, "altered")]
)
def test_a_bad_link_leaves_the_run_in_play_and_the_save_alone(change, cause):
    link = "#run=" + encode(replace(decode(link_to(Tab().score(3))), **change))
    tab = Tab().send("start").press(RIGHT).send("pause")
    before = (tab.snapshot, dict(tab.browser.stored))
    assert cause in tab.send("open", link).refusals[0]
    assert (tab.snapshot, tab.browser.stored) == before


def test_a_long_link_is_checked_a_little_at_a_time():
    link = link_to(Tab().send("start").frame(600).press(ACTION))
    tab = Tab().frame(0, [["open", link]])
    progress = [tab.frame(0).last["progress"] for _ in range(5)]
    assert tab.page.screen == "loading"
    assert progress == sorted(set(progress))


def test_the_demo_plays_behind_the_title_silently_and_saves_nothing():
    tab = Tab(demos=[link_to(Tab().score(3))]).frame(5)
    assert tab.last["marks"][1][1] == 30
    assert tab.frame(95).last["marks"][1][1] < 30
    assert "page" not in tab.last  # which would move the focus
    assert not any(effect[0] == "sound" for effect in tab.effects)
    assert (tab.page.screen, tab.snapshot.tick, tab.browser.stored) == ("title", 0, {})


def test_a_daily_run_counts_for_the_day_it_began():
    browser = Browser()
    browser.time = "2031-03-09T23:59:59"
    tab = (
        Tab(browser, date="2031-03-09").send("choose", "toy.hard", True).send("start").press(RIGHT)
    )
    browser.time = "2031-03-10T00:00:05"
    tab = Tab(tab.send("pause").browser, date="2031-03-09").send("resume").press(ACTION)
    assert tab.saved["daily"] == {
        "2031-03-09": {"score": 10, "speed": 100, "won": True, "on_time": True}
    }
    assert tab.page.seed == Tab(date="2031-03-09").send("start").page.seed


def test_a_daily_win_opens_the_next_level_only_if_its_own_was_open():
    wins = [Tab(date=f"2031-03-0{day}").score(1) for day in range(1, 10)]
    assert {(tab.snapshot.level, tab.saved["reached"]) for tab in wins} == {(1, 2), (2, 1), (3, 1)}


def test_a_days_best_score_keeps_its_speed():
    tab = Tab(date="2031-03-09").send("choose", "speed", 50).score(3)
    day = tab.send("choose", "speed", 100).score(2).saved["daily"]["2031-03-09"]
    assert (day["score"], day["speed"]) == (30, 50)


def test_a_past_day_can_be_played_but_not_a_future_one():
    tab = Tab().send("play_daily", "2031-03-10")
    assert (tab.page.screen, len(tab.notices)) == ("title", 1)
    tab.send("play_daily", "2031-03-01").press(ACTION)
    assert tab.saved["daily"]["2031-03-01"]["on_time"] is False


def test_a_link_counts_as_a_daily_challenge_only_if_it_is_one():
    daily = link_to(Tab(date="2031-03-09").score(1))
    forged = "#run=" + encode(replace(decode(link_to(Tab().score(1))), day=20310309))
    assert [Tab(link=link).send("beat").page.date for link in (daily, forged)] == ["2031-03-09", ""]


LINK = link_to(Tab(game=CEREMONIOUS).send("start").frame(160).press(RIGHT, ACTION))
bare = "start again home pause resume instructions watch stop beat clear refresh"
commands = st.sampled_from(
    [
        *([name] for name in bare.split()),
        *([how, button] for how in ("press", "release") for button in (LEFT, RIGHT, ACTION)),
        ["open", LINK],
        ["open", LINK[:-3]],
        ["race_best", "1"],
        ["play_level", 2],
        ["play_daily", "2031-03-09"],
        ["rename", "Ann"],
        ["tap", 1, 1],
        ["calm", True],
    ]
)


@settings(max_examples=150)
@given(st.lists(st.tuples(commands, st.sampled_from([0, 1, 100])), max_size=25))
def test_no_order_of_commands_leaves_the_player_stuck(steps):
    tab = Tab(game=CEREMONIOUS, demos=[LINK])
    for command, ticks in steps:
        tab.frame(ticks, [command])
    tab.send("home").send("start").frame(160).press(RIGHT, ACTION)
    assert (tab.page.screen, tab.snapshot.score) == ("won", 10)
