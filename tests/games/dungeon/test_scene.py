"""What is drawn and heard."""

from dataclasses import replace
from itertools import groupby

import pytest

from pipcade.build import atlas
from pipcade.engine import ACTION, RIGHT, UP, Effects, Pen
from pipcade.engine.frame import effects_of, frame_of
from pipcade.games.dungeon.game import GAME
from pipcade.games.dungeon.levels import FLOOR, STRENGTHS
from pipcade.games.dungeon.sound import SOUNDS, TUNES
from pipcade.headless import loader, render
from tests.games.dungeon.staging import begin, drawn, film, fire, hold, played, staged, stone, wait


@pytest.fixture(scope="module")
def sprites():
    return atlas.sprites_of(loader.load("dungeon"))


def effects(state, ticks, held=0):
    fx = Effects()
    for after in film(state, ticks, held):
        GAME.react(state, after, fx)
        state = after
    return effects_of(fx)


def sounds(fx):
    return [effect[1] for effect in fx if effect[0] == "sound"]


def marks(state, name):
    return [mark for mark in frame_of(drawn(state)).marks if mark[1:2] == (name,)]


def test_the_intro_opens_a_door_and_tells_the_story_in_a_voice():
    fx, lines, typed, tick = Effects(), [], set(), 0
    while GAME.intro(tick, pen := Pen("intro"), fx):
        words, _, _, letters = frame_of(pen).extras["say"]
        lines += [words] if words not in lines else []
        typed.add(letters)
        tick += 1
    story, heard = " ".join(lines), sounds(effects_of(fx))
    beats = ("3020", "not much of an adventurer", "temple", "shrinks", "laser", "Or don't", "luck!")
    assert [story.index(beat) for beat in beats] == sorted(story.index(beat) for beat in beats)
    assert typed >= set(range(60))
    assert heard[:2] == ["door", "boot"]
    assert {"voice-a", "voice-e", "voice-o"} <= set(heard) <= set(SOUNDS)


def test_a_shot_pews_a_win_cheers_and_counts_and_the_music_is_doom():
    fx = effects(staged(door=4), 60, ACTION)
    assert sounds(fx)[0] == "pew"
    assert sounds(fx).count("hooray") == fx.count(("count", "wins", 1)) == 1
    assert frame_of(drawn(begin())).extras["music"][0] == "doom"


def test_the_music_rises_with_the_danger():
    states = [staged(clock=clock) for clock in (0, 800, 1900, 2600)]
    energies = [frame_of(drawn(state)).extras["music"][1] for state in states]
    assert energies == sorted(set(energies))


def test_a_drop_is_announced_by_a_countdown_dust_and_a_rumble():
    fx = effects(staged(clock=700), 199)
    assert sounds(fx) == ["rumble", "alarm", "alarm", "alarm"]
    assert sum(effect[0] == "burst" for effect in fx) > 10
    assert len({marks(staged(clock=t), "numeral")[0] for t in (730, 790, 850)}) == 3
    assert not marks(staged(clock=700), "numeral")


@pytest.mark.parametrize("level", [1, 2, 3, 4, 10])
@pytest.mark.parametrize("blocks", [(), (stone(4, 0),), (stone(4, 1),)])
def test_the_doom_clock_runs_down_once_and_ends_in_death(level, blocks):
    states = [s for s in film(staged(*blocks, level=level), 3700) if not s.outcome]
    shown = [frame_of(drawn(s)).hud[3][1:] for s in states[::5] + states[-1:]]
    doom = [label for label, _ in shown].index("Doom in")
    assert [key for key, _ in groupby(shown[doom:])] == [("Doom in", n) for n in range(15, -1, -1)]
    assert len(states) < 3700


def test_the_door_and_the_blocks_drop_with_the_ceiling():
    before, after = staged(clock=100), staged(clock=1000)
    for name in ("ceiling", "lock", "stone-1"):
        assert marks(after, name)[0][3] - marks(before, name)[0][3] == before.room.plan.drop


def test_the_blocks_in_the_way_are_framed_and_the_rest_are_in_shadow():
    rows = [mark for mark in frame_of(drawn(staged(stone(4), door=2))).marks if mark[0] == "row"]
    assert {(mark[1], mark[2]) for mark in rows} == {("in-the-way", (72,)), ("shadow", (120,))}


def test_the_hero_runs_along_the_floor_and_leaves_straight_up():
    steps = [marks(state, "hero")[0] for state in film(staged(), 24, RIGHT)]
    assert {mark[3] for mark in steps} == {FLOOR + 1}
    assert len({mark[4] for mark in steps}) >= 4
    ready = wait(staged(door=4, guarded=False), 60)
    assert frame_of(drawn(ready)).extras["prompt"] == UP
    rise = [marks(state, "hero")[0] for state in film(ready, 28, UP)]
    assert {mark[2] for mark in rise} == {ready.hero.x}
    assert rise[-1][3] < rise[14][3] < rise[0][3]


def test_each_strength_has_its_own_colour_and_shows_its_hits_as_lamps_and_cracks(sprites):
    def count(picture, colour, rows):
        return sum(picture.at(x, y) == colour for x in range(2, 22) for y in rows)

    assert len({sprites[f"stone-{n}"].frames[-1].at(3, 5) for n in STRENGTHS}) == len(STRENGTHS)
    for strength in STRENGTHS:
        frames = sprites[f"stone-{strength}"].frames
        lit = [count(frame, "white", range(12, 19)) for frame in frames]
        assert lit == [lit[0] * hits for hits in range(1, strength + 1)]
        cracks = [count(frame, "ink", range(1, 12)) for frame in frames]
        assert cracks == sorted(cracks, reverse=True)
        assert cracks[-1] == 0 < cracks[0] or strength == 1
    (whole,), (hit,) = (marks(fire(staged(stone(4, hits=5)), n), "stone-5") for n in (0, 3))
    lamps = [count(sprites["stone-5"].frames[m[4]], "white", range(12, 19)) for m in (whole, hit)]
    assert lamps[1] / lamps[0] == 2 / 5


def test_a_bolt_glows_lights_the_wall_and_throws_sparks(sprites):
    state = wait(hold(staged(stone(4, hits=2)), ACTION), 8)
    bolt = state.bolts[0]
    lit, dark = (
        render.paint(GAME, sprites, frame_of(drawn(s))) for s in (state, replace(state, bolts=()))
    )
    for away in (8, 30):
        place = (bolt.x + away, bolt.tip(state.tick))
        assert sum(lit.getpixel(place)) > sum(dark.getpixel(place))
    assert any(effect[0] == "burst" for effect in effects(state, 10))


def test_the_scenery_changes_as_a_run_goes_deeper():
    halls = [hall for hall, _ in groupby(marks(begin(level=n), "hall") for n in range(1, 13))]
    assert len(halls) == len(set(map(tuple, halls))) == 3


def test_the_ghost_is_the_rival_in_the_same_room_and_a_note_otherwise():
    for rival, expected in ((staged(at=2), "hero"), (begin(level=3), "RIVAL: ROOM 3")):
        GAME.ghost(begin(), rival, pen := Pen())
        assert frame_of(pen).marks[0][1] == expected


def test_a_whole_run_uses_only_sprites_and_sounds_that_exist_and_few_marks(sprites):
    before, fx, most = begin(), Effects(), 0
    for state in played(before, endless=True):
        GAME.react(before, state, fx)
        before = state
        if state.tick % 7 == 0 or state.outcome:
            pen = drawn(state, clock=state.tick)
            most = max(most, len(frame_of(pen).marks))
            assert {m[1] for m in frame_of(pen).marks if m[0] in ("sprite", "tile")} <= set(sprites)
            assert frame_of(pen).extras.get("music", ("doom",))[0] in TUNES
    assert before.room.number > 12
    assert set(sounds(effects_of(fx))) <= set(SOUNDS)
    assert {effect[1] for effect in effects_of(fx) if effect[0] == "animate"} <= set(sprites)
    assert most <= 81
