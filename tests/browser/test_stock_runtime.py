"""The longjmp patch may change how fast games run, and nothing else."""

import os
import subprocess

import pytest

from pipcade.check.parity import find_node
from tests.browser.devices import GAMES, open_for, short_win
from tests.browser.driver import SMALL_WINDOW
from tests.browser.hosting import static_host
from tests.commands import ROOT

STOCK = ROOT / "web/node_modules/@micropython/micropython-webassembly-pyscript/micropython.wasm"


@pytest.fixture(scope="module")
def stock_site(site_files, tmp_path_factory):
    out = tmp_path_factory.mktemp("bundle")
    switched = os.environ | {"PIPCADE_STOCK_RUNTIME": "1"}
    subprocess.run(
        [find_node(), ROOT / "web/build.mjs", out.as_uri() + "/"], env=switched, check=True
    )
    built = (out / "micropython.wasm").read_bytes()
    assert built == STOCK.read_bytes()
    (path,) = (path for path in site_files if path.endswith(".wasm"))
    with static_host(site_files | {path: built}) as url:
        yield url


@pytest.mark.parametrize("name", GAMES)
def test_a_game_ends_the_same_on_the_stock_runtime(visit, stock_site, name):
    run = short_win(name)
    end = open_for(visit(stock_site, size=SMALL_WINDOW), run).start().play(run)
    assert (end["screen"], end["score"], end["tick"]) == ("won", run.state.score, run.tick)
