"""Drives the real pages with real input events, on a clock that moves only when told to."""

import json
import os
import shutil
from urllib.parse import urlencode

from pipcade.engine import ACTION, DOWN, LEFT, RIGHT, UP
from pipcade.replay.tape import Tape
from tests.runtime.storage import whole_save

PHONE = (390, 844)
DESKTOP = (1280, 720)
SMALL_WINDOW = (640, 400)  # for tests that do not look: less to paint
TIMEOUT_MS = int(os.environ.get("PIPCADE_TIMEOUT_MS", 60_000))  # lower it to see failures sooner
KEYS = {LEFT: "ArrowLeft", RIGHT: "ArrowRight", UP: "ArrowUp", DOWN: "ArrowDown", ACTION: "Space"}

# The page's only clocks are animation frames and performance.now(). Playwright's own waiting runs
# in another world, which keeps the real ones.
HAND_CLOCK = """(() => {
  let now = 0, waiting = [];
  window.realFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  performance.now = () => now;
  window.runFrames = (count, ms = 1000 / 60) => {
    for (let frame = 0; frame < count; frame++) {
      now += ms;
      for (const callback of waiting.splice(0)) callback(now);
    }
    return waiting.length;
  };
})()"""

QUIET_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--enable-bfcache",  # the headless shell has no back/forward cache without it
]


def launch(playwright):
    """Chromium, from PIPCADE_CHROMIUM, from PATH or else Playwright's own."""
    # The headless shell opens a profile in half the time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
    found = os.environ.get("PIPCADE_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    return playwright.chromium.launch(
        executable_path=found,
        args=QUIET_FLAGS,
        ignore_default_args=["--disable-back-forward-cache"],
    )


def moves_of(run):
    """(tick, held, tap) for each tick of a CPython run on which the input changed."""
    replay = run.recording()
    tape, held = Tape(bool(replay.taps), replay.tape, replay.moves), 0
    for tick in range(replay.ticks):
        pad = tape.play(tick)
        if pad.held != held or pad.tap:
            held = pad.held
            yield tick, held, pad.tap


class Visitor:
    """One browser profile. It remembers every console error and every request to another origin."""

    def __init__(self, browser, site, size=DESKTOP, hand_clock=True, init="", **options):
        self.site = site
        self.problems = []
        viewport = {"width": size[0], "height": size[1]}
        options.setdefault("service_workers", "block")
        self.context = browser.new_context(viewport=viewport, **options)
        self.context.set_default_timeout(TIMEOUT_MS)
        self.hand_clock = hand_clock
        if hand_clock:
            self.context.add_init_script(HAND_CLOCK)
        if init:
            self.context.add_init_script(init)
        origin = "/".join(site.split("/")[:3]) + "/"
        self.context.on("weberror", lambda event: self.problems.append(str(event.error)))
        self.context.on("console", lambda m: m.type == "error" and self.problems.append(m.text))
        self.context.on(
            "request",
            lambda request: (
                request.url.removeprefix("blob:").startswith(origin)
                or self.problems.append(f"request to {request.url}")
            ),
        )

    def open(self, game, fragment="", wait=True, **query):
        """A new tab on a game's page, by default with its runtime loaded."""
        url = f"{self.site}{game}/index.html" + (f"?{urlencode(query)}" if query else "")
        return self.goto(url + fragment, wait)

    def goto(self, url, wait=True):
        tab = Tab(self.context.new_page(), self.hand_clock)
        tab.page.goto(url, wait_until="domcontentloaded")
        return tab.ready() if wait else tab


class Tab:
    def __init__(self, page, hand_clock=True):
        self.page = page
        self.hand_clock = hand_clock

    def ready(self):
        self.page.wait_for_selector("body.ready", state="attached")
        if self.hand_clock:
            self.frames(1)  # the loop's first frame only sets its clock
            while self.screen == "loading" and not self.page.is_visible("#error-screen"):
                self.frames(10)
        return self

    def reload(self):
        self.page.reload(wait_until="domcontentloaded")
        return self.ready()

    def snapshot(self):
        return json.loads(self.page.evaluate("JSON.stringify(pipcade.snapshot())"))

    @property
    def screen(self):
        return self.page.evaluate("pipcade.snapshot().screen")

    def frames(self, count, ms=1000 / 60):
        """Run animation frames. At the usual length, each is one tick."""
        self.page.evaluate("([count, ms]) => runFrames(count, ms)", [count, ms])

    def ticks(self, count):
        """Run ticks four to a frame, as a slow screen would: it saves painting."""
        self.page.evaluate(
            "(count) => { runFrames(count >> 2, 4000 / 60); runFrames(count & 3); }", count
        )

    def until(self, *screens, most_ticks=20_000):
        """Let time pass until one of these screens shows, and stop on its first tick."""
        self.page.evaluate(
            """([screens, most]) => {
              while (most-- && !screens.includes(document.body.dataset.screen)) runFrames(1);
            }""",
            [screens, most_ticks],
        )
        assert self.screen in screens

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, name):
        # In play, a small screen's bar has these only once the game is paused.
        if name in ("Levels", "Settings") and self.page.is_visible("#pause[aria-pressed=false]"):
            self.page.click("#pause")
        self.button(name).click()
        if name in ("Levels", "Scores", "Daily"):
            self.menu()

    def menu(self):
        """Wait for the open dialog's code, which is fetched when it is first needed."""
        self.page.wait_for_selector("dialog[open]:is([data-state=ready], [data-state=failed])")

    def stage_buttons(self):
        return self.page.locator("#stage button:visible").all_inner_texts()

    def text(self, selector):
        if selector.startswith("#hud"):  # its text may be a second behind, until any command
            self.page.evaluate("dispatchEvent(new Event('focus'))")
        return self.page.inner_text(selector)

    def press(self, key, frames=1):
        """Hold a key for some frames, then let it go for one."""
        self.page.keyboard.down(key)
        self.frames(frames)
        self.page.keyboard.up(key)
        self.frames(1)

    def start(self, button="Start"):
        """Press Start, skip any intro and sit out any countdown. The run is then at tick 0."""
        if button:
            self.click(button)
        if button == "Reset" and self.button("Yes, start again").is_visible():
            self.click("Yes, start again")
        if self.screen == "intro":
            self.page.keyboard.press("Enter")
            self.frames(1, 0)
        self.until("playing")
        assert self.snapshot()["tick"] == 0
        return self

    def play(self, run, until=None, hold=None):
        """Give the inputs of a CPython run as key events, from the page's tick up to `until`.

        `hold(button, down)` stands in for the keyboard. The page lets one button down a tick, so
        the run must do the same: `_players` policies do.
        """
        hold = hold or self._hold_key
        end = run.tick if until is None else until
        now, held = self.snapshot()["tick"], 0
        for tick, wanted, tap in moves_of(run):
            if tick >= end:
                break
            if tick >= now:
                self.ticks(tick - now)
                now = tick
                for down in (False, True):
                    for button in KEYS:
                        if (held ^ wanted) & button and bool(wanted & button) == down:
                            hold(button, down)
                if tap:
                    self.tap_board(*tap, run.game.size)
            held = wanted
        self.ticks(end - now)
        if until is None:
            for button in KEYS:
                if held & button:
                    hold(button, False)
        return self.snapshot()

    def tap_board(self, x, y, size):
        box = self.page.locator("#canvas").bounding_box()
        scale = box["width"] / size[0]
        self.page.mouse.click(box["x"] + (x + 0.5) * scale, box["y"] + (y + 0.5) * scale)

    def settle(self):
        """Wait out the moment after a run's end in which the end screen takes no press."""
        self.frames(30)

    def saved(self):
        """The save as the page would export it, or None if nothing is stored."""
        return whole_save(self.page.evaluate("({ ...localStorage })"))

    def shot(self, path):
        self.page.screenshot(path=path, animations="disabled")

    def _hold_key(self, button, down):
        (self.page.keyboard.down if down else self.page.keyboard.up)(KEYS[button])
