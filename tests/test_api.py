import doctest
import subprocess
import sys

import pytest

from pipcade import api
from pipcade.engine import LEFT, RIGHT, UP, WON
from pipcade.replay.link import decode
from tests.check.samples import LAMPS, TREK, write

OPTIONS = "options=(Option('a', 'A'), Option('b', 'B', True)), levels=('one', 'two'),"


def test_the_public_names():
    assert api.__all__ == ["GameError", "Played", "games", "play"]
    assert list(api.games()) == ["dungeon", "rope-swing", "toro"]


def test_the_example_in_the_docstring():
    assert doctest.testmod(api) == (0, 4)


def test_importing_it_loads_nothing_heavy():
    code = "import sys, pipcade.api; print({'PIL', 'rich', 'starlette'} & set(sys.modules))"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout == "set()\n"


def test_a_policy_sees_each_state_and_plays_it(tmp_path):
    seen = []
    run = api.play(write(tmp_path), lambda state: seen.append(state.x) or RIGHT)
    assert (run.outcome, run.score, run.ticks) == (WON, run.state.goal, run.state.goal)
    assert seen == list(range(run.ticks))


def test_a_policy_can_tap(tmp_path):
    folder = write(tmp_path, LAMPS, bot=None)
    run = api.play(folder, lambda state: (state.lit % 3 * 64, state.lit // 3 * 64))
    assert (run.outcome, run.ticks) == (WON, 3)
    with pytest.raises(ValueError, match=r"within \(192, 192\)"):
        api.play(folder, lambda state: (192, 0))
    with pytest.raises(api.GameError, match="no bot"):
        api.play(folder)


def test_with_no_policy_the_bot_plays_a_fifth_of_a_second_late(tmp_path):
    run = api.play(write(tmp_path))
    assert run.ticks == run.state.goal + 12


def test_runs_compare_equal_until_the_game_is_edited(tmp_path):
    first = api.play(write(tmp_path))
    assert api.play(tmp_path).state == first.state
    assert api.play(write(tmp_path, start="return State(3, 1)")).score == 3


def test_the_link_holds_the_setup_and_points_at_the_site(tmp_path):
    folder = write(tmp_path, game=OPTIONS)
    run = api.play(folder, lambda state: LEFT, seed=9, level=2, options=["a"], ticks=7)
    held = decode(run.link())
    assert (held.seed, held.level, held.options, held.ticks, run.outcome) == (9, 2, 1, 7, "")
    assert decode(api.play(folder).link()).options == 2
    for site in ("https://a.test/x", "https://a.test/x/", "https://a.test/x/index.html"):
        assert run.link(site).startswith("https://a.test/x/walk/index.html#run=")
    assert api.play("toro", ticks=0).link().startswith("http://127.0.0.1:7472/toro/")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"seed": -1}, "seed must be"),
        ({"seed": "7"}, "seed must be"),
        ({"level": 3}, "from 1 to 2"),
        ({"ticks": -1}, "ticks must be"),
        ({"options": ["c"]}, "it has a, b"),
        ({"policy": lambda state: None}, "returned None"),
        ({"policy": lambda state: UP}, "buttons that walk uses"),
        ({"policy": lambda state: (1, 1)}, "buttons that walk uses"),
    ],
)
def test_bad_arguments_are_named(arguments, words, tmp_path):
    with pytest.raises(ValueError, match=words):
        api.play(write(tmp_path, game=OPTIONS), **arguments)


def test_an_unknown_game_lists_the_known():
    with pytest.raises(api.GameError, match="dungeon, rope-swing, toro"):
        api.play("pong")


@pytest.mark.parametrize(
    ("mode", "played", "key", "query"),
    [
        (None, "stroll", "trek", ""),
        ("stroll", "stroll", "trek", ""),
        ("long-way", "long-way", "trek:long-way", "?mode=long-way"),
    ],
)
def test_a_mode_is_played_by_its_own_rules_and_named_in_its_link(mode, played, key, query):
    run = api.play(TREK, mode=mode)
    assert (run.mode, run.outcome, run.score) == (played, WON, 50 if query else 20)
    assert run.link("https://a.test/").startswith(f"https://a.test/trek/index.html{query}#run=")
    assert decode(run.link()).game == key


def test_a_game_that_declares_no_modes_has_none(tmp_path):
    assert api.play(write(tmp_path)).mode is None
    with pytest.raises(ValueError, match="it has no modes"):
        api.play(tmp_path, mode="walk")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"mode": "hike"}, "no mode 'hike': it has stroll, long-way, dash"),
        ({"mode": ""}, "it has stroll"),
        ({"mode": 2}, "it has stroll"),
        ({"level": 4}, "from 1 to 3"),
        ({"mode": "long-way", "level": 6}, "from 1 to 5"),
        ({"mode": "dash", "policy": lambda state: LEFT}, "buttons that trek:dash uses"),
    ],
)
def test_an_unknown_mode_or_level_names_the_known(arguments, words):
    with pytest.raises(ValueError, match=words):
        api.play(TREK, **arguments)
