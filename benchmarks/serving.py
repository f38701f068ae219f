"""`pipcade play`: how soon it serves, and whether it can serve a roomful."""

import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, Request, build_opener

from pipcade import _scaffold
from pipcade.build import arcade
from tests.browser.driver import Visitor

PLAYERS = 40
CONNECTIONS = 6  # that a browser opens to one server


@contextmanager
def _server(*arguments):
    command = [sys.executable, "-m", "pipcade", "play", "--no-open", "--port", "0", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            lines = (re.search(r"http://127\.0\.0\.1:\d+/", line) for line in process.stdout)
            yield next(filter(None, lines))[0]
        finally:
            process.terminate()


def _fetched(url):
    try:
        request = Request(url, headers={"Accept-Encoding": "gzip"})
        with build_opener(ProxyHandler({})).open(request, timeout=30) as response:
            return len(response.read()) == int(response.headers["Content-Length"])
    except OSError:
        return False


def second_start(_rig):
    times = []
    for _ in range(8):
        began = time.perf_counter()
        with _server() as url:
            assert _fetched(url)
            times.append(time.perf_counter() - began)
    seconds = median(times[1:])
    yield "pipcade play to its first page", f"{seconds:.2f} s (1 s)", seconds < 1


def live_reload(rig):
    """From saving the starter game to its page loading again, and to its being playable."""
    with tempfile.TemporaryDirectory() as scratch:
        source = _scaffold.new(str(Path(scratch, "comet"))) / "game.py"
        with _server(source.parent) as url:
            tab = Visitor(rig.browser, url, hand_clock=False).open("comet")
            times = []
            for edit in range(5):
                tab.page.wait_for_timeout(1500)  # as an author pauses between saves
                with tab.page.expect_navigation(wait_until="domcontentloaded"):
                    began = time.perf_counter()
                    source.write_text(source.read_text("utf-8") + f"EDIT = {edit}\n", "utf-8")
                shown = time.perf_counter() - began
                tab.ready()
                times.append((shown, time.perf_counter() - began))
            tab.page.context.close()
    shown, playable = (median(column) for column in zip(*times, strict=True))
    yield "a save to its page", f"{shown:.2f} s (1 s); playable in {playable:.2f} s", shown < 1


def crowd(_rig):
    """Each player takes the whole site, as the service worker does."""
    paths = list(arcade.build().files)
    with _server() as url, ThreadPoolExecutor(PLAYERS * CONNECTIONS) as pool:
        began = time.perf_counter()
        results = list(pool.map(_fetched, [url + path for path in paths for _ in range(PLAYERS)]))
        seconds = time.perf_counter() - began
    figure = f"{results.count(False)} of {len(results)} requests failed, in {seconds:.1f} s"
    yield f"{PLAYERS} players at once", figure, all(results)
