"""The Flood: the wave, the endless river and the daily challenge."""

from dataclasses import replace
from pathlib import Path

from pipcade.engine import LOST, Setup
from pipcade.games.rope_swing.flood import rules
from pipcade.games.rope_swing.ropes import motion
from pipcade.games.rope_swing.ropes.course import first_piece
from pipcade.headless import loader
from pipcade.headless.verify import verify
from pipcade.replay.daily import daily_key
from pipcade.replay.link import decode
from tests.games.rope_swing.ropes.staging import FLOOD, drawn, ending, player, sprites, until

START = FLOOD.start(Setup(1, 1))


def test_it_replays_its_golden_run():
    score, ticks, code = (Path(__file__).parent / "golden.txt").read_text().split()[-3:]
    run = verify(loader.load("rope-swing").mode("flood"), decode("#run=" + code))
    assert (run.outcome, run.state.score, run.tick) == (LOST, int(score), int(ticks))


def test_it_is_the_daily_challenge_from_2027():
    game = loader.load("rope-swing").game
    assert [daily_key(game, day) for day in (20261231, 20270101)] == ["rope-swing", FLOOD.name]


def test_the_seed_mixes_the_pieces_and_the_reaches_come_round():
    def river(seed):
        pieces = [first_piece(0)]
        while pieces[-1].end < 6 * rules.REACH_LENGTH:
            pieces.append(rules.follow(seed, pieces[-1]))
        return pieces

    assert river(1) == river(1) != river(2)
    reaches = [piece.things[0].reach for piece in river(1)]
    assert (set(reaches), reaches[-1]) == (set(range(5)), 0)


def test_the_wave_waits_a_while_and_then_takes_an_idler():
    assert until(FLOOD, START, lambda state: state.world.tick == 200).wave == START.wave
    assert "The wave caught you" in FLOOD.result(ending(FLOOD, 1, 1, lambda _: 0)).message


def test_one_backswing_is_no_danger_but_hanging_on_is():
    state = until(FLOOD, START, lambda state: state.world.tally.streak == 9, player())
    caught = until(FLOOD, state, lambda state: state.outcome, lambda _: 1)
    assert caught.world.child.stance == motion.HANGING and caught.world.child.age > 240


def test_one_splash_ends_it_and_distance_scores():
    end = ending(FLOOD, 1, 1, lambda state: state.world.tick < 5)
    assert "Splash" in FLOOD.result(end).message
    assert end.score == rules.METRE_POINTS * FLOOD.distance_of(end) > 0


def test_a_buoy_marks_the_best_run_and_the_wave_is_always_in_sight():
    assert ["best-buoy" in sprites(drawn(FLOOD, START, best=best)) for best in (0, 5, 99)] == [
        0,
        1,
        0,
    ]
    left_behind = drawn(FLOOD, replace(START, wave=-999_999))
    (wave,) = [mark for mark in left_behind.marks if mark[:2] == ("sprite", "wave")]
    assert wave[2] > left_behind.camera[0] - 40
