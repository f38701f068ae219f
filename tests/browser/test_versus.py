import pytest

from pipcade.engine import ACTION, DOWN, LEFT, RIGHT, UP, Dice
from pipcade.engine.contract import SEEDS
from pipcade.engine.states import state_hash
from pipcade.headless import players
from pipcade.headless.stepper import Stepper
from tests.browser.devices import MODES, PAD
from tests.browser.driver import DESKTOP, KEYS, PHONE
from tests.browser.hosting import site_of, static_host
from tests.browser.partying import screen_at
from tests.party.guests import CLICKER

WASD = {LEFT: "KeyA", RIGHT: "KeyD", UP: "KeyW", DOWN: "KeyS", ACTION: "Space"}
ARROWS = KEYS | {ACTION: "Enter"}
FOUR_PADS = """
  window.pads = [0, 1, 2, 3].map((index) => ({
    index, connected: true, mapping: "standard", axes: [0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
  }));
  navigator.getGamepads = () => pads;
  Math.random = () => 0;
"""


class Keys:
    def __init__(self, screen, codes):
        self.screen, self.codes = screen, codes

    def hold(self, button, down):
        keyboard = self.screen.page.keyboard
        (keyboard.down if down else keyboard.up)(self.codes[button])

    def press(self, *buttons):
        for button in buttons:
            for down in (True, False):
                self.hold(button, down)
                self.screen.frames(2)


class Pad(Keys):
    def hold(self, button, down):
        change = f"pads[{self.codes}].buttons[{PAD[button]}].pressed = {str(down).lower()}"
        self.screen.page.evaluate(f"{change}; runFrames(1, 0)")


def begin(visit, site, pads, keys):
    visitor = visit(site, size=DESKTOP, init=FOUR_PADS)
    screen = screen_at(visitor, f"{site}versus.html").shows("#door")
    hands = (
        [Pad(screen, n) for n in range(4)] if pads else [Keys(screen, WASD), Keys(screen, ARROWS)]
    )
    for hand in hands:
        hand.press(ACTION, ACTION)  # the second half of an eager press must not start the cup
    screen.shows("#count", f"{len(hands)} players").click("Choose games")
    while (rows := screen.page.locator("#plan-rows li").count()) != len(keys):
        screen.click("Remove round 1" if rows > len(keys) else "Add a round")
    for number, key in enumerate(keys, 1):
        screen.page.get_by_label(f"Game of round {number}", exact=True).select_option(key)
    screen.click("Close")
    screen.click("Start")
    return screen, hands


def count_down(screen, boards):
    screen.shows("#brief").loaded(boards).click("Start now")
    screen.shows("#banner", "3").skip(3)


@pytest.mark.parametrize("pads", [False, True], ids=["keyboard", "gamepads"])
def test_every_mode_is_played_and_each_board_has_only_its_own_players_presses(visit, site, pads):
    screen, hands = begin(visit, site, pads, list(MODES))
    for number, loaded in enumerate(MODES.values()):
        count_down(screen, len(hands))
        screen.board = number % len(hands)
        start = screen.snapshot()
        stepper = Stepper(loaded.game, players.setup_for(loaded.game, seed_of(number)))
        stepper.play(players.idler, start["tick"])
        run = stepper.play(players.masher(loaded.game, 1), 70)
        ended = screen.play(run, hold=hands[screen.board].hold)
        screen.board = (screen.board + 1) % len(hands)
        idle = Stepper(loaded.game, run.setup).play(players.idler, run.tick)
        assert ended["hash"] == state_hash(run.state) != state_hash(idle.state)
        assert screen.snapshot()["hash"] == state_hash(idle.state)
        screen.click("Skip round")
    screen.shows("#champion", "Nobody scored")


def seed_of(number):
    """As `Math.random` is fixed."""
    seed = 0
    for serial in range(number + 1):
        seed = Dice(seed, serial).below(SEEDS)
    return seed


def test_a_cup_with_retries_a_pause_a_crash_and_the_bell(visit):
    with static_host(site_of(CLICKER)) as site:
        screen, (left, right) = begin(visit, site, False, ["clicker", "clicker"])
        screen.shows("#brief", "Press Space or Enter to score")
        assert screen.faults() == []
        count_down(screen, 2)
        left.press(ACTION, ACTION, RIGHT)
        screen.ticks(40)
        left.press(ACTION, ACTION, RIGHT)  # the first press asks for another try
        right.press(ACTION)
        screen.page.keyboard.press("Escape")
        screen.shows("#banner", "Paused").skip(500)
        screen.page.keyboard.press("Escape")
        screen.shows("#banner", "3").skip(3)
        right.press(ACTION, ACTION)
        screen.skip(90)
        screen.skip(1.2)
        screen.shows("#table-heading", "Results")
        assert sorted(screen.rows("#standings li")) == [
            ["1", "Arrows", "3", "+100"],
            ["2", "W", "A", "S", "D", "2", "+80"],
        ]
        screen.skip(1)
        left.press(ACTION)  # Next has the focus
        count_down(screen, 2)
        left.press(ACTION)
        right.press(LEFT)
        assert "gremlin" in screen.seats()[1].inner_text(".verdict")
        screen.click("End round")
        screen.frames(1, 0)
        screen.skip(1.2)
        screen.shows("#table-heading", "Results").click("Next")
        screen.shows("#champion", "W A S D")
        assert [row[-2] for row in screen.rows("#podium li")] == ["180", "100"]
        assert screen.faults() == [] and screen.saved() is None


def test_the_catalogue_offers_it_only_where_there_is_room_and_has_nothing_of_a_party(
    visit, site, site_files
):
    for size, offered in ((DESKTOP, True), (PHONE, False)):
        page = visit(size=size).goto(f"{site}index.html", wait=False).page
        assert page.get_by_role("link", name="Versus").is_visible() == offered
    assert not [path for path, body in site_files.items() if b"new WebSocket" in body]
