"""The two lengths of a journey, and the order of distances in an endless mode."""

import pytest

from pipcade.check.attempts import WHOLE_RUN, Attempt, Course
from pipcade.check.lengths import Lengths, measure
from pipcade.check.pace import Reach, Table, judge_order
from pipcade.headless import loader, players
from tests.check.samples import write


def played(player, level, seconds, won=True, **more):
    return Attempt(player, level, 1, won, not won, seconds * 60, **more)


FAIR = [played("fair", 1, 10), played("fair", 1, 12), played("fair", 1, 50), played("fair", 2, 20)]


def test_flawless_sums_medians_and_first_time_counts_every_try():
    regular = [played("regular", 1, 6, False), played("regular", 1, 12, retry=True)]
    regular += [played("regular", 2, 20), played("regular", 2, 22)]
    from_checkpoint = played("fair", 2, 1, retry=True, checkpoint=3)
    assert measure([*FAIR, *regular, from_checkpoint]) == Lengths(12 + 20, 10 + 16 + 25, True)


def test_where_runs_span_levels_the_first_time_is_that_of_whole_runs():
    regular = [played("regular", 1, 10), played("regular", 2, 20)]
    regular += [played("regular", WHOLE_RUN, 16, False), played("regular", WHOLE_RUN, 36)]
    assert measure([*FAIR, played("fair", WHOLE_RUN, 99), *regular]) == Lengths(32, 60, True)


def test_a_level_never_won_gives_a_least_length_or_none():
    regular = [played("regular", 1, 6), played("regular", 2, 6, False)]
    assert measure(FAIR + regular) == Lengths(32, 20, False)
    assert measure([*FAIR, played("fair", 3, 5, False)]) is None


def test_a_retry_keeps_its_seed_from_a_checkpoint_and_otherwise_gets_another(tmp_path):
    far = "return State(300, 1, x=setup.checkpoint)"
    loaded = loader.load(write(tmp_path, start=far, game="checkpoint_of=lambda state: state.x,"))
    tries = list(Course(loaded, 1).tries(players.FAIR, 7, 9999))
    assert [(one.seed, one.checkpoint, one.won) for one in tries] == [
        (7, 0, False),
        (7, 109, False),
        (7, 218, True),
    ]
    tries = list(Course(loader.load(write(tmp_path, start=far)), 1).tries(players.FAIR, 7, 1000))
    assert len({one.seed for one in tries}) == len(tries) == 3


@pytest.mark.parametrize(
    ("regular", "expert", "seeds", "verdicts"),
    [
        (Reach(500, 50), Reach(500, 50), 100, []),
        (Reach(510, 50), Reach(500, 50), 100, ["failure"]),
        (Reach(700, 70), Reach(500, 50), 9, []),
        (Reach(900, 90), Reach(500, 50), 9, ["advice"]),
        (Reach(3010, 300), Reach(3000, 300), 100, []),
    ],
)
def test_distances_must_be_in_order_of_skill(regular, expert, seeds, verdicts, tmp_path):
    row = {"novice": Reach(100, 10), "regular": regular, "expert": expert}
    table = Table(seeds, [], {}, {}, [row])
    findings = list(judge_order(loader.load(write(tmp_path)).game, table))
    assert ["advice" if one.advice else "failure" for one in findings] == verdicts
    assert all("the regular goes further than the expert" in one.message for one in findings)
