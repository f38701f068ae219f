"""What the frog says of a jump, held against the count that the player heard."""

import re
from dataclasses import replace

import pytest

from pipcade.games.rope_swing import coach, rules
from pipcade.games.rope_swing.game import GAME
from tests.games.rope_swing.playing import (
    PRESS,
    RIVERS,
    SEEDS,
    begin,
    film,
    jump,
    jumps,
    wait_for,
)


def test_letting_go_after_go_is_late_even_when_the_rope_has_turned():
    splash = jump(jumps(begin(), 5), "best", 18)
    assert coach.remark(splash)[0] == "Splash! That was 0.30 s late."
    assert coach.remark(wait_for(splash, "swing"))[0] == "Let go sooner this time."


@pytest.mark.parametrize("level", RIVERS)
def test_every_release_is_timed_from_the_go_that_the_player_was_counting_to(level):
    for seed in SEEDS[: len(SEEDS) // 3 or 1]:
        for made in range(6):
            start = wait_for(jumps(begin(level, seed), made), "swing")
            period = start.rope.period
            swings = [s for s in film(start, ("best", 2 * period)) if s.stage == "swing"]
            goes = [s.rope.tick for s in swings if rules.count(s) == (4, 0)]
            for state in swings[: goes[1] + period // 4]:
                tick = state.rope.tick
                counting = tick < goes[0] or rules.count(state)[0] in (1, 2, 3)
                go = (
                    min(g for g in goes if g > tick)
                    if counting
                    else max(g for g in goes if g <= tick)
                )
                assert_coached(state, tick - go)


def assert_coached(state, late):
    flying = GAME.step(state, PRESS)
    down = wait_for(replace(flying, age=flying.jump.ticks - 1), "cheer", "soak")
    if down.outcome or down.jump.perfect or (down.jump.apple and down.jump.dry):
        return
    time, way = re.search(r"(\S+) s (late|early)", coach.remark(down)[0]).groups()
    assert float(time) * (1 if way == "late" else -1) == pytest.approx(late / 60, abs=0.01)
    if not down.jump.dry:
        advice = coach.remark(replace(down, stage="ready"))[0]
        assert ("sooner" if late > 0 else "later") in advice
        assert ("a little" in advice) == (abs(late) / 60 <= 0.2)
