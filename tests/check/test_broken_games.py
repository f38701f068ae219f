"""For each check, games that break it on purpose: it must fail, at the right line, and alone."""

import pytest

from pipcade.check import trial
from pipcade.check.checker import examine
from pipcade.check.findings import CHECKS
from tests.check.samples import LAMPS, line_at, write

pytestmark = pytest.mark.usefixtures("no_node")

COUNTER = "CALLS = [0]"
GHOST = "def ghost(state, rival, pen):\n    pen.disc(rival.x / 2, 0, 2, 'ice')"
SPRITE = "from pipcade.art import Picture\nSPRITES = {'hero': Picture(2, 2, 'red')}"

# name: (check, words in the message, words in the line that it points to, the mistake)
BROKEN = {
    "syntax error": ("contract", "SyntaxError", "def (", {"imports": "def ("}),
    "no GAME": ("contract", "GAME = Game", None, {"swap": ("GAME =", "TOY =")}),
    "huge board": ("contract", "1 to 1024", "size=", {"swap": ("(64, 64)", "(1025, 64)")}),
    "lost comma": ("contract", "comma", "instructions=", {"swap": ('right.",)', 'right.")')}),
    "no levels": ("contract", "one level", "levels=", {"game": "levels=(),"}),
    "same button twice": ("contract", "twice", "buttons=", {"swap": ("n(LEFT", "n(RIGHT")}),
    "no controls": ("contract", "do nothing", "GAME", {"swap": ("    buttons=", "    #")}),
    "same option twice": (
        "contract",
        "different names",
        "options=",
        {"game": "options=(Option('a', 'A'), Option('a', 'B')),"},
    ),
    "unknown award icon": (
        "contract",
        "'cup'",
        "awards=",
        {"game": "awards=(Award('Fast', 'cup'),), result=lambda state: Result('Over'),"},
    ),
    "too many awards": (
        "contract",
        "awards",
        "result=",
        {"game": "result=lambda state: Result('Over', (True,)),"},
    ),
    "number for a stat": (
        "contract",
        "str()",
        "result=",
        {"game": "result=lambda state: Result('Over', (), (('Steps', 3),)),"},
    ),
    "negative score": ("contract", "0 or more", "def step", {"swap": ("max(x, 0)", "x")}),
    "unknown outcome": ("contract", "'win'", "def step", {"swap": ("= WON if", "= 'win' if")}),
    "wrong level": ("contract", "level_of gives 0", "level_of=", {"game": "level_of=lambda s: 0,"}),
    "half a bot": ("contract", "observe(state)", None, {"bot": "class Bot: ..."}),
    "missing module": ("portable", "no module enum", "import enum", {"imports": "import enum"}),
    "syntax that only the compiler knows to refuse": (
        "portable",
        "cannot compile",
        "@",
        {"imports": "MARKS = [staticmethod]\n@MARKS[0]\ndef nothing(): ..."},
    ),
    "float": ("state", "State.x holds a float", "x: int", {"step": "x = x / 1"}),
    "dict": (
        "state",
        "State.bag holds a dict",
        "bag:",
        {"fields": "bag: tuple = ()", "step": "state = replace(state, bag=(1, ({},)))"},
    ),
    "list, late in a run": (
        "state",
        "use a tuple",
        "bag:",
        {"fields": "bag: tuple = ()", "step": "if x == 19: state = replace(state, bag=[])"},
    ),
    "no return": ("state", "not None", "def step", {"step": "if x > 5: return"}),
    "record not frozen": ("mutation", "frozen=True", "class State", {"swap": ("frozen=True", "")}),
    "step changes its state": (
        "mutation",
        "State.x was changed",
        "__setattr__",
        {"step": "if x == 17: object.__setattr__(state, 'x', 99)"},
    ),
    "scene changes a state": (
        "mutation",
        "State.goal was changed",
        "__dict__",
        {"react": "if after.x == 17: before.__dict__['goal'] = 5"},
    ),
    "step counts its calls": (
        "determinism",
        "two answers",
        "def step",
        {"imports": COUNTER, "step": "CALLS[0] += 1\nx += CALLS[0] % 2"},
    ),
    "start counts its calls": (
        "determinism",
        "same setup",
        "def start",
        {"imports": COUNTER, "start": "CALLS[0] += 1\nreturn State(20 + CALLS[0] % 2, 1)"},
    ),
    "memory from run to run": (
        "determinism",
        "two different runs",
        "def step",
        {
            "imports": COUNTER,
            "fields": "runs: int = 0",
            "step": "if state.tick == 1:\n CALLS[0] += 1; state = replace(state, runs=CALLS[0])",
        },
    ),
    "rules read what the scene wrote": (
        "replays",
        "another run",
        "def step",
        {
            "imports": "SEEN = [None]",
            "react": "SEEN[0] = after",
            "fields": "shown: bool = False",
            "step": "state = replace(state, shown=SEEN[0] is state)",
        },
    ),
    "sprite": (
        "assets",
        "did you mean 'hero'",
        "pen.sprite",
        {"draw": "pen.sprite('her' + 'p', 0, 0)", "files": {"art.py": SPRITE}},
    ),
    "sprite on a path never taken": (
        "assets",
        "no sprite 'boss'",
        "pen.sprite",
        {"draw": "if state.x > 999: pen.sprite('boss', 0, 0)"},
    ),
    "sprite on a card": (
        "assets",
        "no sprite 'gun'",
        "pen.choice",
        {"draw": "pen.choice('Pick', (('gun', 'Gun', 'Bang'),), 0)"},
    ),
    "sound": ("assets", "no sound 'pew1'", "fx.sound", {"react": "fx.sound(f'pew{after.level}')"}),
    "tune": ("assets", "no tune", "pen.music", {"draw": "pen.music('theme')"}),
    "colour": ("assets", "no colour '#f0'", "fx.burst", {"react": "fx.burst(0, 0, ('#f0',))"}),
    "art that fails": (
        "assets",
        "palette",
        "'mauve'",
        {"files": {"art.py": SPRITE.replace("red", "mauve")}},
    ),
    "fraction of a pixel": (
        "scene",
        "whole number",
        "pen.disc",
        {"draw": "pen.disc(0.5, 0, 2, 'ice')"},
    ),
    "odd line": ("scene", "2 for each", "pen.line", {"draw": "pen.line((0, 0, 4), 'ice')"}),
    "steady part reads the clock": (
        "scene",
        "pass it to steady()",
        "pen.clock",
        {"draw": "pen.steady(lambda pen: pen.disc(pen.clock, 0, 2, 'ice'))"},
    ),
    "steady part is given a list": (
        "scene",
        "use tuples",
        "pen.steady",
        {"draw": "pen.steady(lambda pen, xs: None, [1])"},
    ),
    "wrong mark in a steady part": (
        "scene",
        "whole number",
        "pen.disc",
        {"draw": "pen.steady(lambda pen, x: pen.disc(x, 0, 2, 'ice'), 0.5)"},
    ),
    "emoji on the board": ("scene", "ASCII", "pen.text", {"draw": "pen.text('\u2605', 0, 0)"}),
    "title screen": ("scene", "KeyError", "title", {"draw": "if pen.screen == 'title': {}[0]"}),
    "countdown screen": (
        "scene",
        "KeyError",
        "countdown",
        {"draw": "if pen.screen == 'countdown': {}[0]", "game": "countdown=True,"},
    ),
    "long after a win": (
        "scene",
        "IndexError",
        "pen.after",
        {"draw": "if pen.screen == WON: 'abc'[pen.after // 30]"},
    ),
    "calm scene": ("scene", "KeyError", "pen.calm", {"draw": "if pen.calm: {}[0]"}),
    "ghost": ("scene", "whole number", "pen.disc", {"imports": GHOST, "game": "ghost=ghost,"}),
    "endless intro": ("scene", "never ends", "intro=", {"game": "intro=lambda t, pen, fx: True,"}),
    "far left": ("crashes", "IndexError", "[x]", {"step": "tuple(range(40))[x]"}),
    "only with an option": (
        "crashes",
        "ZeroDivisionError",
        "1 // 0",
        {"game": "options=(Option('hard', 'Hard'),),", "start": "if setup.options: 1 // 0"},
    ),
    "only on the last level": (
        "crashes",
        "IndexError",
        "setup.level",
        {"game": "levels=('a', 'b'),", "start": "(1, 2)[setup.level]"},
    ),
    "sys.exit": ("crashes", "exits", "sys.", {"imports": "import sys", "step": "sys.exit(0)"}),
    "bot": ("crashes", "TypeError", "sight + 1", {"decide": "sight + 1"}),
    "unwinnable": ("fair", "bot loses", None, {"swap": ("between(20, 30)", "between(200, 300)")}),
    "ambush": (
        "fair",
        "first second",
        None,
        {"step": "if state.tick == 59 and not x: state = replace(state, tick=120)"},
    ),
    "wins itself": ("fair", "does nothing wins", None, {"step": "x += 1"}),
    "levels that can be won only one at a time": (
        "fair",
        "whole run",
        None,
        {
            "game": "levels=('a', 'b'), level_of=lambda state: state.level,",
            "start": "return State(999, setup.level)",
            "step": "if x == 70: return replace(state, x=0, level=state.level + 1)",
        },
    ),
    "stuck bot": (
        "fair",
        "time is called",
        None,
        {"decide": "return 0", "swap": ("state.tick >= 120", "False")},
    ),
}


@pytest.mark.parametrize("name", BROKEN)
def test_a_mistake_fails_its_own_check_at_its_own_line(name, tmp_path):
    check, words, line, mistake = BROKEN[name]
    failures = examine(write(tmp_path, **mistake), seeds=1).failures
    assert {failure.check for failure in failures} == {check}
    assert words in failures[0].message
    if line:
        assert line in line_at(failures[0].place)


def test_every_check_has_a_broken_game():
    # Those for MicroPython and for pace need Node or many seeds, and have files of their own.
    assert {check for check, *_ in BROKEN.values()} == set(CHECKS) - {"micropython", "paced"}


def test_the_game_that_the_mistakes_are_put_into_passes(tmp_path):
    report = examine(write(tmp_path), seeds=2)
    assert not report.failures
    assert list(report.skipped) == ["micropython"]


def test_a_tap_game_with_no_art_sound_or_bot_passes_with_advice(tmp_path):
    report = examine(write(tmp_path, LAMPS, bot=None), seeds=2)
    assert not report.failures
    advice = " ".join(finding.message for finding in report.findings)
    assert all(f"no {part}.py" in advice for part in ("art", "sound", "bot"))
    assert list(report.table.levels[0]) == ["masher", "idler"]


def test_a_game_played_only_for_the_score_is_not_called_unfair(tmp_path):
    report = examine(write(tmp_path, swap=("WON if x >= state.goal else ", "")), seeds=1)
    assert not report.failures
    assert "never give WON" in report.skipped["paced"]


@pytest.mark.parametrize("where", ["imports", "step", "decide"])
def test_an_endless_loop_is_reported_and_does_not_hang(where, tmp_path, monkeypatch):
    monkeypatch.setattr(trial, "STUCK_SECONDS", 0.3)
    (failure,) = examine(write(tmp_path, **{where: "while True: str()"}), seeds=1).failures
    assert "never returns" in failure.message
    assert "while True" in line_at(failure.place)


def test_a_bot_that_is_shown_the_seed_gets_advice(tmp_path):
    folder = write(
        tmp_path,
        fields="seed: int = 0",
        start="return State(20, setup.level, seed=setup.seed)",
    )
    bot = folder / "bot.py"
    bot.write_text(bot.read_text().replace("state.x, state.level", "state"))
    report = examine(folder, seeds=1)
    assert not report.failures
    assert any("shows the bot the seed" in finding.message for finding in report.findings)


def test_checks_that_never_ran_are_not_called_ok(tmp_path):
    report = examine(write(tmp_path, start="1 // 0"), seeds=1)
    assert report.status("crashes") == "failed"
    assert {report.status(check) for check in ("state", "replays", "fair")} == {"skipped"}


def test_one_pass_reports_on_the_source_the_scene_and_the_rules(tmp_path):
    folder = write(tmp_path, imports="import enum", draw="{}[0]", step="if x == 9: x = 9.0")
    failures = examine(folder, seeds=1).failures
    assert {failure.check for failure in failures} == {"portable", "scene", "state"}


def test_an_import_of_the_games_own_file_without_its_dot_is_explained(tmp_path):
    folder = write(tmp_path, files={"walk_rules.py": "GOAL = 1"}, imports="import walk_rules")
    (failure,) = examine(folder, seeds=1).failures
    assert "from .walk_rules import" in failure.message


def test_a_bot_left_over_from_other_rules_is_called_optional(tmp_path):
    (failure,) = examine(write(tmp_path, bot="from .game import GAP"), seeds=1).failures
    assert "'GAP' from '.game'" in failure.message
    assert "delete it" in failure.message


@pytest.mark.parametrize(
    ("doubt", "words"),
    [
        ({"swap": ('name="walk"', 'name="toro"')}, "rename yours"),
        ({"game": "tap_grid=8,", "swap": ("Button(LEFT,", "Button(16,")}, "cannot tap"),
        ({"game": "rules_version=2,"}, "kept in v1/"),
        ({"draw": "for n in range(5): pen.stat('Figure', n)"}, "room for 4"),
    ],
)
def test_what_works_for_now_gets_advice(doubt, words, tmp_path):
    report = examine(write(tmp_path, **doubt), seeds=1)
    assert not report.failures
    assert any(words in finding.message for finding in report.findings)
