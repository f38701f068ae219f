"""What a plain game is given, and that no run can touch another."""

import ast

import pytest

from pipcade import api
from pipcade.engine import ACTION, LEFT, POINTER, SECOND, Effects, Pen, Setup, to_plain
from pipcade.engine.frame import effects_of, frame_of
from pipcade.engine.states import state_hash
from pipcade.headless import loader
from pipcade.headless.plain_drawing import only_looks
from pipcade.headless.verify import verify
from pipcade.replay.run import Run
from tests.plain.games import drawn, started, write

BUSY = {
    "top": """
        import helper
        from helper import *
        Actor.made = getattr(Actor, "made", 0) + 1
        math.made = getattr(math, "made", 0) + 1
        rolls = [Actor.made, math.made]
    """,
    "update": """
        import random as again
        rolls.append(again.random() + roll())
        helper.calls += 1
        score = helper.calls
    """,
    "draw": "rolls.append(random.randint(1, 6))",
}
HELPER = "from random import choice\ncalls = 0\ndef roll():\n    return choice([1, 2, 3])\n"


def test_runs_side_by_side_share_nothing_and_drawing_changes_no_replay(tmp_path):
    (tmp_path / "helper.py").write_text(HELPER)
    loaded = loader.load(write(tmp_path, **BUSY))
    runs = [Run(loaded.game, Setup(seed)) for seed in (5, 6, 5)]
    for _ in range(20):
        for run in runs:
            run.advance(0)
        drawn(runs[0]), drawn(runs[0])
    first, other, twin = (to_plain(run.state) for run in runs)
    assert first == twin != other
    assert first["score"] == first["variables"]["helper.py"]["calls"] == 20
    assert first["variables"]["rolls"][:2] == [1, 1]
    assert state_hash(verify(loaded, runs[0].recording()).state) == state_hash(runs[0].state)


@pytest.mark.parametrize(
    ("looks", "source"),
    [
        (True, "def draw():\n for a in things: a.draw()\n screen.text(str(n), 1, math.sin(2))"),
        (True, "def show(x):\n x += 1\n screen.fill(x)\ndef draw(): show(1)"),
        (False, "def draw():\n global n\n n += 1"),
        (False, "def bump(): hero.x = 1\ndef draw(): bump()"),
        (False, "def draw(): things.pop()"),
        (False, "def draw():\n mine = things\n mine += [1]"),
        (False, "from random import choice\ndef draw(): choice(things)"),
        (False, "class A:\n def draw(self): self.n = 1\ndef draw(): a.draw()"),
        (False, "class A:\n @property\n def n(self): self.m = 1\ndef draw(): a.n"),
        (False, "def title(): pass\nscene = title\ndef draw(): scene()"),
        (False, "rest = iter(things)\ndef draw(): list(rest)"),
        (False, "def draw(): lose()"),
    ],
)
def test_a_draw_is_left_out_of_unseen_runs_only_if_it_can_change_nothing(looks, source):
    assert only_looks([ast.parse(source)]) == looks


def test_the_keys_that_it_mentions_make_its_buttons(tmp_path):
    update = """
        # keyboard.up
        seen.append((keyboard.left, pressed.left, pressed.x, mouse.pos, mouse.down, mouse.clicked))
    """
    run = started(tmp_path, top='seen = []\nBUTTONS = {"space": "Jump"}', update=update)
    labels = {button.bit: button.label for button in run.game.buttons}
    assert labels == {LEFT: "Left", ACTION: "Jump", SECOND: "X", POINTER: "Point"}
    for move in ((LEFT,), (LEFT | SECOND | POINTER, (5, 6)), (POINTER,)):
        run.advance(*move)
    assert run.state.seen == [
        (True, True, False, (96, 112), False, False),
        (True, False, True, (5, 6), True, True),
        (False, False, False, (5, 6), True, False),
    ]


def test_the_clock_the_score_and_the_first_ending(tmp_path):
    update = """
        score += 1.5 if clock.every(0.5) else 0
        if clock.seconds == 2:
            win("Done")
            lose("Too late")
    """
    run = api.play(write(tmp_path, top="score = -1", update=update), lambda state: 0)
    assert (run.ticks, run.score, run.outcome) == (120, 5, "won")
    assert run._run.result().message == "Done"  # noqa: SLF001


def test_edges_overlaps_and_bearings(tmp_path):
    top = """
        one = Actor("dot", (10, 20), scale=2, left=0, lives=3)
        box = Rect(8, 18, 5, 5)
        touching = [one.colliderect(box), box.collidepoint(8, 18), box.collidepoint((13, 18))]
        box.right -= 0.5
        touching += [one.colliderect(box), box.colliderect(one)]
    """
    state = started(tmp_path, top=top).state
    one = state.one
    assert (one.pos, one.right, one.top, one.bottom, one.lives) == ((4, 20), 8, 18, 22, 3)
    assert state.touching == [False, True, False, True, True]
    assert (one.distance_to((7, 24)), one.angle_to((4, 0))) == (5, 90)


def test_a_tile_map_is_read_changed_and_drawn(tmp_path):
    top = 'level = TileMap("#.# .c.", 2, {"#": "wall"})'
    run = started(tmp_path, top=top, update='level.set(1, 1, ".")', draw="level.draw()")
    level = run.state.level
    assert (level.width, level.height, level.at(2.5, 3), level.at(-1, 0)) == (6, 4, "c", " ")
    assert level.find("#c") == [(1, 1), (5, 1), (3, 3)]
    assert level.touching(run.state.Rect(1, 1, 3, 1), "#c") == [(1, 1)]
    assert drawn(run).marks[0][:4] == ("row", "wall", (1, 5), 1)
    run.advance(0)
    assert drawn(run).marks[0][:4] == ("row", "wall", (5,), 1)


def test_a_long_map_may_have_spaces_and_draws_only_what_the_camera_sees(tmp_path):
    top = 'level = TileMap("\\n   #\\n\\n  " + "#" * 999 + "\\n  ", 2, {"#": "wall"})'
    run = started(tmp_path, top=top, draw="screen.camera(1000, 0)\nlevel.draw()")
    assert [row[:3] for row in run.state.level.rows] == [" # ", "   ", "###"]
    (_, _, xs, y, *_) = drawn(run).marks[-1]
    assert (xs[0] < 1000, xs[-1] > 1192, len(xs) < 110, y) == (True, True, True, 5)


def test_a_mouse_of_the_games_own_is_not_the_pointer(tmp_path):
    run = started(tmp_path, top='mouse = Actor("dot")', update="mouse.x += keyboard.left")
    assert [button.bit for button in run.game.buttons] == [LEFT]


def test_the_screen_takes_fractions_and_any_way_of_writing_a_colour(tmp_path):
    draw = """
        screen.camera(10.5, 0)
        screen.fill((255, 300, 0))
        screen.circle(1.5, 2.4, 3, "#f80")
        screen.text(42, 5, 5, "yellow")
        Actor("dot", 7, 8, angle=-30, scale=1.5).draw()
        screen.camera(0, 0)
        screen.say("Змейка")
    """
    frame = drawn(started(tmp_path, draw=draw))
    assert [mark for mark in frame.marks if mark[0] != "shift"] == [
        ("rect", 11, 0, 192, 224, "#ffff00", 100),
        ("disc", 2, 2, 3, "#f80", 100),
        ("text", "42", 5, 5, "yellow"),
        ("sprite", "dot@330@150", 7, 8, 0),
    ]
    assert (frame.camera, frame.extras["say"][0]) == ((11, 0), "Змейка")
    assert frame.hud == [("stat", "Score", 0)]


def test_sounds_and_print_are_heard_once_and_only_in_the_run_on_show(tmp_path, capsys):
    run = started(tmp_path, top='print("top")', update='play("coin", 2)\nprint(clock.ticks, "!")')
    effects = Effects()
    for shown in (True, False, True):
        before = run.state
        run.advance(0)
        if shown:
            run.game.react(before, run.state, effects)
    assert capsys.readouterr().out == "top\n1 !\n3 !\n"
    assert effects_of(effects) == [("sound", "coin", 2, 100, 0)] * 2


def test_a_ghost_is_what_differs_less_backgrounds_until_its_run_ends(tmp_path):
    update = "hero.x += keyboard.left\nif hero.x == 2: lose()"
    draw = 'screen.rect(hero.x, 0, 192, 9)\nscreen.blit("wall", 0, 0)\nhero.draw()'
    ours = started(tmp_path, top='hero = Actor("dot")', update=update, draw=draw)
    rival, seen = Run(ours.game, ours.setup), []
    for _ in range(2):
        ours.advance(0), rival.advance(LEFT)
        ours.game.ghost(ours.state, rival.state, pen := Pen())
        seen.append(frame_of(pen).marks)
    assert seen == [[("sprite", "dot", 1, 0, 0)], []]


def test_variables_that_hold_themselves_or_are_huge_can_still_be_shown(tmp_path):
    top = "ring = []\nring.append(ring)\nfar = math.inf\nwide = [[0] * 999 for _ in range(999)]"
    variables = to_plain(started(tmp_path, top=top).state)["variables"]
    assert (variables["ring"], variables["far"]) == (["..."], "inf")
    assert 5000 < sum(map(len, variables["wide"])) < 11_000


def test_links_of_an_earlier_version_play_by_its_rules(tmp_path):
    old = api.play(write(tmp_path, update="score += 1"), lambda state: 0, ticks=9)
    write(tmp_path / "v1", update="score += 1")
    loaded = loader.load(write(tmp_path, top="VERSION = 2", update="score += 5"))
    assert verify(loaded, old._run.recording()).state.score == 9  # noqa: SLF001
    assert api.play(tmp_path, lambda state: 0, ticks=9).score == 45
