from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipcade.engine import ACTION, DOWN, LEFT, RIGHT, Button
from pipcade.replay.link import decode, encode
from pipcade.runtime.controls import Controls
from tests.runtime.storage import Browser
from tests.runtime.toy import TOY, Tab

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


def test_the_title_follows_progress_that_is_made_elsewhere_or_cleared():
    tab = Tab()
    Tab(tab.browser).score(1)
    assert tab.send("refresh").page.level == 2
    tab.device.clear()
    assert tab.send("refresh").page.level == 1


def test_a_run_that_spans_levels_opens_them_as_it_goes():
    spanning = replace(TOY, level_of=lambda walk: 1 + walk.score // 20)
    tab = Tab(game=spanning).send("start").press(RIGHT, RIGHT)
    assert (tab.snapshot.level, tab.saved["reached"]) == (2, 2)
    assert Tab(tab.browser, spanning).send("home").page.level == 1


def test_other_options_are_logged_apart_and_a_slow_speed_is_marked():
    tab = Tab().choose("toy.hard", True).send("start").choose("speed", 60)
    tab.press(RIGHT).choose("speed", 100).press(ACTION)
    assert (tab.scores("1"), tab.scores("1+1")) == ([], [10])
    assert tab.saved["logs"]["1+1"][0]["speed"] == decode(link_to(tab)).speed == 60


def test_a_seed_in_the_address_holds_for_every_run():
    pinned, free = Tab(seed=7), Tab()
    assert [pinned.score(0).page.seed for _ in range(2)] == [7, 7]
    assert free.score(0).page.seed != free.score(0).page.seed


def test_a_score_that_a_save_cannot_hold_is_an_error_and_is_not_stored():
    tab = Tab(game=replace(TOY, step=lambda walk, _pad: replace(walk, score=0.5, outcome="won")))
    with pytest.raises(ValueError, match="whole number"):
        tab.send("start").frame()
    assert Tab(tab.browser).notices == []


def test_a_link_shows_its_result_and_watching_saves_nothing():
    sender = Tab().score(3)
    tab = Tab(link=link_to(sender))
    assert (tab.page.watching, tab.snapshot) == (True, sender.snapshot)
    assert tab.send("watch").press(LEFT).page.screen == "playing"
    assert tab.frame(50).snapshot == sender.snapshot
    assert tab.send("watch").frame(2).send("stop").snapshot == sender.snapshot
    assert (tab.send("home").page.screen, tab.browser.stored()) == ("title", {})


def test_beat_it_races_the_senders_ghost_on_the_senders_setup_even_after_a_reload():
    sender = Tab(level=3).choose("toy.hard", True).score(3)
    tab = Tab(link=link_to(sender)).send("beat").frame(4)
    assert (tab.page.seed, tab.page.level, tab.page.rival) == (sender.page.seed, 3, 30)
    assert tab.last["ghost"] == [["rect", 20, 0, 4, 4, "gold", 100]]
    again = Tab(tab.send("pause").browser)
    assert (again.last["ghost"], again.page.rival) == (tab.last["ghost"], 30)
    assert again.send("resume").press(RIGHT, ACTION).scores("3+1") == [10]


@pytest.mark.parametrize(("steps", "sound"), [(2, "lose"), (3, "win"), (4, "win")])
def test_finishing_a_race_behind_the_ghost_sounds_like_a_loss(steps, sound):
    tab = Tab(link=link_to(Tab().score(3))).send("beat").press(*[RIGHT] * steps, ACTION)
    assert [effect[1] for effect in tab.effects if effect[0] == "sound"][-1] == sound


def test_racing_your_own_best():
    tab = Tab().score(4)
    seed = tab.page.seed
    tab.score(1).race_best()
    assert (tab.page.screen, tab.page.seed, tab.page.rival) == ("playing", seed, 40)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "pong"}, "unknown game"),
        ({"game": "toy:far"}, 'unknown mode: toy here has no "far"'),
        ({"ticks": 900}, "altered"),
        ({"day": 20310231}, "altered"),
        ({"taps": 1}, "altered"),
        ({"checkpoint": 1}, "altered"),
    ],
)
def test_a_bad_link_leaves_the_run_in_play_and_the_save_alone(change, cause):
    link = "#run=" + encode(replace(decode(link_to(Tab().score(3))), **change))
    tab = Tab().send("start").press(RIGHT).send("pause")
    before = (tab.snapshot, tab.browser.stored())
    assert cause in tab.send("open", link).refusals[0]
    assert (tab.reload().snapshot, tab.browser.stored()) == before


def test_a_link_with_a_button_or_a_tap_that_the_game_lacks_is_refused():
    roomy = replace(TOY, buttons=(*TOY.buttons, Button(DOWN, "Dig")), tap_grid=8, size=(99, 99))
    dug = link_to(Tab(game=roomy).send("start").press(DOWN, ACTION))
    tapped = link_to(Tab(game=roomy).send("start").frame(1, [["tap", 80, 5]]).press(ACTION))
    assert Tab(game=roomy, link=dug).refusals == Tab(game=roomy, link=tapped).refusals == []
    for link in (dug, tapped):
        assert "altered" in Tab(game=replace(TOY, tap_grid=8), link=link).refusals[0]


@pytest.mark.parametrize("key", ["other", "other:far"])
def test_a_link_to_another_game_or_mode_here_leads_to_it(key):
    line = encode(replace(decode(link_to(Tab().score(3))), game=key))
    assert Tab(link=f"x%23run%3D{line}").updates[0]["elsewhere"] == [key, line]


def test_a_friends_link_says_that_it_was_a_daily():
    assert Tab(link=link_to(Tab(date="2031-03-09").score(1))).page.date == "2031-03-09"


def test_each_rules_version_has_a_log_and_a_best_replay_of_its_own():
    browser = Tab().score(5).browser
    tab = Tab(browser, replace(TOY, rules_version=2), level=1).score(2)
    assert (tab.scores("1"), tab.scores("1@2")) == ([50], [20])
    assert tab.race_best("1@2").page.rival == 20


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
    assert (tab.page.screen, tab.snapshot.tick, tab.browser.stored()) == ("title", 0, {})


def test_a_daily_run_counts_for_the_day_it_began():
    browser = Browser()
    browser.set({"time": "2031-03-09T23:59:59"})
    tab = Tab(browser, date="2031-03-09").choose("toy.hard", True).send("start").press(RIGHT)
    browser.set({"time": "2031-03-10T00:00:05"})
    tab = Tab(tab.send("pause").browser, date="2031-03-09").send("resume").press(ACTION)
    assert tab.saved["daily"] == {
        "2031-03-09": {"score": 10, "speed": 100, "won": True, "on_time": True}
    }
    assert tab.page.seed == Tab(date="2031-03-09").send("start").page.seed


def test_a_daily_win_opens_the_next_level_only_if_its_own_was_open():
    wins = [Tab(date=f"2031-03-0{day}").score(1) for day in range(1, 10)]
    assert {(tab.snapshot.level, tab.saved["reached"]) for tab in wins} == {(1, 2), (2, 1), (3, 1)}


def test_a_days_best_score_keeps_its_speed():
    tab = Tab(date="2031-03-09").choose("speed", 50).score(3)
    day = tab.choose("speed", 100).score(2).saved["daily"]["2031-03-09"]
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
bare = "start again home pause resume instructions watch stop beat refresh"
commands = st.sampled_from(
    [
        *([name] for name in bare.split()),
        *([how, button] for how in ("press", "release") for button in (LEFT, RIGHT, ACTION)),
        ["open", LINK],
        ["open", LINK[:-3]],
        ["race", LINK, 10],
        ["play_level", 2],
        ["play_daily", "2031-03-09"],
        ["take_up", "no such run"],
        ["tap", 1, 1],
        ["settings", True, 100],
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
