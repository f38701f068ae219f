"""The Depths in the page, played with real keys, fingers and a gamepad."""

from functools import cache

from pipcade.build.audio import score_sheet
from pipcade.engine import Setup, to_plain
from pipcade.games.dungeon.depths import bot, gear, lines
from pipcade.games.dungeon.depths.sound import SOUNDS, TUNES
from pipcade.games.dungeon.lines import ALMOST, ANNOUNCEMENTS, REMARKS
from pipcade.headless.links import link_to
from pipcade.headless.players import FAIR, Reflexes
from pipcade.headless.stepper import Stepper
from tests.browser.devices import GAMEPAD, MODES, Fingers, Gamepad
from tests.browser.driver import PHONE
from tests.browser.listening import Studio

DEPTHS = MODES["dungeon:depths"]
TINY = (320, 480)


def bots_run(until=None, **character):
    player = Reflexes(bot.Bot(FAIR.delay, **character), bot.observe, FAIR, 1)
    return Stepper(DEPTHS.game, Setup(1, 1)).play(player, until=until)


@cache
def first_upgrade(gun):
    return bots_run(lambda run: run.state.kit.upgrades, gun=gun, greed="none")


def start(visitor):
    return visitor.open("dungeon", mode="depths", seed=1).start()


def test_fingers_pick_a_gun_open_a_door_and_take_its_prize(visit):
    tab, run = start(visit(size=PHONE, has_touch=True, is_mobile=True)), first_upgrade("heavy")
    tab.frames(2, 0)
    assert tab.page.locator("#cards b").all_inner_texts() == ["Needler", "Thumper", "Lance"]
    assert tab.play(run, hold=Fingers(tab).hold)["state"] == to_plain(run.state)


def test_so_does_a_gamepad(visit):
    tab, run = start(visit(size=TINY, init=GAMEPAD)), first_upgrade("charged")
    assert tab.play(run, hold=Gamepad(tab).hold)["state"] == to_plain(run.state)


def test_keys_reach_the_first_guardian_and_the_fight_survives_a_reload(visit):
    character = {"gun": "heavy", "greed": "none", "doors": "lesser"}
    hurt = bots_run(lambda run: run.state.room.stage and not run.held, **character)
    on = bots_run(lambda run: run.tick == hurt.tick + 200, **character)
    visitor = visit(size=TINY)
    tab = start(visitor)
    tab.play(hurt)
    tab.page.close(run_before_unload=True)
    tab = visitor.open("dungeon")
    assert (tab.screen, tab.snapshot()["state"]) == ("paused", to_plain(hurt.state))
    tab.click("Resume")
    assert tab.play(on)["state"] == to_plain(on.state)


def test_a_whole_winning_run_is_a_link_that_ends_in_the_same_state(visit, site):
    run = bots_run()
    tab = visit(size=TINY).goto(link_to(run, site), wait=False).ready()
    assert (tab.screen, tab.snapshot()["state"]) == ("won", to_plain(run.state))


def test_the_box_holds_all_that_can_be_said_at_once(visit):
    remarks = [line for _, _, texts in REMARKS + lines.TOPICS[-3:] for line in texts]
    brief = ("hurt", "hurry", "stage", "jack", "win")
    news = [
        line for topic, _, texts in ANNOUNCEMENTS + lines.TOPICS if topic in brief for line in texts
    ]
    shop = next(texts[0] for topic, _, texts in lines.TOPICS if topic == "shop")
    wares = [
        f"{name}, 38 relics. {detail}.\n{shop.format(action='Space or Enter')}"
        for name, detail, _ in map(lines.CARDS.get, gear.UPGRADES)
    ]
    tab = start(visit(size=(320, 568)))
    tab.frames(2)
    spare = tab.page.evaluate(
        """([news, almost, remarks, others]) => {
          const said = document.getElementById("said");
          const high = (text) => ((said.textContent = text), said.parentNode.offsetHeight);
          const tallest = (lines) => lines.toSorted((a, b) => high(b) - high(a))[0];
          const boxes = [[tallest(news), almost, tallest(remarks)].join("\\n"), ...others];
          return document.getElementById("talk").offsetHeight - high(tallest(boxes));
        }""",
        [[*lines.STARTS, *news], ALMOST, remarks, wares + [line[2] for line in lines.FINALE]],
    )
    assert spare >= 0


def test_every_new_sound_and_tune_is_heard_and_none_clips(browser):
    with Studio(browser, "dungeon") as studio:
        sheet = score_sheet(DEPTHS)
        studio.sounds, studio.tunes = sheet["sounds"], sheet["tunes"]
        recordings = [studio.sound(name) for name in SOUNDS]
        recordings += [studio.tune(name, 2, 3) for name in TUNES]
    assert all(0.04 < recording.peak < 0.9 for recording in recordings)
