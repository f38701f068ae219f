"""Dungeon of Doom in the page, played with real keys and fingers."""

from itertools import count

import pytest

from pipcade.engine import to_plain
from pipcade.games.dungeon import bot
from pipcade.games.dungeon.builder import GUARDED_DOOR, RANDOM_COUNT, build_room
from pipcade.games.dungeon.game import GAME
from pipcade.games.dungeon.levels import DROP_EVERY, DROP_TICKS
from pipcade.games.dungeon.lines import ALMOST, ANNOUNCEMENTS, INTRO, REMARKS
from pipcade.games.dungeon.sound import SOUNDS
from pipcade.games.dungeon.state import LOOSE, centre_of
from pipcade.headless.players import FAIR, Reflexes, setup_for
from pipcade.headless.stepper import Stepper
from tests.browser.devices import Fingers
from tests.browser.driver import DESKTOP, PHONE
from tests.browser.listening import EAR, Studio, hears


def bots_run(seed=1, level=1, until=None):
    """It leaves the relics, which halves the number of keys to press."""
    player = Reflexes(bot.Bot(FAIR.delay, greed="none"), bot.observe, FAIR, seed)
    return Stepper(GAME, setup_for(GAME, seed, level)).play(player, until=until)


def first_door(seed=1):
    return bots_run(seed, until=lambda run: run.state.room.won)


def seed_with(level, wanted, options=(GUARDED_DOOR,)):
    return next(seed for seed in count(1) if wanted(build_room(seed, level, options)))


def loose_overhead(room):
    return any(block.kind == LOOSE and block.column == 4 for block in room.blocks)


def get_squashed(visitor):
    tab = visitor.open("dungeon", seed=seed_with(4, loose_overhead), level=4).start()
    tab.press("Enter")
    tab.until("lost")
    return tab


def state(tab):
    return tab.snapshot()["state"]


def wins(tab):
    return tab.text("#corner").split()


def test_the_intro_types_its_story_and_enter_skips_it_for_good(visit):
    tab = visit(init=EAR).open("dungeon", seed=seed_with(4, loose_overhead), level=4)
    tab.click("Start")
    tab.ticks(130)
    typed = tab.text("#said")
    assert tab.screen == "intro"
    assert 5 < len(typed) < 30
    assert INTRO[0][1].startswith(typed)
    assert hears(tab, SOUNDS["door"]) and not hears(tab, SOUNDS["jam"])

    tab.press("Enter")
    assert (tab.screen, state(tab)["room"]["shots"]) == ("playing", 0)
    tab.press("Enter")
    tab.until("lost")
    tab.settle()
    tab.click("Play again")
    assert tab.screen == "playing"


def test_letters_and_arrows_walk_and_enter_and_space_fire(visit):
    tab = visit().open("dungeon", seed=seed_with(1, lambda room: room.door != 4)).start()
    for key, column in (("a", 3), ("ArrowLeft", 2), ("d", 3), ("ArrowRight", 4), ("w", 4)):
        tab.press(key, 5)
        tab.ticks(12)
        assert state(tab)["hero"]["x"] == centre_of(column)
    tab.press("Enter", 20)
    tab.press("Space", 40)
    assert state(tab)["room"]["shots"] == 5
    tab.ticks(120)
    assert any(tab.text("#said").split("\n")[-1] in lines for _, _, lines in REMARKS)


@pytest.mark.parametrize("size", [(320, 568), PHONE, (568, 320), DESKTOP])
def test_the_box_holds_all_that_can_be_said_at_once(visit, size):
    news = {topic: lines for topic, _, lines in ANNOUNCEMENTS}
    remarks = [line for _, _, lines in REMARKS for line in lines]
    boxes = [f"{line}\n{ALMOST}" for topic in ("start", "deep", "hurry") for line in news[topic]]
    boxes += [line for lines in news.values() for line in lines]
    tab = visit(size=size).open("dungeon", seed=1).start()
    tab.frames(2)
    spare = tab.page.evaluate(
        """(parts) => {
          const said = document.getElementById("said");
          const high = (text) => ((said.textContent = text), said.parentNode.offsetHeight);
          const tallest = parts.map((lines) => lines.toSorted((a, b) => high(b) - high(a))[0]);
          return document.getElementById("talk").offsetHeight - high(tallest.join("\\n"));
        }""",
        [boxes, remarks],
    )
    assert spare >= 0


def test_a_win_is_announced_cheered_and_counted_in_the_lower_left_and_w_leaves(visit):
    tab = visit(init=EAR).open("dungeon", seed=1).start()
    tab.frames(1, 0)
    assert (tab.text("#said")[:7], wins(tab)) == ("Room 1.", ["Wins", "0"])
    tab.play(first_door())
    assert (tab.text("#said")[:7], wins(tab)) == ("You win", ["Wins", "1"])
    assert hears(tab, SOUNDS["pew"]) and hears(tab, SOUNDS["hooray"])
    assert tab.page.evaluate("heard.notes.size")

    names = ("#stage", "#canvas", "#said", "#corner dd")
    stage, board, box, corner = (tab.page.locator(name).bounding_box() for name in names)
    assert box["y"] >= board["y"] + board["height"]
    assert corner["x"] + corner["width"] < stage["x"] + stage["width"] / 3
    assert corner["y"] > stage["y"] + stage["height"] * 0.8

    tab.press("w")
    tab.ticks(60)
    assert (tab.snapshot()["level"], tab.text("#said")[:7]) == (2, "Room 2.")


def test_a_loss_is_announced_with_its_cause_and_a_squish(visit):
    tab = get_squashed(visit(init=EAR))
    assert hears(tab, SOUNDS["lose"])
    tab.settle()
    assert tab.text("#end-heading") == "You Lose"
    assert tab.text("#end-context") == "Temple, from Room 4: The Loose Ends"
    assert tab.text("#end-message") == "Flattened by a loose block in room 4."
    assert tab.text("#said").startswith("You lose")


def test_wins_and_best_score_outlast_a_reload_and_a_reset_but_not_clearing(visit):
    tab = visit().open("dungeon", seed=1, level=10).start()
    score = tab.play(bots_run(1, 10, lambda run: run.state.room.won))["score"]
    tab.ticks(DROP_EVERY + DROP_TICKS - tab.snapshot()["tick"])
    tab.settle()

    def kept():
        return wins(tab)[1], f"{score:,}" in tab.text("#best")

    tab.reload().start().press("Enter", 20)
    assert kept() == ("1", True)
    tab.click("Reset")
    tab.frames(1, 0)
    assert (tab.screen, tab.snapshot()["tick"], state(tab)["room"]["shots"]) == ("playing", 0, 0)
    assert kept() == ("1", True)

    for answer, left in (("Keep them", ("1", True)), ("Yes, clear them", ("0", False))):
        for button in ("Settings", "Clear scores", answer, "Close"):
            tab.click(button)
        tab.click("Reset")
        tab.frames(2)
        assert kept() == left


def test_a_phone_skips_the_intro_with_a_tap_and_plays_on_the_pad(visit):
    tab = visit(size=PHONE, has_touch=True, is_mobile=True).open("dungeon", seed=1, level=3)
    tab.button("Start").tap()
    tab.ticks(20)
    fingers = Fingers(tab)
    fingers.down(0, "#canvas")
    fingers.up(0)
    tab.frames(1, 0)
    assert tab.screen == "playing"
    assert all(tab.button(name).is_visible() for name in ("Left", "Right", "Fire", "Exit"))

    run = bots_run(1, 3, lambda run: run.state.choice)
    assert tab.play(run, hold=fingers.hold)["state"] == to_plain(run.state)
    tab.frames(2)
    tab.page.locator("#cards > *").last.tap()
    tab.frames(12)
    assert state(tab)["upgrades"] == [run.state.choice.cards[-1]]


def test_the_settings_change_the_blocks_and_a_clear_path_is_a_lucky_win(visit):
    options = (RANDOM_COUNT,)
    seed = seed_with(1, lambda room: not room.blocks_in_path() and len(room.blocks) != 11, options)
    tab = visit().open("dungeon", seed=seed)
    tab.click("Settings")
    random_count, guarded = (tab.page.get_by_label(option.label) for option in GAME.options)
    assert (random_count.is_checked(), guarded.is_checked()) == (False, True)
    random_count.check()
    guarded.uncheck()
    tab.click("Close")
    tab.start().frames(2)
    assert len(state(tab)["room"]["blocks"]) != 11
    assert "lucky win" in tab.text("#said")


def test_the_bot_plays_all_twelve_rooms_to_daylight(visit):
    run = bots_run()
    tab = visit(size=(320, 480)).open("dungeon", seed=1).start()
    assert tab.play(run)["state"] == to_plain(run.state)
    tab.settle()
    assert (tab.text("#end-heading"), wins(tab)) == ("You Win", ["Wins", "12"])
    assert tab.text("#end-message") == "You walked out into daylight."


def test_the_pew_falls_and_the_cheer_has_two_syllables_with_the_stress_on_the_second(browser):
    with Studio(browser, "dungeon") as studio:
        pew, cheer = studio.sound("pew"), studio.sound("hooray")
    assert pew.pitch(0, 0.03) > 2 * pew.pitch(0.1, 0.15)
    assert cheer.pitch(0.45, 0.7) > 1.3 * cheer.pitch(0.12, 0.22)
    assert cheer.loudness(0.35, 0.7) > cheer.loudness(0.05, 0.25) > -35
