"""`pipcade play`: how soon it serves, and whether it can serve a roomful."""

import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from statistics import median
from urllib.request import ProxyHandler, Request, build_opener

from pipcade.site import arcade

PLAYERS = 40
CONNECTIONS = 6  # that a browser opens to one server


@contextmanager
def _server():
    command = [sys.executable, "-m", "pipcade", "play", "--no-open", "--port", "0"]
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


def crowd(_rig):
    """Each player takes the whole site, as the service worker does."""
    paths = list(arcade.build().files)
    with _server() as url, ThreadPoolExecutor(PLAYERS * CONNECTIONS) as pool:
        began = time.perf_counter()
        results = list(pool.map(_fetched, [url + path for path in paths for _ in range(PLAYERS)]))
        seconds = time.perf_counter() - began
    figure = f"{results.count(False)} of {len(results)} requests failed, in {seconds:.1f} s"
    yield f"{PLAYERS} players at once", figure, all(results)
