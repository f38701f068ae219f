import asyncio
import json
import shutil

import httpx
import pytest

from pipcade.serve import live, server
from tests.commands import BUILT_IN, playing, write_game

HERE = "http://127.0.0.1:7473"
TRACEBACK = """\
Traceback (most recent call last):
  File "pipcade/replay/run.py", line 40, in step
  File "game.py", line 14, in step
  File "pipcade/engine/dice.py", line 9, in below
ValueError: no dice
"""


def test_saves_are_served_and_every_kind_of_failure_is_recovered_from(tmp_path):
    folder = write_game(tmp_path / "my gäme", change=("class State:", "class State"))
    with playing("play", "my gäme", "--no-open", cwd=tmp_path) as arcade:
        assert f"{folder / 'game.py'}:7: SyntaxError" in "\n".join(arcade.lines)
        assert "game.py:7: SyntaxError" in arcade.get(arcade.address[len(arcade.origin) :]).text
        assert all(arcade.get(f"/{name}/").status_code == 200 for name in BUILT_IN)

        write_game(folder, change=("@dataclass", "print('looping')\nwhile 1: pass\n@dataclass"))
        arcade.says("looping")
        write_game(folder, title="Mended")
        arcade.says("Built tap")
        assert "Mended" in arcade.get("/tap/").text

        shutil.rmtree(folder)
        arcade.says("tap is broken")
        write_game(folder, title="Restored")
        arcade.says("Built tap")

        with httpx.stream("GET", f"{arcade.origin}/_live/builds", trust_env=False) as events:
            lines = events.iter_lines()
            news = next(json.loads(line[5:]) for line in lines if line.startswith("data:"))
            page = arcade.get(f"/{news['name']}/").text
            assert "Restored" in page
            assert news["build"] in page
            said = len(arcade.lines)
            assert arcade.interrupt() == 0, "an open page does not hold up Ctrl+C"
            assert arcade.lines[said:] == []


@pytest.fixture
def report(tmp_path):
    """Posts errors to the app in memory, as if from `client`. Returns the status and the output."""
    said = []
    live_site = live.LiveSite(write_game(tmp_path), said.append)
    live_site.name = "tap"
    app = server.application(live_site.files, live_site.routes())

    async def post(text, client, site, origin):
        transport = httpx.ASGITransport(app, client=(client, 1))
        async with httpx.AsyncClient(transport=transport, verify=False) as page:
            headers = {"Origin": origin} if origin else {}
            answer = await page.post(f"{site}/_live/error", content=text, headers=headers)
        return answer.status_code, said

    return lambda text, client="127.0.0.1", site=HERE, origin=HERE: asyncio.run(
        post(text, client, site, origin)
    )


def test_a_browser_error_is_printed_once_at_the_authors_line(report, tmp_path):
    report(TRACEBACK)
    line = f"tap failed in the browser: {tmp_path / 'game.py'}:14: ValueError: no dice"
    assert report(TRACEBACK) == (200, [line])


@pytest.mark.parametrize(
    "stranger",
    [
        {"origin": None},
        {"origin": "null"},
        {"origin": "http://other.invalid"},
        {"origin": "http://127.0.0.1:9"},
        {"origin": "http://rebound.invalid:7473", "site": "http://rebound.invalid:7473"},
        {"client": "a phone on the network"},
    ],
)
def test_other_sites_and_computers_cannot_write_to_the_terminal(report, stranger):
    assert report(TRACEBACK, **stranger) == (403, [])


def test_an_error_cannot_flood_or_command_the_terminal(report):
    assert report("x" * (live.MOST_ERROR_BYTES + 1)) == (413, [])
    _, (line,) = report("\x1b[2J\a\u202e" + "x\n" * 5000)
    assert line.isprintable()
    assert len(line) < 600
