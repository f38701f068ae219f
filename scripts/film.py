"""Makes the README's pictures from the bots' real runs: `.venv/bin/python -m scripts.film`."""

import base64
import io
import re
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from pipcade.build import arcade
from pipcade.headless import players
from pipcade.headless.stepper import Stepper
from pipcade.replay.link import encode
from pipcade.replay.modes import split_key
from tests.browser.devices import MODES
from tests.browser.driver import PHONE, Visitor, launch
from tests.browser.hosting import static_host
from tests.browser.partying import screen_at
from tests.party.guests import Page
from tests.party.hosting import Server

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
# (level, seed, first tick, ticks)
SCENES = {
    "dungeon:depths": (1, 2, 9540, 300),
    "toro:trail": (22, 1, 1440, 300),
    "rope-swing:downriver": (10, 1, 120, 300),
}
# (mode, level, first tick, ticks)
ROUND = ("toro:trail", 2, 360, 300)
GUESTS = ("Pear", "Sloe", "Cherry", "Lime", "Plum", "Minty", "Lychee")
SKILLS = (players.EXPERT, players.NOVICE, players.REGULAR)
TICKS_A_FRAME = 3
TICKS_A_MESSAGE = 30
# One pixel of the picture for each pixel of the board.
BOARD = """([width, height]) => {
  const copy = Object.assign(document.createElement("canvas"), { width, height });
  copy.getContext("2d").imageSmoothingEnabled = false;
  copy.getContext("2d").drawImage(document.getElementById("canvas"), 0, 0, width, height);
  return copy.toDataURL().split(",")[1];
}"""


def film_mode(visitor: Visitor, key: str) -> list[bytes]:
    level, seed, first, ticks = SCENES[key]
    loaded, (game, mode) = MODES[key], split_key(key)
    player = players.simulated(loaded.part("bot"), players.FAIR, seed)
    stepper = Stepper(loaded.game, players.setup_for(loaded.game, seed, level))
    run = stepper.play(player, first + ticks)
    tab = visitor.open(game, mode=mode, seed=seed, level=level).start()
    frames = []
    for tick in range(first, run.tick, TICKS_A_FRAME):
        tab.play(run, until=tick)
        frames.append(base64.b64decode(tab.page.evaluate(BOARD, list(run.game.size))))
    return frames


def film_party(browser: Browser, server: Server) -> list[bytes]:
    """The big screen, while bots stream their runs to a real server."""
    key, level, first, ticks = ROUND
    loaded = MODES[key]
    big = screen_at(Visitor(browser, server.site, (960, 540)), server.host_address)
    build = re.findall(r'site" content="(\w+)', big.shows("#code").page.content())[0]
    host, *guests = (Page(server.port, build) for _ in range(1 + len(GUESTS)))
    host.host(server.secret)
    for guest, name in zip(guests, GUESTS, strict=True):
        guest.join(server.code, name)
    host.send("plan", rounds=[{"key": key, "level": level, "seconds": 60}]).send("start")
    host.phase("briefing")
    scene = host.order("next").phase("playing")
    server.wait(3)
    big.shows("#banner", "3").skip(3)
    setup = players.setup_for(loaded.game, scene["seed"], level)
    steppers = [Stepper(loaded.game, setup) for _ in guests]
    bots = [players.simulated(loaded.part("bot"), SKILLS[n % 3], n) for n in range(len(guests))]
    frames = []
    for tick in range(TICKS_A_MESSAGE, first + ticks + 1, TICKS_A_MESSAGE):
        server.wait(TICKS_A_MESSAGE / 60)
        for guest, stepper, bot in zip(guests, steppers, bots, strict=True):
            link = encode(stepper.play(bot, tick).recording())
            guest.send("run", serial=scene["serial"], run=link, receipt=0)
        big.page.wait_for_timeout(700)  # for the referees and the sockets
        for _ in range(0, TICKS_A_MESSAGE, TICKS_A_FRAME):
            big.frames(TICKS_A_FRAME)
            if tick > first:
                frames.append(big.page.screenshot(animations="disabled"))
    return frames


def save(pngs: list[bytes], name: str) -> None:
    """With one palette for the whole film, so that what stands still is stored once."""
    frames = [Image.open(io.BytesIO(png)).convert("RGB") for png in pngs]
    (width, height), samples = frames[0].size, frames[::10]
    strip = Image.new("RGB", (width, height * len(samples)))
    for at, frame in enumerate(samples):
        strip.paste(frame, (0, at * height))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    duration = 1000 * TICKS_A_FRAME // 60
    path = PICTURES / f"{name}.gif"
    first.save(path, save_all=True, append_images=rest, duration=duration, loop=0)


if __name__ == "__main__":
    with sync_playwright() as playwright, static_host(arcade.build().files) as site:
        browser = launch(playwright)
        for key in SCENES:
            save(film_mode(Visitor(browser, site, PHONE), key), split_key(key)[0])
        with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
            save(film_party(browser, server), "party")
