"""Plays each mode in Firefox or WebKitGTK with real key events, and compares it with CPython.

    python -m tests.browser.other_browsers firefox|webkit [FOLDER FOR SCREENSHOTS]

Playwright drives only its own builds of these, so this speaks to the stock browsers itself.
"""

import base64
import json
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from urllib.request import ProxyHandler, Request, build_opener

from pipcade.build import arcade
from pipcade.engine.states import state_hash
from pipcade.headless import players
from pipcade.headless.stepper import Stepper
from tests.browser.devices import GAMES, MODES, short_win
from tests.browser.driver import HAND_CLOCK, Tab
from tests.browser.hosting import static_host

KEYS = {
    "ArrowLeft": "\ue012",
    "ArrowUp": "\ue013",
    "ArrowRight": "\ue014",
    "ArrowDown": "\ue015",
    "Enter": "\ue006",
    "Space": " ",
}


class Remote:
    """As much of Playwright's page as `Tab` needs, over WebDriver's commands."""

    def __init__(self, command, version):
        self.command, self.version = command, version
        self.keyboard = SimpleNamespace(
            down=lambda key: self._keys(key, "keyDown"),
            up=lambda key: self._keys(key, "keyUp"),
            press=lambda key: self._keys(key, "keyDown", "keyUp"),
        )

    def evaluate(self, source, given=None):
        script = f"const it = ({source}); return typeof it === 'function' ? it(arguments[0]) : it"
        return self.command("ExecuteScript", {"script": script, "args": [given]})

    def _keys(self, key, *kinds):
        actions = [{"type": kind, "value": KEYS[key]} for kind in kinds]
        self.command(
            "PerformActions", {"actions": [{"type": "key", "id": "k", "actions": actions}]}
        )


def eventually(attempt):
    for _ in range(600):
        try:
            if result := attempt():
                return result
        except OSError:
            pass
        time.sleep(0.1)
    raise TimeoutError("the browser did not get there in a minute")


@contextmanager
def running(*command):
    if not shutil.which(command[0]):
        sys.exit(f"{command[0]} is not installed: docs/playing.md says what is needed")
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.terminate()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def firefox():
    """Through Marionette, which is built in: JSON messages, each after its length and a colon."""
    port = free_port()
    program = "firefox-esr" if shutil.which("firefox-esr") else "firefox"
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        # With no name look-ups Firefox cannot call home, and still reaches this machine.
        preferences = {"marionette.port": port, "network.dns.disabled": True}
        lines = [f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in preferences.items()]
        Path(profile, "user.js").write_text("".join(lines))
        with running(program, "--headless", "--marionette", "--profile", profile):
            stream = eventually(lambda: socket.create_connection(("127.0.0.1", port))).makefile(
                "rwb"
            )

            def receive():
                return json.loads(stream.read(int(b"".join(iter(lambda: stream.read(1), b":")))))

            def command(name, body):
                message = json.dumps([0, 1, f"WebDriver:{name}", body]).encode()
                stream.write(b"%d:%s" % (len(message), message))
                stream.flush()
                _, _, error, result = receive()
                assert not error, error
                return result.get("value", result)

            receive()
            yield Remote(command, command("NewSession", {})["capabilities"]["browserVersion"])


@contextmanager
def webkit():
    """Through WebKitWebDriver, which needs a display."""
    port = free_port()
    paths = {
        "Navigate": "/url",
        "ExecuteScript": "/execute/sync",
        "PerformActions": "/actions",
        "TakeScreenshot": "/screenshot",
    }

    def call(path, body=None, method=None):
        data = json.dumps(body).encode() if body else None
        request = Request(f"http://127.0.0.1:{port}{path}", data, method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=120) as response:
            return json.load(response)["value"]

    with running("WebKitWebDriver", f"--port={port}"):
        eventually(lambda: call("/status"))
        made = call("/session", {"capabilities": {}})
        session = f"/session/{made['sessionId']}"
        try:
            version = made["capabilities"]["browserVersion"]
            yield Remote(lambda name, body: call(session + paths[name], body), version)
        finally:
            call(session, method="DELETE")


def run_of(key):
    """A win in a first mode, and the bot's first half minute in a later one."""
    if key in GAMES:
        return short_win(key)
    game, bot = MODES[key].game, MODES[key].part("bot")
    return Stepper(game, players.setup_for(game, 1)).play(
        players.simulated(bot, players.FAIR, 1), 1800
    )


def play(page, site, key):
    run, (game, _, mode) = run_of(key), key.partition(":")
    query = f"mode={mode}&seed=1&level={run.setup.level}"
    page.command("Navigate", {"url": f"{site}{game}/index.html?{query}"})
    eventually(lambda: page.evaluate("document.body.classList.contains('ready')"))
    # The demo moves on the browser's own clock. From then on the clock is ours.
    picture = "document.getElementById('canvas').toDataURL()"
    first = page.evaluate(picture)
    eventually(lambda: page.evaluate(picture) != first)
    page.evaluate(HAND_CLOCK)
    eventually(lambda: page.evaluate("runFrames(1)"))
    page.keyboard.press("Enter")
    tab = Tab(page).start(None)
    tab.play(run, until=run.tick // 2)
    screenshot = base64.b64decode(page.command("TakeScreenshot", {}))
    end = tab.play(run)
    assert (end["screen"], end["hash"]) == (run.outcome or "playing", state_hash(run.state)), end
    return screenshot


def versus(page, site):
    """Two boards in frames, on the browser's own clock."""
    page.command("Navigate", {"url": f"{site}versus.html"})
    for phase, keys in (("lobby", ("Space", "Enter", "Enter")), ("briefing", ("Enter",))):
        eventually(lambda phase=phase: page.evaluate("document.body.dataset.phase") == phase)
        for key in keys:
            time.sleep(1)
            page.keyboard.press(key)
    both = """[...document.querySelectorAll(".ready iframe")]
      .map((frame) => frame.contentWindow.pipcade.snapshot().tick > 60)"""
    eventually(lambda: page.evaluate(both) == [True, True])
    return base64.b64decode(page.command("TakeScreenshot", {}))


def main(name, folder=None):
    browser = {"firefox": firefox, "webkit": webkit}[name]
    with static_host(arcade.build().files) as site, browser() as page:
        screenshots = {}
        for key in MODES:
            screenshots[key.replace(":", "-")] = play(page, site, key)
            print(f"{name} {page.version}: {key} ends in the same state as under CPython")
        screenshots["versus"] = versus(page, site)
        print(f"{name} {page.version}: Versus plays on two boards")
    for what, screenshot in screenshots.items() if folder else ():
        Path(folder, f"{name}-{what}.png").write_bytes(screenshot)


if __name__ == "__main__":
    if sys.argv[1:2] not in (["firefox"], ["webkit"]):
        sys.exit(__doc__)
    main(*sys.argv[1:3])
