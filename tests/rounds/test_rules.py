from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipcade.rounds import orders, rules, seating
from pipcade.rounds.cup import Cup, Entry, Round
from pipcade.rounds.points import places, points
from pipcade.rounds.scene import scene_of
from pipcade.rounds.seating import RefusedError

MODES = [
    {"name": "a", "key": "a", "endless": False, "levels": ["1", "2"]},
    {"name": "b", "key": "b", "endless": False, "levels": ["1"]},
    {"name": "b", "key": "b:on", "endless": True, "levels": ["1"]},
    {"name": "b", "key": "b:far", "endless": False, "levels": ["1"]},
]


def seated(*names):
    cup = Cup(orders.ready_made(MODES))
    for name in names:
        cup = seating.join(cup, name)
    return cup


def playing(*names):
    """Its clock starts at 3,000."""
    return rules.move_on(rules.start(seated(*names), 7, 0), 0)


def scored(cup, *scores):
    for player, score in enumerate(scores, 1):
        cup = rules.record(cup, Entry(player, score, 1, 100, f"run {player} {score}"))
    return cup


def test_the_ready_made_cup_has_a_round_a_game_and_prefers_an_endless_mode():
    assert [one.key for one in orders.ready_made(MODES)] == ["a", "b:on"]


def test_equal_scores_share_a_place_and_no_score_earns_nothing():
    cup = scored(playing(*"abcde"), 5, 9, 9, 1, 0)
    assert places(rules.scores(cup)) == {1: 3, 2: 1, 3: 1, 4: 4, 5: 5}
    assert rules.gains(cup) == {1: 70, 2: 100, 3: 100, 4: 60, 5: 0}
    assert rules.leader(cup).player == 2


@given(st.dictionaries(st.integers(1, 300), st.integers(0, 20)))
def test_a_place_counts_those_ahead_and_more_never_earns_less(scores):
    place = places(scores)
    for player, score in scores.items():
        assert place[player] == 1 + sum(other > score for other in scores.values())
    earned = [points(place[p], scores[p]) for p in sorted(scores, key=scores.get)]
    assert earned == sorted(earned)


def test_only_the_best_of_a_players_runs_counts():
    cup = scored(scored(scored(playing("a"), 4), 9), 6)
    assert [entry.run for entry in cup.entries] == ["run 1 9"]


def test_a_cup_runs_by_the_clock_from_lobby_to_podium_and_keeps_the_room():
    cup, seen, seeds = rules.start(seated("a", "b"), 7, 0), [], set()
    for now in range(0, 300_000, 500):
        cup = rules.advance(cup, now)
        if cup.phase == "playing":
            cup = scored(cup, 2, 1)
            seeds.add(cup.seed)
        seen += [cup.phase] * (seen[-1:] != [cup.phase])
    assert seen == ["briefing", "playing", "settling", "results"] * 2 + ["podium"]
    assert [total.points for total in cup.totals] == [200, 160] and len(seeds) == 2
    again = rules.to_lobby(cup)
    assert (again.players, again.totals) == (cup.players, ())


def test_a_pause_stops_the_clock_and_resuming_counts_down_again():
    cup = rules.pause(playing("a"), 13_000)
    assert rules.advance(cup, 10**9) == cup and rules.elapsed(cup, 10**9) == 10_000
    cup = rules.resume(cup, 50_000)
    assert [rules.elapsed(cup, now) for now in (52_000, 54_000)] == [10_000, 11_000]


def test_a_skipped_or_failed_round_gives_no_points():
    cup = scored(playing("a"), 5)
    assert (rules.skip(cup, 0).number, rules.skip(cup, 0).totals) == (1, ())
    failed = rules.call_off(cup, "it broke", 0)
    assert (failed.phase, failed.totals, rules.gains(failed)) == ("results", (), {1: 0})


def test_a_server_that_slept_through_the_bell_waits_for_the_phones():
    cup = rules.recover(playing("a"), 10**6)
    assert (cup.phase, rules.left(cup, 10**6), cup.played) == ("settling", 8000, 90_000)


def test_like_names_are_told_apart_and_a_full_room_has_no_two_pips_alike():
    cup = seated("Asha", "asha", "Asha", "Asha 2")
    assert [player.name for player in cup.players] == ["Asha", "asha 2", "Asha 3", "Asha 2 2"]
    full = seated(*map(str, range(seating.MOST_PLAYERS)))
    assert len({(p.look % 12, p.look % 17) for p in full.players}) == seating.MOST_PLAYERS
    with pytest.raises(RefusedError, match="full: it has 200 seats"):
        seating.join(full, "One more")


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ((), "1 to 12 rounds"),
        ((Round("a", 1, 60),) * 13, "1 to 12 rounds"),
        ((Round("a", 3, 60),), "no level 3 of a"),
        ((Round("c", 1, 60),), "no level 1 of c"),
        ((Round("a", 1, 59),), "60 to 180"),
        ((Round("a", 1, 181),), "60 to 180"),
    ],
)
def test_a_plan_past_a_limit_is_refused_and_one_at_the_limits_is_not(plan, cause):
    with pytest.raises(RefusedError, match=cause):
        rules.choose(seated(), plan, {"a": 2})
    most = (Round("a", 2, 60), Round("a", 1, 180)) * 6
    assert rules.choose(seated(), most, {"a": 2}).plan == most


PLAYER = st.integers(1, 6)
EVENTS = st.one_of(
    st.tuples(st.just("join"), st.sampled_from(["Al", "al", "Bo"])),
    st.tuples(st.just("wait"), st.sampled_from([100, 3000, 20_000, 100_000])),
    st.tuples(st.just("run"), PLAYER, st.integers(0, 4)),
    st.tuples(st.just("run"), PLAYER, st.integers(0, 4)),
    st.tuples(st.sampled_from(["start", "next", "next", "next", "skip", "pause", "resume"])),
    st.tuples(st.sampled_from(["remove", "rename"]), PLAYER),
    st.tuples(st.sampled_from(["lobby", "recover", "locked", "next"])),
)


@settings(max_examples=150)
@given(st.lists(EVENTS, min_size=20, max_size=80))
def test_whatever_happens_points_are_those_of_the_rounds_that_were_scored(events):
    cup, now, earned = playing("Al", "Bo", "Cy"), 0, {}
    for kind, *values in events:
        before = cup
        try:
            if kind == "join":
                cup = seating.join(cup, *values)
            elif kind == "wait":
                now += values[0]
                cup = rules.advance(cup, now)
            elif kind == "run":
                cup = rules.record(cup, Entry(*values, 1, 100, ""))
            elif kind == "recover":
                cup = rules.recover(cup, now)
            else:
                order = {
                    "type": kind,
                    "serial": cup.serial,
                    "phase": cup.phase,
                    "on": not cup.locked,
                }
                cup = orders.obey(cup, order | {"player": sum(values), "name": "AL"}, MODES, 1, now)
        except RefusedError:
            continue
        if (before.phase, cup.phase) == ("settling", "results"):
            earned = {p: earned.get(p, 0) + gain for p, gain in rules.gains(before).items()}
        elif cup.phase == "lobby":
            earned = {}
        shown = scene_of(cup, {}, now)["players"]
        assert all(player["points"] == earned.get(player["id"], 0) for player in shown)
        for field in ("id", "look", "name"):
            assert len({str(player[field]).lower() for player in shown}) == len(shown)
        assert cup.serial >= before.serial and 0 <= rules.elapsed(cup, now) <= 90_000
        if cup.serial == before.serial and cup.phase in ("playing", "settling", "results"):
            had = rules.scores(before)
            assert all(score >= had.get(p, 0) for p, score in rules.scores(cup).items())


def test_an_order_meant_for_an_earlier_phase_is_refused():
    cup = playing("a")
    with pytest.raises(RefusedError, match="already moved on"):
        orders.obey(cup, {"type": "next", "serial": cup.serial, "phase": "briefing"}, MODES, 1, 0)
    with pytest.raises(RefusedError, match="locked"):
        seating.join(replace(cup, locked=True), "b")
