"""Random keys, taps, resizes, pauses, reloads and menu clicks on a real page, on the real clock."""

import random
import time
from collections import Counter

from benchmarks.rig import open_mode
from pipcade.replay.link import decode
from tests.browser.driver import PHONE, Visitor

KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowUp", "ArrowDown", "Space", "Enter", "a", "d"]
RARE_KEYS = ["Escape", "p", "m", "Tab", "Meta", "x"]
SIZES = [(320, 568), (390, 844), (844, 390), (768, 1024), (1280, 720)]

# Leaving the page and clearing scores are not faults, and a full screen cannot be resized, so those
# three are switched off.
# Every ended run is noted, to be looked for in the save.
WATCHER = """
  Element.prototype.requestFullscreen = async () => {};
  addEventListener("click", (event) => {
    if (!event.target.closest("#bar a, #clear-yes")) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);
  new MutationObserver(() => {
    if (!document.body.classList.contains("shut")) return;
    const { link, score } = pipcade.snapshot();
    ended(link, score);
  }).observe(document, { subtree: true, attributeFilter: ["data-screen"] });
"""
A_BUTTON = """(share) => {
  const within = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  const shown = [...within.querySelectorAll("button, input")]
    .filter((e) => e.checkVisibility({ visibilityProperty: true }));
  const chosen = shown[Math.floor(share * shown.length)];
  chosen.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = chosen.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


class Monkey:
    def __init__(self, browser, site, game):
        self.luck = random.Random(game)
        self.scores = {}
        self.visitor = Visitor(browser, site, PHONE, hand_clock=False, has_touch=True, init=WATCHER)
        self.visitor.context.expose_function(
            "ended", lambda link, score: self.scores.update({link: score})
        )
        self.tab = open_mode(self.visitor, game)
        self.tab.page.on("filechooser", lambda _chooser: None)

    def play(self, seconds):
        done, screens = Counter(), Counter()

        def do(deed):
            deed()
            done[deed.__name__] += 1
            self.tab.page.wait_for_timeout(self.luck.choice([0, 0, 20, 50, 150, 450]))
            screens[self.arrived().screen] += 1

        anything = [
            self.key,
            self.tap,
            self.click,
            self.rare_key,
            self.resize,
            self.blur,
            self.reload,
        ]
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            self.check()
            # Half the time the run is played out first, or menus would cut every one short.
            playing_out = self.luck.random() < 0.5
            while playing_out and self.tab.screen == "playing" and time.monotonic() < until:
                do(self.luck.choices([self.key, self.resize], [60, 1])[0])
            for deed in self.luck.choices(anything, [50, 15, 12, 3, 1, 0.5, 0.2], k=60):
                do(deed)
        self.check()
        assert self.scores, "no run ended, so no score was put to the test"
        self.visitor.context.close()
        return f"{dict(done)}, {len(self.scores)} runs ended, screens seen {dict(screens)}"

    def check(self):
        """No error, no lost score, and from any screen a run can be started, and moves."""
        tab, page = self.arrived(), self.tab.page
        assert self.visitor.problems == []
        assert not page.is_visible("#error-screen"), tab.text("#error-detail")
        games = (tab.saved() or {}).get("games", {})
        for link, score in self.scores.items():  # by mode, since a click may have changed it
            logs = games.get(decode(link).game, {"logs": {}})["logs"]
            assert score <= max((log[0]["score"] for log in logs.values()), default=0), link
        while page.locator("dialog[open]").count():
            page.locator("dialog[open]").last.get_by_label("Close").click()
        for key in ("Meta", *KEYS):
            page.keyboard.up(key)
        if tab.screen != "title":
            page.evaluate("dispatchEvent(new Event('blur'))")
            page.locator("#stage button:visible", has_text="Go home").click()
        tab.click("Start")
        page.wait_for_selector("body[data-screen=playing]")
        page.wait_for_timeout(300)
        assert tab.snapshot()["tick"] > 0

    def arrived(self):
        """A click on another mode loads the page again."""
        self.tab.page.wait_for_timeout(0)
        return self.tab.ready()

    def key(self):
        keyboard = self.tab.page.keyboard
        self.luck.choice([keyboard.press, keyboard.down, keyboard.up])(self.luck.choice(KEYS))

    def rare_key(self):
        self.tab.page.keyboard.press(self.luck.choice(RARE_KEYS))

    def tap(self):
        size = self.tab.page.viewport_size
        self.tab.page.touchscreen.tap(*(self.luck.randrange(size[side]) for side in size))

    def click(self):
        self.tab.page.mouse.click(*self.tab.page.evaluate(A_BUTTON, self.luck.random()))

    def resize(self):
        width, height = self.luck.choice(SIZES)
        self.tab.page.set_viewport_size({"width": width, "height": height})

    def blur(self):
        self.tab.page.evaluate("dispatchEvent(new Event('blur'))")

    def reload(self):
        self.tab.reload()
