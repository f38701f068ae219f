"""The pages of a party or of Versus, and one clock for all of them and their server."""

import json
import time

from tests.browser.driver import TIMEOUT_MS, Tab
from tests.browser.test_every_screen import violations

FINISH_ANIMATIONS = """for (const one of document.getAnimations())
  if (one.effect.getTiming().iterations === 1) one.finish();"""


class Screen(Tab):
    """A page with boards in frames. `Tab.play` works on its first."""

    board = 0

    def seats(self):
        return [tile.content_frame() for tile in self.page.query_selector_all(".ready iframe")]

    def snapshot(self):
        return json.loads(self.seats()[self.board].evaluate("JSON.stringify(pipcade.snapshot())"))

    def shows(self, selector, text=""):
        """Wait for what a socket or a download will bring, with frames in which no time passes."""
        deadline = time.monotonic() + TIMEOUT_MS / 1000
        wanted = self.page.locator(selector, has_text=text).first
        while not wanted.is_visible():
            assert time.monotonic() < deadline, f"no {selector} {text}: {self.text('body')}"
            self.page.evaluate("new Promise(realFrame).then(() => runFrames(1, 0))")
        self.frames(1, 0)
        return self

    def loaded(self, boards=1):
        self.frames(1, 0)
        deadline = time.monotonic() + TIMEOUT_MS / 1000
        while len(self.seats()) < boards:
            assert time.monotonic() < deadline
            self.page.evaluate("new Promise(realFrame).then(() => runFrames(1, 0))")
        self.frames(1, 0)
        return self

    def skip(self, seconds):
        """Let time pass as a stall does, with few ticks."""
        self.frames(1, 1000 * seconds)
        self.frames(1, 0)

    def faults(self):
        self.page.evaluate(FINISH_ANIMATIONS)
        return violations(self.page)

    def rows(self, selector):
        return [text.split() for text in self.page.locator(selector).all_inner_texts()]


def screen_at(visitor, url):
    screen = Screen(visitor.context.new_page())
    screen.page.goto(url)
    screen.frames(1, 0)
    return screen
