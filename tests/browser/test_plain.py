"""Plain games in the page: the examples, each kind of input, files, and a site of one's own."""

import pytest

from pipcade import api
from pipcade.build import atlas
from pipcade.build.game import build_game
from pipcade.build.identity import Identity
from pipcade.build.pages import assemble
from pipcade.engine import Setup
from pipcade.engine.states import state_hash
from pipcade.headless import loader, render
from pipcade.replay.run import Run
from tests.browser.devices import GAMEPAD, Fingers, Gamepad
from tests.browser.driver import PHONE, SMALL_WINDOW
from tests.browser.hosting import static_host
from tests.browser.test_painter import ROUNDING, board, difference
from tests.plain.games import EXAMPLES, PLAYERS, drawn, tone, write

EASEL = {
    "top": """
        SPRITES["flag"] = "rrrrY wwBB. G...."
        trail, clicks, xs = [], [], 0
    """,
    "update": """
        global xs
        if mouse.down and mouse.pos not in trail:
            trail.append(mouse.pos)
        if mouse.clicked:
            clicks.append(mouse.pos)
        if pressed.x:
            xs += 1
            play("low", pitch=12)
            music("high")
    """,
    "draw": """
        screen.fill("#123")
        for at in range(12):
            place = 30 + at % 4 * 40, 30 + at // 4 * 40
            Actor("flag", place, angle=at * 37, scale=at / 2 + 0.5, flip=at % 2).draw()
        screen.text("Big 42", 96, 160, "orange", 3)
        screen.circle(96, 200, 9, (10, 200, 90))
    """,
}
# What reaches the speakers: each recording that is started, and what becomes of it.
LISTENER = """{
  window.heard = [];
  const { start, stop } = AudioBufferSourceNode.prototype;
  Object.assign(AudioBufferSourceNode.prototype, {
    start(...values) {
      const peak = Math.max(...this.buffer.getChannelData(0));
      const seconds = +this.buffer.duration.toFixed(1);
      heard.push(this.told = [seconds, this.playbackRate.value, this.loop, peak > 0.5]);
      start.apply(this, values);
    },
    stop() { this.told.push("stopped"); stop.call(this); },
  });
  const { decodeAudioData } = BaseAudioContext.prototype;
  window.decoded = 0;
  BaseAudioContext.prototype.decodeAudioData = function (bytes) {
    return decodeAudioData.call(this, bytes).finally(() => decoded++);
  };
  window.AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this; }
  };
}"""


@pytest.fixture(scope="module")
def easel(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("games") / "easel", **EASEL)
    (folder / "low.wav").write_bytes(tone(0.2, 220))
    (folder / "high.wav").write_bytes(tone(0.5, 880))
    return loader.load(folder)


@pytest.fixture(scope="module")
def built(easel):
    games = [easel, *(loader.load(EXAMPLES / name) for name in PLAYERS)]
    return [build_game(game, quick=True) for game in games]


@pytest.fixture(scope="module")
def site(built):
    with static_host(assemble(built)) as url:
        yield url


def variables(tab):
    tab.frames(2)
    return tab.snapshot()["state"]["variables"]


def on_screen(tab, x, y):
    box = tab.page.locator("#canvas").bounding_box()
    return box["x"] + (x + 0.5) * box["width"] / 192, box["y"] + (y + 0.5) * box["height"] / 224


@pytest.mark.parametrize("name", PLAYERS)
def test_an_examples_link_replays_in_a_clean_browser_and_is_raced_as_a_ghost(name, visit, site):
    run = api.play(EXAMPLES / name, PLAYERS[name](), seed=3, ticks=400)
    tab = visit(size=SMALL_WINDOW, reduced_motion="reduce").goto(run.link(site))
    assert (tab.snapshot()["score"], tab.snapshot()["hash"]) == (run.score, run.hash)
    assert run.score
    tab.start("Beat it").ticks(110)
    loaded = loader.load(EXAMPLES / name)
    alone = Run(loaded.game, Setup(3))
    mouse = tab.snapshot()["state"]["variables"].get("bat")  # it is still over Beat it
    for _ in range(110):
        alone.advance(0, mouse and (mouse["x"], 0))
    # The ghost has rolled the same dice in the same VM. It shows, and has changed nothing.
    assert tab.snapshot()["hash"] == state_hash(alone.state)
    unraced = render.paint(loaded.game, atlas.sprites_of(loaded), drawn(alone))
    assert difference(board(tab, loaded.game.size), unraced) > 40


def test_the_mouse_the_keys_and_the_second_button_are_kept_through_a_reload(visit):
    tab = visit(size=SMALL_WINDOW, init=GAMEPAD).open("easel").start()
    mouse = tab.page.mouse
    mouse.move(*on_screen(tab, 20, 30))
    for step in (mouse.down, lambda: mouse.move(*on_screen(tab, 60, 90)), mouse.up):
        step()
        tab.frames(1)
    tab.press("ArrowRight", 5)
    tab.press("Space")
    tab.press("x")
    Gamepad(tab).press("back")
    seen = variables(tab)
    assert (seen["trail"][:2], seen["xs"]) == ([[20, 30], [60, 90]], 2)
    assert seen["clicks"] == [[20, 30], [67, 90]]
    before = tab.snapshot()["hash"]
    assert (tab.reload().screen, tab.snapshot()["hash"]) == ("paused", before)


def test_a_finger_drags_while_another_presses_the_second_button(visit):
    tab = visit(size=PHONE, has_touch=True).open("easel").start()
    fingers = Fingers(tab)
    fingers.down(1, on_screen(tab, 20, 30))
    tab.frames(1)
    fingers.down(2, fingers.centre("#pad [data-button=second]"))
    fingers.move(1, on_screen(tab, 100, 150))
    tab.page.wait_for_function(
        "() => (runFrames(1), pipcade.snapshot().state.variables.trail[1])", polling=20
    )
    seen = variables(tab)
    assert (seen["trail"], seen["clicks"], seen["xs"]) == ([[20, 30], [100, 150]], [[20, 30]], 1)


def test_turned_sprites_and_any_colour_are_painted_as_pillow_paints_them_and_files_play(
    visit, easel
):
    tab = visit(size=SMALL_WINDOW, init=LISTENER).open("easel").start()
    tab.frames(1)
    expected = render.paint(easel.game, atlas.sprites_of(easel), drawn(Run(easel.game, Setup())))
    assert difference(board(tab, easel.game.size), expected) <= ROUNDING
    tab.page.wait_for_function("() => decoded === 2 && audio.state === 'running'", polling=20)
    tab.page.evaluate("heard.length = 0")  # the click of Start
    tab.press("x")
    assert tab.page.evaluate("heard") == [[0.2, 2, False, True], [0.5, 1, True, True]]
    tab.press("Escape")
    assert tab.page.evaluate("heard")[1][-1] == "stopped"


def test_a_site_of_one_game_opens_on_it_with_what_the_address_asked_for(visit, built):
    run = api.play(EXAMPLES / "snake", PLAYERS["snake"](), ticks=200)
    with static_host(assemble(built[-1:], identity=Identity(only=True)), "/mine/") as url:
        tab = visit(url, size=SMALL_WINDOW).goto(f"{url}index.html#{run.link().split('#')[1]}")
        assert (tab.page.title(), tab.snapshot()["hash"]) == ("Snake", run.hash)
        assert not tab.page.locator("#bar a").count()
