import http.client
import json
import os
import re
import shlex
import socket
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import PurePosixPath

import pytest

from pipcade._version import VERSION
from pipcade.build import arcade as sites
from pipcade.serve.server import MEDIA_TYPES, allow_many_connections
from tests.commands import BUILT_IN, PIPCADE, playing, run, write_game


def complaint(done):
    """The one line of a command that failed."""
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = [line for line in done.stderr.splitlines() if not line.startswith("Building ")]
    return line


@pytest.fixture(scope="module")
def site():
    return sites.build().files


@pytest.fixture(scope="module")
def arcade():
    few_files = ("sh", "-c", 'ulimit -Sn 64; exec "$@"', "sh") if os.name == "posix" else ()
    with playing("--no-open", command=(*few_files, *PIPCADE)) as server:
        yield server


def test_version():
    assert run("--version").stdout == f"pipcade {VERSION}\n"


def test_list_has_a_line_for_each_game():
    done = run("list")
    assert (done.returncode, [line.split()[0] for line in done.stdout.splitlines()]) == (
        0,
        BUILT_IN,
    )
    assert "Dungeon of Doom" in done.stdout
    modes = [line.split("Modes: ")[1].split(", ") for line in done.stdout.splitlines()]
    assert [names[0] for names in modes] == ["temple", "rivers", "rodeo"]


def test_an_unknown_game_gets_one_line_that_names_the_known_ones():
    line = complaint(run("play", "pong"))
    assert "unknown game 'pong'" in line
    assert ", ".join(BUILT_IN) in line


def test_a_path_that_the_terminal_cannot_spell_is_still_reported(tmp_path):
    (tmp_path / "游戏").mkdir()
    line = complaint(run("play", tmp_path / "游戏", PYTHONIOENCODING="ascii"))
    assert "has no game.py" in line


def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"port {port} is already in use" in complaint(run("play", "--port", port))


def test_with_no_command_it_serves_the_catalogue(arcade, site):
    assert arcade.address == f"{arcade.origin}/"
    assert arcade.get("/").content == site["index.html"]
    assert arcade.get("/_live/builds").status_code == 404


def test_head_gives_the_length_and_no_body(arcade, site):
    answer = arcade.request("HEAD", "/", headers={"Accept-Encoding": "identity"})
    assert (int(answer.headers["Content-Length"]), answer.content) == (len(site["index.html"]), b"")


def test_every_kind_of_file_in_the_site_has_a_media_type(site):
    assert {PurePosixPath(path).suffix for path in site} - MEDIA_TYPES.keys() <= {".bin"}


def test_forty_players_at_once_get_every_file(arcade, site):
    paths = [path for path in site if path.split("/")[0] not in BUILT_IN[:2]]
    allow_many_connections()
    connections = [http.client.HTTPConnection("127.0.0.1", arcade.port, 60) for _ in range(40 * 6)]
    for connection in connections:
        connection.connect()

    def load(number):
        """One of a browser's six connections."""
        connection, intact = connections[number], 0
        for path in paths[number % 6 :: 6]:
            connection.request("GET", f"/{path}")
            intact += connection.getresponse().read() == site[path]
        connection.close()
        return intact

    with ThreadPoolExecutor(len(connections)) as pool:
        assert sum(pool.map(load, range(len(connections)))) == 40 * len(paths)


def test_a_second_start_imports_none_of_the_building_tools(site):
    with playing("play", "--no-open", PYTHONPROFILEIMPORTTIME="1") as server:
        assert server.get("/").status_code == 200
    imported = {line.split("|")[-1].strip() for line in server.lines}
    assert "uvicorn" in imported
    assert not imported & {"PIL", "jinja2", "mpy_cross", "pipcade.check"}


def test_a_named_game_opens_in_the_browser_and_ctrl_c_stops_quietly(site):
    browser = shlex.join([sys.executable, "-c", "print('Opened', __import__('sys').argv[1])", "%s"])
    with playing("play", "Rope_Swing", BROWSER=browser) as server:
        assert server.says("Opened") == f"Opened {server.origin}/rope-swing/"
        assert server.get("/rope-swing/").status_code == 200
        assert server.interrupt() == 0
        assert not [line for line in server.lines if "Traceback" in line]


def test_lan_invites_phones_and_still_serves_this_computer(site):
    with playing("play", "--lan", "--no-open") as server:
        assert re.search(rf"http://[\d.]+:{server.port}/|on no network", server.says("network"))
        assert server.get("/").content == site["index.html"]


def test_build_writes_the_site_and_its_archive(tmp_path, site):
    done = run("build", "my sïte", "--zip", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert {path: (tmp_path / "my sïte" / path).read_bytes() for path in site} == site
    with zipfile.ZipFile(tmp_path / "my sïte.zip") as archive:
        assert sorted(archive.namelist()) == sorted(site)


def test_build_publishes_the_games_that_work_and_fails_for_the_one_that_does_not(tmp_path):
    write_game(tmp_path / "my gäme")
    write_game(tmp_path / "oops", change=("class State:", "class State"))
    done = run("build", "public", "my gäme", "oops", cwd=tmp_path)
    assert done.returncode == 1
    assert f"oops is broken: {tmp_path / 'oops' / 'game.py'}:7: SyntaxError" in done.stderr
    for name in (*BUILT_IN, "tap"):
        assert name in done.stdout
        assert (tmp_path / "public" / name / "index.html").is_file()


def test_build_refuses_a_game_that_is_declared_wrongly(tmp_path):
    write_game(tmp_path / "oops", change=(', "Two", "Three")', ")"))
    done = run("build", "public", "oops", cwd=tmp_path)
    assert (done.returncode, "levels must be a tuple" in done.stderr) == (1, True)


def test_build_does_not_take_a_games_folder_for_the_sites(tmp_path):
    write_game(tmp_path / "comet")
    assert "pipcade build public comet" in complaint(run("build", "comet", cwd=tmp_path))
    assert [path.name for path in (tmp_path / "comet").iterdir()] == ["game.py"]


def test_build_refuses_in_one_line_and_writes_nothing(tmp_path):
    (tmp_path / "index.html").write_text("my home page")
    assert "index.html is in the way" in complaint(run("build", tmp_path))
    assert "is not a folder" in complaint(run("build", tmp_path / "index.html" / "site"))
    assert "unknown game" in complaint(run("build", tmp_path / "site", "no-such-folder"))
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]


def test_new_prints_next_steps_that_work(tmp_path):
    steps = run("new", "my games/Star Catcher", cwd=tmp_path).stdout.splitlines()[1:]
    play, check, build = (shlex.split(step, comments=True)[1:] for step in steps)
    assert play == ["play", "my games/star-catcher"]
    checked = run(*check, "--seeds", 1, "--json", cwd=tmp_path)
    assert checked.returncode == 0, checked.stdout
    assert "star-catcher" in json.dumps(json.loads(checked.stdout))
    assert run(*build, cwd=tmp_path).returncode == 0
    assert (tmp_path / "public" / "star-catcher" / "index.html").is_file()
    assert "already exists" in complaint(run("new", "my games/Star Catcher", cwd=tmp_path))


def test_replay_passes_on_its_refusal():
    done = run("replay", "not a link")
    assert done.returncode != 0
    assert len(done.stderr.splitlines()) == 1
