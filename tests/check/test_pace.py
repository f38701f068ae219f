"""Fair and Paced: the sweep, the table and the judgement."""

import pytest

from pipcade.check import sweep as sweeping
from pipcade.check.checker import examine
from pipcade.check.pace import Table, judge_pace, tabulate
from pipcade.check.sweep import sweep
from pipcade.headless import loader
from tests.check.samples import write

pytestmark = pytest.mark.usefixtures("no_node")

FOUR_LEVELS = "levels=('a', 'b', 'c', 'd'),"


def rates(novice, masher=(0,) * 9):
    return [{"novice": n, "masher": m} for n, m in zip(novice, masher, strict=False)]


def judged(tmp_path, levels, seeds):
    game = loader.load(write(tmp_path)).game
    return list(judge_pace(game, Table(seeds, levels, {}, {})))


@pytest.mark.parametrize(
    ("levels", "words"),
    [
        (rates([0.79]), "the novice wins level 1 79%"),
        (rates([0.9, 0.85, 0.44]), "fall from 85% to 44% at level 3"),
        (rates([1] * 4, [0, 0, 0, 0.1]), "masher wins level 4 10%"),
    ],
)
def test_a_target_just_missed_fails_on_a_large_sample_only(levels, words, tmp_path):
    (finding,) = judged(tmp_path, levels, 100)
    assert words in finding.message
    assert not finding.advice
    assert judged(tmp_path, levels, 10) == []


def test_targets_just_met_pass(tmp_path):
    assert judged(tmp_path, rates([0.8, 0.8, 0.4, 0], [1, 1, 1, 0.09]), 100) == []


def test_a_wide_miss_on_a_small_sample_is_advice(tmp_path):
    (finding,) = judged(tmp_path, rates([0.3]), 10)
    assert finding.advice


def test_a_game_too_quick_for_the_novice_fails_paced_but_is_fair(tmp_path):
    folder = write(tmp_path, start="return State(104, 1)")
    report = examine(folder, seeds=100)
    assert [failure.check for failure in report.failures] == ["paced"]
    assert report.table.levels[0]["fair"] == 1
    assert 0 < report.table.levels[0]["novice"] < 0.5


def test_every_level_is_played_by_every_player_on_seeds_from_one(tmp_path):
    attempts = sweep(loader.load(write(tmp_path, game=FOUR_LEVELS)), 3, 0, lambda done: None)
    assert len(attempts) == len({(one.player, one.level, one.seed) for one in attempts}) == 72
    assert {one.seed for one in attempts} == {1, 2, 3}


def test_runs_that_span_levels_are_also_played_whole(tmp_path):
    folder = write(
        tmp_path,
        game="levels=('a', 'b', 'c'), level_of=lambda state: state.level,",
        start="return State(999, setup.level)",
        # The clock runs on from level to level, so slow reflexes cost the third.
        step="if x == 35: return replace(state, x=0, level=state.level + 1)",
    )
    table = tabulate(sweep(loader.load(folder), 5, 0, lambda done: None))
    assert [level["novice"] for level in table.levels] == [1, 1, 1]
    assert table.whole_runs["fair"] == 1
    assert table.whole_runs["novice"] < 1
    assert table.reached["novice"] == 3


def test_other_processes_give_the_same_attempts(tmp_path, monkeypatch):
    loaded = loader.load(write(tmp_path, game=FOUR_LEVELS))
    alone = sweep(loaded, 5, 0, lambda done: None)
    monkeypatch.setattr(sweeping, "_ALONE_SECONDS", -1)
    monkeypatch.setattr(sweeping, "_cores", lambda: 2)
    monkeypatch.setattr(sweeping, "_attempts", None)  # so only the other processes can do it
    assert sweep(loaded, 5, 0, lambda done: None) == alone


def test_with_no_time_a_sweep_still_plays_one_whole_seed(tmp_path):
    progress = []
    attempts = sweep(loader.load(write(tmp_path, game=FOUR_LEVELS)), None, 1e-9, progress.append)
    assert {(one.level, one.seed) for one in attempts} == {(1, 1), (2, 1), (3, 1), (4, 1)}
    assert progress == sorted(progress)
