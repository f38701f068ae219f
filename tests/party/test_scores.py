import csv
import io

import pytest

from pipcade.engine import LEFT, UP
from pipcade.party import limits
from tests.party.guests import clicks, table


def test_scores_come_from_inputs_and_the_best_counts(party):
    seed, ann, bob = party.play("Ann", "Bob")
    assert [ann.hand_in(clicks(seed, score)) for score in (2, 4, 3)] == ["", "", ""]
    assert bob.hand_in(clicks(seed, 4, gap=3)) == ""
    assert "malformed" in bob.refusal("run", serial=1, run=clicks(seed, 1), receipt=9, score=999)
    assert table(party.results(), "score", "place", "points") == {
        "Ann": (4, 1, 100),
        "Bob": (4, 1, 100),
    }
    bob.phase("results")
    assert [m["run"] for m in bob.heard if m["type"] == "ghost"][-1] == clicks(seed, 4)


@pytest.mark.parametrize(
    ("claims", "cause"),
    [
        ({"level": 2}, "another game, level, seed or rules"),
        ({"game": "toro"}, "another game"),
        ({"options": 1}, "another game"),
        ({"rules_version": 2}, "another game"),
        ({"checkpoint": 1}, "another game"),
        ({"speed": 50}, "slower game speeds"),
        ({"ticks": 32 * 60 + 1}, "longer than the time that has passed"),
        ({"ticks": 100}, "altered"),
        ({"moves": 99}, "altered"),
    ],
)
def test_a_run_that_could_not_have_been_played_here_is_refused(party, claims, cause):
    seed, ann = party.play("Ann")
    assert cause in ann.hand_in(clicks(seed, 3, **claims))
    assert "another game" in ann.hand_in(clicks(seed + 1, 3))
    assert "cut short" in ann.hand_in(clicks(seed, 3)[:-3])
    assert ann.hand_in(clicks(seed, 1, then=0, ticks=32 * 60)) == ""
    assert table(party.results(), "score") == {"Ann": (1,)}


def test_a_copy_is_refused_even_with_a_new_ending_but_short_runs_may_match(party):
    seed, ann, bob = party.play("Ann", "Bob")
    assert ann.hand_in(clicks(seed, 30)) == ann.hand_in(clicks(seed, 2)) == ""
    assert "copy" in bob.hand_in(clicks(seed, 30)) and "copy" in bob.hand_in(clicks(seed, 31))
    assert bob.hand_in(clicks(seed, 2)) == ann.hand_in(clicks(seed, 31)) == ""


def test_a_slower_speed_counts_once_allowed_and_is_marked(party):
    seed, ann = party.play("Ann")
    party.host.send("slow", on=True).until(lambda scene: scene["slow"])
    assert ann.hand_in(clicks(seed, 3, speed=70)) == ""
    assert table(party.results(), "score", "speed") == {"Ann": (3, 70)}


def test_a_run_in_play_moves_the_standings_is_streamed_and_stands_at_the_bell(party):
    seed, ann = party.play("Ann")
    party.host.send("watch", players=[ann.id])
    party.host.send("hall").hear("hall")
    for score in (1, 5):
        link = clicks(seed, score, then=0)
        ann.send("run", serial=ann.scene["serial"], run=link)
        assert party.host.hear("stream")["run"] == link
    party.server.wait(1)
    assert party.host.until(lambda scene: scene["players"][0]["score"] == 5)["leader"] is None
    ann.socket.close()
    assert table(party.results(), "score", "points") == {"Ann": (5, 100)}


def test_a_dropped_phone_keeps_its_seat_and_its_run_counts_until_the_results(party):
    seed, ann, bob = party.play("Ann", "Bob")
    assert ann.hand_in(clicks(seed, 1)) == bob.hand_in(clicks(seed, 2)) == ""
    ann.socket.close()
    party.server.wait(30)
    bob.send("done", serial=bob.phase("settling")["serial"])
    back = party.page()
    assert back.come_back(ann.token)["player"] == ann.id
    assert table(back.phase("settling"), "score")["Ann"] == (1,)
    assert back.hand_in(clicks(seed, 3)) == ""
    back.send("done", serial=back.scene["serial"])
    party.server.wait(1.2)
    assert table(back.phase("results"), "place") == {"Ann": (1,), "Bob": (2,)}
    assert "not for a round that is being played" in back.hand_in(clicks(seed, 9))


def test_a_late_arrival_joins_the_round_and_a_second_tab_is_the_same_player(party):
    seed, _ = party.play("Ann")
    late = party.join("Bob")
    late.phase("playing")
    assert late.hand_in(clicks(seed, 3)) == ""
    tab = party.page()
    assert tab.come_back(late.token)["player"] == late.id
    assert late.hear("dismissed")["cause"] == "elsewhere"
    assert table(party.results(), "score") == {"Ann": (0,), "Bob": (3,)}


def test_one_player_can_ask_only_so_much_of_the_referees(party):
    seed, ann, bob = party.play("Ann", "Bob")
    answers = [ann.hand_in(clicks(seed, 1, then=0, gap=2 + n, ticks=1900)) for n in range(24)]
    assert answers[:21] == [""] * 21 and "more play than" in answers[-1]
    assert bob.hand_in(clicks(seed, 2)) == ""


@pytest.mark.parametrize(
    ("button", "cause"), [(LEFT, "clicker/game.py:16: KeyError"), (UP, "never finished")]
)
def test_a_game_that_crashes_or_loops_loses_its_round_and_not_the_party(party, button, cause):
    silent = party.page()
    seed, ann, bob = party.play("Ann", "Bob", rounds=2)
    assert bob.hand_in(clicks(seed, 2)) == ""
    assert "code failed" in ann.hand_in(clicks(seed, 1, then=button))
    scene = party.host.phase("results")
    assert cause in scene["void"] and table(scene, "points") == {"Ann": (0,), "Bob": (0,)}
    party.host.order("next").phase("briefing")
    ann.phase("briefing")
    assert ann.hand_in(clicks(party.begin([ann]), 2)) == ""
    assert table(party.results(), "points") == {"Ann": (100,), "Bob": (0,)}
    if button == UP:  # most of its time has gone by already
        assert limits.HELLO_SECONDS == 10 and "who it is" in silent.hear("dismissed")["reason"]


def test_after_kill_9_the_room_seats_and_results_are_there_and_names_stay_text(own_party):
    party, names = own_party, ["=1+1", '<b>"Zoë", 李', "@me"]
    seed, *pages = party.play(*names, rounds=2)
    assert [page.hand_in(clicks(seed, 3 - at)) for at, page in enumerate(pages)] == [""] * 3
    party.results()
    party.host.order("next").phase("briefing")
    pages[2].phase("briefing")
    second = party.begin(pages[2:])
    assert pages[2].hand_in(clicks(second, 4)) == ""
    before = party.server.code, party.server.secret
    party.server.kill()
    party.server.start()
    party.reconnect()
    assert (party.server.code, party.server.secret) == before
    back = party.page()
    assert back.come_back(pages[2].token)["player"] == pages[2].id
    assert table(back.phase("playing"), "score", "points")["@me"] == (4, 70)

    party.results()
    party.host.order("next").phase("podium")
    hall = party.host.send("hall").hear("hall")
    assert [(one["name"], one["points"]) for one in hall["winners"]] == [("@me", 170)]
    assert [(run["score"], run["run"]) for run in hall["runs"][:1]] == [(4, clicks(second, 4))]
    text = party.host.send("csv").hear("csv")["text"]
    rows = list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))
    assert [(row["round"], row["name"], row["points"]) for row in rows[:4]] == [
        ("1", "'=1+1", "100"),
        ("1", names[1], "80"),
        ("1", "'@me", "70"),
        ("2", "'@me", "100"),
    ]
    assert len(rows) == 6 and rows[3]["link"].endswith(
        f"clicker/index.html#run={clicks(second, 4)}"
    )
