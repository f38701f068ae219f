"""The end of a run: where it is shown, what it says and how it is counted up."""

from dataclasses import replace

import pytest

from pipcade.headless import loader, players
from pipcade.headless.stepper import Stepper
from pipcade.replay.daily import daily_setup
from pipcade.replay.link import encode
from tests.browser.devices import GAMES, open_for, short_win, trek_run
from tests.browser.driver import PHONE, SMALL_WINDOW


def end_probe(tab, points, won):
    """In the probe game Right scores 50, Space then wins, and three Lefts lose."""
    for key in ["ArrowRight"] * (points // 50) + (["Space"] if won else ["ArrowLeft"] * 3):
        tab.press(key)
    tab.settle()
    assert tab.screen == ("won" if won else "lost")


@pytest.mark.parametrize("game", GAMES)
def test_on_a_phone_the_board_stays_in_sight_and_the_buttons_are_under_the_thumb(visit, game):
    def box(selector):
        found = tab.page.locator(selector).bounding_box()
        return found["y"], found["y"] + found["height"]

    run = short_win(game)
    tab = open_for(visit(size=PHONE, has_touch=True, reduced_motion="reduce"), run)
    assert box("#title-screen .main")[0] > PHONE[1] * 2 / 3
    tab.start()
    top, bottom = box("#canvas")
    tab.play(run)
    early = box("#again")
    tab.settle()
    assert box("#canvas") == pytest.approx((top, bottom), abs=1)
    assert top < box("#verdict")[1] < top + (bottom - top) / 5
    assert box("#end-figures")[0] > bottom
    assert box("#again") == early and early[0] > PHONE[1] * 2 / 3


def test_the_score_counts_up_and_awards_land_one_by_one_while_the_text_is_true(visit):
    run = short_win("toro")
    tab = open_for(visit(size=SMALL_WINDOW), run).start()
    tab.play(run)
    counts, landed = [], []
    for _ in range(20):
        assert tab.text("#end-score") == f"{run.state.score:,}"
        assert tab.page.get_by_role("img", name=": earned").count() == 3
        counts.append(tab.text("#end-count").replace(",", ""))
        landed.append(tab.page.locator("#end-awards .award:not(.unearned)").count())
        tab.frames(1, 100)
    rising = [int(count) for count in counts if count]
    assert len(set(rising)) > 5 and rising == sorted(rising) and rising[-1] < run.state.score
    assert counts[-1] == ""
    assert list(dict.fromkeys(landed)) == [0, 1, 2, 3]


@pytest.mark.parametrize(("motion", "counting"), [("no-preference", True), ("reduce", False)])
def test_counting_never_delays_a_retry_and_reduced_motion_has_none(probe, motion, counting):
    tab = probe(reduced_motion=motion).start()
    end_probe(tab, 100, won=False)
    assert bool(tab.text("#end-count")) == counting
    tab.page.keyboard.press("Enter")
    assert tab.screen == "playing"


def test_a_race_is_won_on_score_and_that_is_said_first(probe):
    tab = probe().start()
    end_probe(tab, 100, won=True)
    racer = tab.visitor.goto(tab.snapshot()["link"]).start("Beat it")
    for points, won, heading in (
        (50, True, "You Lost the Race"),
        (150, False, "You Won the Race"),
        (100, False, "The Race Is a Tie"),
    ):
        end_probe(racer, points, won)
        assert racer.text("#end-screen").split("\n")[0] == heading
        assert racer.text("#end-context") == f"Your {points} against the ghost's 100"
        racer.frames(1, 2000)
        assert racer.page.text_content("#announcer").startswith(heading)
        racer.start("Play again")


def test_a_friends_link_tells_of_their_run_and_that_it_was_a_daily(visit):
    loaded = loader.load("rope-swing")
    game, day = loaded.game, 20261201
    stepper = Stepper(game, daily_setup(game, day))
    run = stepper.play(players.simulated(loaded.part("bot"), players.FAIR, 1))
    link = encode(replace(run.recording(), day=day))
    tab = visit(size=SMALL_WINDOW).open("rope-swing", f"#run={link}")
    score = run.state.score
    assert tab.text("#end-message").startswith(f"Your friend scored {score:,} and won in ")
    assert tab.text("#end-context").startswith("Daily challenge, 1 Dec")
    assert "You " not in tab.text("#stage")


def test_an_endless_run_ends_kindly_and_a_checkpoint_is_mentioned(visit, trek_site):
    visitor = visit(trek_site, size=SMALL_WINDOW)
    dash = visitor.open("trek", mode="dash", seed=1).start()
    dash.play(trek_run("dash", 300))
    assert dash.text("#end-heading") == "Your Best Yet!"
    assert dash.page.get_by_text("You Lose").is_visible()
    assert "checkpoint" not in dash.text("#stage")
    journey = visitor.open("trek", mode="long-way", seed=1).start()
    journey.play(trek_run("long-way", 300))
    assert journey.text("#end-checkpoint") == "Play again starts from your checkpoint."
