import json
import re

import pytest
from typer.testing import CliRunner

from pipcade.build import bytecode
from pipcade.build.game import build_game
from pipcade.build.identity import Identity
from pipcade.build.pages import assemble
from pipcade.cli import app
from pipcade.headless import loader
from tests.commands import write_game


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    folders = [
        write_game(tmp_path_factory.mktemp(n), n, t) for n, t in (("a", "Ace"), ("b", "Змейка"))
    ]
    return [build_game(loader.load(folder), quick=True) for folder in folders]


def icon_of(files):
    return files[json.loads(files["manifest.webmanifest"])["icons"][0]["src"]]


def test_one_game_alone_is_the_site_and_the_app(games):
    files = assemble(games[:1], identity=Identity(only=True))
    web = json.loads(files["manifest.webmanifest"])
    assert (web["name"], web["short_name"], web["start_url"]) == ("Ace", "Ace", "a/index.html")
    assert icon_of(files) != icon_of(assemble(games[:1]))
    for page in ("index.html", "a/index.html"):
        assert b"<title>Ace</title>" in files[page]
        assert not re.search(rb"Pipcade|Back to the arcade", files[page])


def test_a_title_stays_text_and_an_address_makes_previews_whole(games):
    files = assemble(
        games, identity=Identity(True, "<Club> & Жук", "https://example.org/x/index.html")
    )
    catalogue = files["index.html"].decode()
    assert "&lt;Club&gt; &amp; Жук</h1>" in catalogue
    assert 'wordmark">Змейка<' in catalogue
    assert json.loads(files["manifest.webmanifest"])["name"] == "<Club> & Жук"
    for page in ("index.html", "a/index.html"):
        (preview,) = re.findall(
            r'og:image" content="https://example.org/x/(.+?)"', files[page].decode()
        )
        assert preview in files


@pytest.mark.parametrize(
    "flags",
    [{"title": " "}, {"title": "a\nb"}, {"title": "x" * 61}]
    + [{"url": url} for url in ("", "example.org", "ftp://a/", "https://a/?b", "http://[")],
)
def test_a_bad_flag_is_refused_by_name(flags):
    assert Identity(title="x" * 60)
    with pytest.raises(loader.GameError, match=f"--{next(iter(flags))}"):
        Identity(**flags)


def test_build_warns_of_a_game_that_would_not_replay_and_keeps_a_site_from_a_broken_one(tmp_path):
    folder = write_game(tmp_path / "tap", change=("score=100", "score=id(pad) % 9"))
    command = ["build", str(tmp_path / "site"), str(folder), "--only"]
    done = CliRunner().invoke(app, command)
    assert (done.exit_code, f"Warning: {folder / 'game.py'}:14: id()" in done.stderr) == (0, True)
    page = (tmp_path / "site/index.html").read_bytes()
    write_game(folder, change=("class State:", "class State"))
    assert CliRunner().invoke(app, command).exit_code == 1
    assert (tmp_path / "site/index.html").read_bytes() == page


def test_the_built_in_games_fetch_nothing_of_what_is_there_for_authors():
    assert not [
        path
        for path in bytecode.engine_files()
        if re.search("plain|extras|debug|wide|pointer", path)
    ]
    for name in loader.built_in_by_name():
        assert bytecode.on_demand(loader.load(name)) == []
