"""Follows both tutorials from top to bottom, and holds the two references to the code."""

import dataclasses
import inspect
import itertools
import json
import re
import shlex
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
from typer.testing import CliRunner

from pipcade import api, art, engine, extras, plain, sound
from pipcade.art.palette import _COLOURS
from pipcade.build.audio import STOCK
from pipcade.check.findings import CHECKS
from pipcade.cli import app
from pipcade.engine import POINTER
from pipcade.plain import chance
from tests.check.samples import write
from tests.plain.games import drawn

DOCS = Path(__file__).parent.parent / "docs"
REFERENCE = (DOCS / "reference.md").read_text(encoding="utf-8")


def blocks(text):
    return re.findall(r"^```(\w+)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def patch(diff):
    header, body = diff.split("\n", 1)
    path = Path(header.removeprefix("--- "))
    for hunk in body.split("@@\n"):
        lines = hunk.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        assert path.read_text().count(old) == 1, old
        path.write_text(path.read_text().replace(old, new))


def run(line):
    program, *arguments = shlex.split(line, comments=True)
    if "bobbing" in arguments:  # in this process, which has the engine built already
        done = CliRunner().invoke(app, arguments + ["--seeds", "1"] * (arguments[0] == "check"))
        return subprocess.CompletedProcess(line, done.exit_code, done.stdout, done.stderr)
    extra = {"check": ["--seeds", "1"], "orbit": ["--disable-plugin-autoload"]}
    command = [sys.executable, "-m", program, *arguments, *extra.get(arguments[0], [])]
    return subprocess.run(command, capture_output=True, text=True)


def serve(folder):
    """The page that `pipcade play` announces."""
    command = [sys.executable, "-m", "pipcade", "play", folder, "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as page:
                return page.read().decode()
        finally:
            server.terminate()


def follow(language, code):
    if language == "diff":
        patch(code)
    elif language == "python":
        path = Path(code.split("\n")[0].removeprefix("# "))
        path.parent.mkdir(exist_ok=True)
        path.write_text(code)
    elif language == "console":
        command, *expected = code.splitlines()
        done = run(command.removeprefix("$ "))
        assert done.returncode == 1
        assert all(line in done.stdout for line in expected), done.stdout
    else:
        for line in code.splitlines():
            if line.startswith("pipcade play"):
                assert f"<title>{line.split()[-1].title()}" in serve(line.split()[-1])
            elif not line.startswith("pip install"):
                done = run(line)
                assert done.returncode == 0, done.stdout + done.stderr


def test_the_tutorial_leads_from_ten_lines_to_a_published_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pictures = set()
    for language, code in blocks((DOCS / "making-a-game.md").read_text(encoding="utf-8")):
        assert language != "python" or len(code.splitlines()) == 10
        follow(language, code)
        if language in ("python", "diff"):
            run = api.play("bobbing", lambda state: 0, ticks=9)._run  # noqa: SLF001
            pictures.add(repr(drawn(run).marks))
    assert len(pictures) == 5
    ticks = itertools.count()

    def bite(state):
        apple = min(state.apples, key=lambda apple: apple.y)
        return ((apple.x, int(apple.y)), POINTER, *[0] * 18)[next(ticks) % 20]

    assert api.play("bobbing", bite).outcome == "won"
    assert api.play("bobbing", lambda state: 0).outcome == "lost"
    assert json.loads(Path("public/manifest.webmanifest").read_text())["name"] == "Apple Bobbing"
    assert not Path("public/toro").exists() and Path("public.zip").is_file()


def test_the_plain_styles_page_names_all_that_it_has():
    page = (DOCS / "plain-style.md").read_text(encoding="utf-8")
    words = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", page))))
    members = {name for owner in plain.__all__ for name in dir(getattr(plain, owner))}
    public = {name for name in (*plain.__all__, *members, *chance.NAMES) if name[0] != "_"}
    assert public - words == set()


def test_the_pure_tutorial_leads_from_new_to_two_published_games(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for language, code in blocks((DOCS / "pure-style.md").read_text(encoding="utf-8")):
        follow(language, code)
    catalogue = Path("public/index.html").read_text()
    for game in ("orbit", "lights"):
        assert f"{game}/index.html" in catalogue
        assert Path("public", game, "index.html").is_file()
    assert Path("public.zip").is_file()


def public_names():
    for module in (engine, extras, art, sound, api):
        for name in module.__all__:
            yield name
            kind = getattr(module, name)
            if inspect.isclass(kind):
                yield from (member for member in vars(kind) if member[0] != "_")
            if dataclasses.is_dataclass(kind):
                yield from (field.name for field in dataclasses.fields(kind))


def test_the_reference_names_everything_public():
    words = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", REFERENCE))))
    assert {*public_names(), *STOCK, *CHECKS} - words == set()


def test_the_reference_has_the_palette():
    assert all(f"`{letter}` {name}" in REFERENCE for letter, name, _ in _COLOURS)


@pytest.mark.parametrize("owner", [engine.Pen, engine.Effects])
def test_the_reference_has_each_signature_as_it_is(owner):
    for name, method in vars(owner).items():
        if inspect.isfunction(method) and name[0] != "_":
            signature = inspect.signature(method)
            bare = [one.replace(annotation=one.empty) for one in signature.parameters.values()]
            written = str(inspect.Signature(bare[1:])).replace("'", '"')
            assert f"`{name}{written}`" in REFERENCE


def test_the_examples_in_the_reference_run(capsys):
    for language, code in blocks(REFERENCE):
        if language == "python":
            exec(code, {})
    assert "https://example.org/arcade/toro/index.html#run=" in capsys.readouterr().out


def test_old_links_play_once_the_rules_are_kept_as_the_reference_says(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path))
    old = api.play(".")
    (tmp_path / "v1").mkdir()
    (tmp_path / "v1/game.py").write_text((tmp_path / "game.py").read_text())
    write(tmp_path, start="return State(50, 1)", game="rules_version=2,")
    assert api.play(".").score == 50 != old.score
    assert json.loads(run(f"pipcade replay '{old.link()}' --json").stdout)["hash"] == old.hash
