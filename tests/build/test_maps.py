"""The art contract for maps, and the plain map of a mode that has drawn none."""

import json
import shutil

import pytest

from pipcade.art import Map, Picture, Theme
from pipcade.build.game import build_game
from pipcade.build.plain_map import plain_map
from pipcade.headless import loader
from tests.browser.devices import TREK

LAND = Picture(192, 200)
STOPS = "[(20, 20), (60, 20), (100, 20)]"


@pytest.mark.parametrize(
    ("given", "said"),
    [
        (("land.png", [(20, 20)], "hero"), "must be a Picture, not str"),
        ((LAND, [(20, 20)], None), "the name of a sprite"),
        ((LAND, [(20, 20), (60.5, 20)], "hero"), r"stop 2 must be \(x, y\) in whole pixels"),
        ((LAND, [(20, 190)], "hero"), "stop 1, .*16 pixels or more inside the 192x200"),
        ((LAND, [(20, 20), (99, 99), (51, 51)], "hero"), "stops 1 and 3 are too close.* 32 pixels"),
    ],
)
def test_a_wrong_map_says_what_is_wrong(given, said):
    with pytest.raises((TypeError, ValueError), match=said):
        Map(*given)


def built_with(tmp_path, line):
    folder = shutil.copytree(TREK, tmp_path / "trek")
    with (folder / "art.py").open("a") as art:
        art.write(f"from pipcade.art import Map\nLAND = Picture(192, 64)\n{line}\n")
    return build_game(loader.load(folder), quick=True)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("MAP = LAND", r"MAP must be a Map\(picture, stops, hero\)"),
        ("MAP = Map(LAND, [(20, 20)], 'flag')", "a stop for each level: 3, not 1"),
        (f"MAP = Map(LAND, {STOPS}, 'bull')", "hero, 'bull', is not in SPRITES"),
    ],
)
def test_a_map_that_does_not_fit_its_mode_stops_the_build(tmp_path, line, said):
    with pytest.raises(loader.GameError, match=said):
        built_with(tmp_path, line)


def test_a_later_mode_gets_its_own_plain_map_with_the_first_modes_hero(tmp_path):
    built = built_with(tmp_path, f"MAP = Map(LAND, {STOPS}, 'flag')")
    maps = json.loads(built.files[f"trek/{built.manifest['maps']}"])
    first, later = maps["trek"], maps["trek:long-way"]
    assert (first["size"], len(first["stops"]), len(later["stops"])) == ([192, 64], 3, 5)
    assert later["hero"] == first["hero"]
    assert later["picture"] != first["picture"]


@pytest.mark.parametrize("levels", [1, 2, 4, 30, 200])
def test_a_plain_map_has_ground_in_the_themes_colour_under_every_stop(levels):
    drawn = plain_map(levels, Theme(edge="teal"))
    assert [drawn.picture.at(*stop) for stop in drawn.stops] == ["teal"] * levels
