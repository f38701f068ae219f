import pytest

from pipcade.build import arcade
from pipcade.build.built import BuiltGame
from pipcade.headless import loader
from pipcade.headless.loader import GameError
from tests.commands import write_game


@pytest.fixture
def games(tmp_path, monkeypatch):
    """A stand-in for the package, with two tiny built-in games and an empty cache."""
    games = tmp_path / "pipcade" / "games"
    for name in ("one", "two"):
        write_game(games / name, name)
    monkeypatch.setattr(loader, "BUILT_IN", games)
    monkeypatch.setattr(arcade, "BUILT_IN", games)
    monkeypatch.setenv("PIPCADE_CACHE", str(tmp_path / "cache"))
    return games


def build(*guests):
    said = []
    return arcade.build(guests, said.append), said


def test_only_what_changed_is_built_again(games):
    first, said = build()
    assert (first.names, said) == (["one", "two"], ["Building one, two..."])
    assert build() == (first, [])

    write_game(games / "two", "two", title="Top")
    edited, said = build()
    assert said == ["Building two..."]
    assert b"Top" in edited.files["two/index.html"]

    (games.parent / "engine.py").write_text("# shared by every game")
    assert build()[1] == ["Building one, two..."]


def test_broken_guests_are_set_aside_by_name(games, tmp_path):
    broken = write_game(tmp_path / "Good", change=("@dataclass", "1 / 0\n@dataclass"))
    clash = write_game(tmp_path / "one", "one", title="Impostor")
    good = write_game(tmp_path / "my gäme", "good")
    site, _ = build(broken, clash, good, good, games / "two")
    assert site.names == ["one", "two", "good"]
    assert site.broken == {
        "one-2": f"{clash / 'game.py'}: change name='one': another game has that name"
        " (in the plain style, rename its folder or set NAME)",
        "good-2": f"{broken / 'game.py'}:6: ZeroDivisionError: division by zero",
    }
    assert b"Impostor" not in site.files["one/index.html"]
    assert b"game.py:6: ZeroDivisionError" in site.files["good-2/index.html"]
    assert not [path for path, body in site.files.items() if bytes(tmp_path) in body]


@pytest.mark.parametrize("name", ["assets", "con"])
def test_a_reserved_name_is_refused(tmp_path, name):
    lineup = arcade.Lineup()
    assert lineup.add(tmp_path / name, BuiltGame(name, {}, {})) == f"{name}-2"
    assert "that name is reserved" in lineup.broken[f"{name}-2"]


@pytest.mark.parametrize(
    ("folder", "name"), [("My Game!", "my-game"), ("2048 rush", "rush"), ("游戏", "game")]
)
def test_a_game_that_cannot_load_is_named_after_its_folder(tmp_path, folder, name):
    assert arcade.Lineup().add(tmp_path / folder, GameError("no")) == name
