"""What `play` and `build` warn of in a pure game, and the rest of what authors trip on."""

import pytest

from pipcade.build.game import build_game
from pipcade.check.checker import examine
from pipcade.headless import loader
from tests.check.micropython import answer_here, answers_there
from tests.check.samples import write
from tests.plain.games import marked

HABITS = {
    "rules that use random": {"imports": "import random", "step": "random.random()  # here"},
    "holds a list": {
        "fields": "trail: list = None  # here",
        "start": "return State(9, 1, trail=[])",
    },
    "holds a float": {"fields": "speed: float = 0.5  # here"},
    "cannot assign to field": {"step": "state.x = 1  # here"},
    "nothing to open()": {"step": "if x > 99: open('best')  # here"},
    "always gives the same roll": {"fields": "seed: int = 0", "step": "Dice(state.seed)  # here"},
    "only English letters": {"draw": "pen.say('Café'.upper())  # here"},
    "breaks an accented letter": {
        "imports": "NAMES = ('Zoë',)",
        "draw": "pen.say(f'{NAMES[0]:.3}')  # here",
    },
    "did you mean 'black'?": {"draw": "pen.rect(0, 0, 1, 1, 'blak')  # here"},
}


@pytest.mark.parametrize("words", HABITS)
def test_a_brief_look_names_the_line(words, tmp_path):
    findings = examine(write(tmp_path, **HABITS[words]), brief=True).findings
    assert marked(tmp_path) in [one.place for one in findings if words in one.message], findings


def test_sound_habits_get_no_warning(tmp_path):
    step = "Dice(state.seed, state.tick)"
    draw = "pen.say('Café' + 'go'.upper() + f'{x:>3}')"
    draw += "; pen.disc(0, 0, 1, '#f80'); pen.disc(0, 0, 1, 'green')"
    write(tmp_path, imports="x = 1", fields="seed: int = 0", step=step, draw=draw)
    assert [one for one in examine(tmp_path, brief=True).findings if one.place] == []


def test_a_poster_of_a_level_that_is_not_there_fails(tmp_path):
    (tmp_path / "art.py").write_text(
        "from pipcade.art import *\nTHEME = Theme(poster=(9, 1, 9))  # here"
    )
    (failure,) = examine(write(tmp_path), brief=True).failures
    assert (failure.place, "from 1 to 1" in failure.message) == (marked(tmp_path, "art.py"), True)


def test_post_init_runs_after_replace_in_the_browser_too():
    snippet = """
from dataclasses import dataclass, replace
@dataclass(frozen=True)
class Bar:
    full: int
    def __post_init__(self):
        object.__setattr__(self, "full", min(self.full, 9))
answer = replace(Bar(1), full=50).full
"""
    assert answers_there([snippet])[snippet] == answer_here(snippet) == "9"


def test_a_pure_game_in_windows_1252_builds_or_is_told_what_to_do(tmp_path):
    source = write(tmp_path, draw="pen.say('Café')  # here") / "game.py"
    text, place = source.read_text("utf-8"), marked(tmp_path)
    source.write_bytes(text.encode("cp1252"))
    (failure,) = examine(tmp_path, brief=True).failures
    assert (failure.place, failure.message.endswith("save it as UTF-8")) == (place, True)
    source.write_bytes(("# coding: cp1252\n" + text).encode("cp1252"))
    assert build_game(loader.load(tmp_path), quick=True).name == "walk"
