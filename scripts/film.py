"""Makes the README's pictures from the bots' real runs: `.venv/bin/python -m scripts.film`."""

import base64
import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from pipcade.build import arcade
from pipcade.headless import loader, players
from pipcade.headless.stepper import Stepper
from tests.browser.driver import DESKTOP, PHONE, Visitor, launch
from tests.browser.hosting import static_host

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
# (level, seed, first tick, ticks)
SCENES = {"dungeon": (6, 3, 1, 420), "toro": (7, 4, 1, 420), "rope-swing": (3, 2, 1, 420)}
TICKS_A_FRAME = 3
# One pixel of the picture for each pixel of the board.
BOARD = """([width, height]) => {
  const copy = Object.assign(document.createElement("canvas"), { width, height });
  copy.getContext("2d").imageSmoothingEnabled = false;
  copy.getContext("2d").drawImage(document.getElementById("canvas"), 0, 0, width, height);
  return copy.toDataURL().split(",")[1];
}"""


def film(visitor: Visitor, name: str) -> None:
    level, seed, first, ticks = SCENES[name]
    loaded = loader.load(name)
    player = players.simulated(loaded.part("bot"), players.FAIR, seed)
    run = Stepper(loaded.game, players.setup_for(loaded.game, seed, level)).play(player)
    tab = visitor.open(name, seed=seed, level=level).start()
    frames = []
    for tick in range(first, min(first + ticks, run.tick + 60), TICKS_A_FRAME):
        if tick <= run.tick + TICKS_A_FRAME:
            tab.play(run, until=min(tick, run.tick))
        else:
            tab.frames(TICKS_A_FRAME)
        png = base64.b64decode(tab.page.evaluate(BOARD, list(run.game.size)))
        frames.append(Image.open(io.BytesIO(png)).convert("RGB"))
    # One palette for the whole film, so that what stands still is stored once.
    width, height = run.game.size
    samples = frames[::10]
    strip = Image.new("RGB", (width, height * len(samples)))
    for at, frame in enumerate(samples):
        strip.paste(frame, (0, at * height))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE)
    first_frame, *rest = (
        frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames
    )
    duration = 1000 * TICKS_A_FRAME // 60
    first_frame.save(
        PICTURES / f"{name}.gif", save_all=True, append_images=rest, duration=duration, loop=0
    )


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with sync_playwright() as playwright, static_host(arcade.build().files) as site:
        browser = launch(playwright)
        for game in SCENES:
            film(Visitor(browser, site, PHONE), game)
        catalogue = Visitor(browser, site, DESKTOP).goto(site + "index.html", wait=False)
        catalogue.page.wait_for_load_state()
        catalogue.shot(PICTURES / "arcade.png")
