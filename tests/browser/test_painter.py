"""The page's painter against Pillow's, which shares none of its code."""

import base64
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageChops

from pipcade.build import atlas
from pipcade.engine import Pad, Pen, Setup
from pipcade.engine.frame import frame_of
from pipcade.headless import loader, render
from tests.browser.driver import DESKTOP, PHONE, SMALL_WINDOW
from tests.browser.hosting import site_of, static_host

EASEL = Path(__file__).parent / "easel"
ROUNDING = 6  # of 255, by which two ways of blending may differ after a few layers


def board(tab, size):
    url = tab.page.evaluate("document.getElementById('canvas').toDataURL()")
    image = Image.open(BytesIO(base64.b64decode(url.split(",")[1])))
    return image.convert("RGB").resize(size, Image.Resampling.NEAREST)


def difference(one, other):
    return max(most for _, most in ImageChops.difference(one, other).getextrema())


def test_every_kind_of_mark_is_painted_as_pillow_paints_it(visit):
    loaded = loader.load(EASEL)
    game, sprites = loaded.game, atlas.sprites_of(loaded)
    wrong, pictures = {}, set()
    with static_host(site_of(EASEL)) as site:
        visitor = visit(site, size=SMALL_WINDOW, reduced_motion="reduce")
        for level, mark in enumerate(game.levels, 1):
            tab = visitor.open("easel", level=level).start()
            state = game.start(Setup(1, level))
            for _ in range(16 if level == 1 else 2):
                tab.frames(1)
                state, pen = game.step(state, Pad()), Pen()
                game.draw(state, pen)
                expected = render.paint(game, sprites, frame_of(pen))
                pictures.add(expected.tobytes())
                if (off := difference(board(tab, game.size), expected)) > ROUNDING:
                    wrong[mark, state.tick] = off
            tab.page.close()
    assert wrong == {}
    assert len(pictures) > len(game.levels)


def test_a_dense_or_slow_device_leaves_enlarging_to_the_browser_with_the_same_picture(
    probe,
):
    width = "document.getElementById('canvas').width"
    assert probe(level=2, size=PHONE, device_scale_factor=3).start().page.evaluate(width) == 200
    tab = probe(level=2, size=DESKTOP).start()
    tab.frames(60)
    before = board(tab, (200, 200))
    assert tab.page.evaluate(width) >= 600
    tab.page.evaluate("{ let now = 0; performance.now = () => (now += 9); }")
    tab.frames(60)
    assert tab.page.evaluate(width) == 200
    assert difference(board(tab, (200, 200)), before) == 0


def test_an_error_in_the_middle_of_a_scene_does_not_move_the_next_one(probe):
    tab = probe(level=3).start()
    before = board(tab, (200, 200))
    tab.press("ArrowUp")
    tab.click("Go home")
    tab.start().frames(1)
    assert difference(board(tab, (200, 200)), before) == 0
