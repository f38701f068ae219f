"""What Windows and a Raspberry Pi need, as far as it can be imitated anywhere."""

import asyncio
import multiprocessing
import signal
import subprocess
import sys
import threading
import tomllib
import zlib
from _thread import interrupt_main
from importlib.metadata import PackageNotFoundError

import pytest
import uvicorn
from packaging.requirements import Requirement

from pipcade.build import archive, bytecode, cache
from pipcade.check import sweep
from pipcade.headless import loader
from pipcade.serve import server
from tests.commands import ROOT, write_game


def test_the_server_keeps_to_the_selector_loop_where_another_is_usual(monkeypatch):
    loops = []

    async def note_the_loop(*_, **__):
        loops.append(type(asyncio.get_running_loop()))

    class Usual(asyncio.SelectorEventLoop):
        pass

    monkeypatch.setattr(asyncio.events, "new_event_loop", Usual)
    monkeypatch.setattr(uvicorn.Config, "get_loop_factory", lambda _: Usual, raising=False)
    monkeypatch.setattr(uvicorn.Server, "serve", note_the_loop)
    with server.listen(0, lan=False) as listener:
        server.serve(server.application(server.Files({})), listener)
    assert loops == [asyncio.SelectorEventLoop]


def test_ctrl_c_ends_a_sweep_whose_workers_never_return(tmp_path, monkeypatch):
    endless = "def step(state, pad):\n    while True:\n        pass\n"
    loaded = loader.load(write_game(tmp_path / "tap", change=("def step(state, pad):\n", endless)))
    monkeypatch.setattr(sweep, "_ALONE_SECONDS", -1)
    monkeypatch.setattr(sweep, "_cores", lambda: 2)
    before = set(multiprocessing.active_children())
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    # Like Ctrl+C on Windows, this sets a flag and wakes no wait.
    threading.Timer(1, interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        sweep.sweep(loaded, 5, 0, lambda done: None)
    assert set(multiprocessing.active_children()) <= before


def test_the_compiler_is_given_no_path_outside_ascii(tmp_path, monkeypatch):
    folder = write_game(tmp_path / "Игры" / "tap")
    monkeypatch.setattr("tempfile.tempdir", str(folder.parent))
    arguments, run = [], subprocess.run

    def spy(command, **options):
        arguments.extend(command[1:])
        return run(command, **options)

    monkeypatch.setattr(subprocess, "run", spy)
    assert list(bytecode.game_files(loader.load(folder))) == ["guest/game.mpy"]
    assert arguments
    assert all(str(argument).isascii() for argument in arguments)


def test_without_zopfli_an_archive_holds_the_same(tmp_path, monkeypatch):
    loaded = loader.load(write_game(tmp_path / "tap"))
    squeezed = archive.of_game(loaded, [], quick=False)

    def missing(name):
        raise PackageNotFoundError(name)

    monkeypatch.setitem(sys.modules, "zopfli", None)
    monkeypatch.setitem(sys.modules, "zopfli.zlib", None)
    monkeypatch.setattr(cache, "version", missing)
    plain = archive.of_game(loaded, [], quick=False)
    assert (zlib.decompress(plain), cache.tools()) == (zlib.decompress(squeezed), sys.version)


@pytest.mark.parametrize("name", ["brotli", "zopfli"])
def test_a_raspberry_pi_is_not_asked_for_what_has_no_wheel(name):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    (wanted,) = [Requirement(line) for line in project["dependencies"] if name in line]
    assert [
        wanted.marker.evaluate({"sys_platform": "linux", "platform_machine": machine})
        for machine in ("armv7l", "aarch64", "x86_64")
    ] == [False, False, True]
