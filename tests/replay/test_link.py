import contextlib
import random
import textwrap
from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipcade.engine import ACTION, LEFT, RIGHT, UP, Pad, Setup
from pipcade.headless import loader, players
from pipcade.headless.stepper import Stepper
from pipcade.replay.link import MOST_TICKS, ReplayError, _check, decode, encode
from pipcade.replay.run import Run
from pipcade.replay.tape import ALPHABET, Tape, TapeError
from pipcade.replay.versions import load
from tests.runtime.toy import TOY, install

ADDRESS = "https://example.github.io/pipcade/dungeon/index.html#run="


def walked(steps=12, game=TOY):
    run = Run(game, Setup(77, 2, ("hard",)))
    for tick in range(steps * 9):
        run.advance(RIGHT if tick % 9 < 4 else 0)
    run.advance(ACTION)
    return run


LINE = encode(walked().recording())
LINK = ADDRESS + LINE


def rerun(replay, game=TOY):
    run = load(game, "toy_game", replay)
    while not run.replay(1000):
        pass
    return run


def sealed(line):
    return f"{line}.{_check(line)}"


taps = st.none() | st.tuples(st.integers(0, 1023), st.integers(0, 1023))
waits = st.integers(1, 12) | st.integers(1, 9000)


@given(st.lists(st.tuples(waits, st.integers(0, 31), taps), max_size=20))
def test_a_tape_gives_back_what_was_recorded(changes):
    tape, tick, before, pads = Tape(True), -1, 0, {}
    for wait, held, tap in changes:
        tick += wait
        pads[tick] = tape.record(tick, held, tap)
        assert pads[tick] == Pad(held, held & ~before, tap)
        before = held
    copy = Tape(True, tape.text(), tape.moves)
    assert {tick: copy.play(tick) for tick in pads} == pads
    assert copy.spent()


@given(st.lists(st.integers(0, 31), max_size=40), st.integers(0, 40))
def test_recording_goes_on_from_a_tape_that_was_played_to_its_end(helds, cut):
    whole, first = Tape(False), Tape(False)
    for tick, held in enumerate(helds):
        whole.record(tick, held)
        if tick < cut:
            first.record(tick, held)
    second = Tape(False, first.text(), first.moves)
    for tick, held in enumerate(helds):
        second.play(tick) if tick < cut else second.record(tick, held)
    assert second.text() == whole.text()


@given(st.booleans(), st.text(ALPHABET.decode(), max_size=60))
def test_a_tape_that_claims_more_moves_than_it_holds_is_refused(has_taps, letters):
    tape = Tape(has_taps, letters, 6 * len(letters) + 1)
    with pytest.raises(TapeError):
        tape.play(10**9)


def test_a_link_holds_the_whole_run():
    run = walked()
    run.speed, run.day = 60, 20310309
    again = rerun(decode(ADDRESS + encode(run.recording())))
    assert (again.state, again.setup, again.tick) == (run.state, run.setup, run.tick)
    assert (again.speed, again.day) == (60, 20310309)


def test_the_format_is_pinned():
    assert LINE == "1.toy.35.BCtCBAAtDAZQozhnDOGcM4ZwzhnDOGcM48g.7f35b9ae"


@pytest.mark.parametrize(
    "pasted",
    [
        LINE,
        f"  {LINK}\r\n",
        f'"{LINK}"',
        f"\u201c{LINK}\u201d",
        f"<{LINK}>",
        f"{LINK}.",
        f"({LINK}), see?",
        f"[my run]({LINK})",
        f"\ufeff{LINK}",
        f"I scored 120 in Toy (Level 2). Can you beat it?\n{LINK}\nbad luck, Abe",
        textwrap.fill(LINK, 20),
        textwrap.indent(textwrap.fill(LINK, 30), "> "),
        LINK[:70] + "\u200b" + LINK[70:],
        LINK.replace("=", "=\r\n"),
        LINK[:70] + "=\r\n" + LINK[70:],
        LINK[:70] + "%20" + LINK[70:],
        LINK.replace("#run=", "%23run%3D"),
        LINK.replace("#", "?utm_source=chat&fbclid=a.b.c#"),
        LINK + "?utm_source=chat",
        LINK + "&fbclid=12ab",
    ],
)
def test_a_link_works_however_it_was_pasted(pasted):
    assert decode(pasted) == decode(LINK)


def test_a_link_cut_anywhere_says_so():
    for length in range(len(ADDRESS), len(LINK)):
        for ending in ("", "."):
            with pytest.raises(ReplayError, match="cut short"):
                decode(LINK[:length] + ending)


def test_a_link_with_any_letter_changed_says_so():
    for at in range(len(ADDRESS), len(LINK)):
        with pytest.raises(ReplayError, match="altered"):
            decode(LINK[:at] + ("0" if LINK[at] != "0" else "1") + LINK[at + 1 :])


def test_a_newer_format_says_so():
    with pytest.raises(ReplayError, match="newer version"):
        decode(sealed("3.toy.5.~~~~~"))


@pytest.mark.parametrize("change", [{"rules_version": 2}, {"level": 4}, {"options": 2}])
def test_newer_rules_say_so(change):
    with pytest.raises(ReplayError, match="newer version"):
        rerun(replace(decode(LINK), **change))


@pytest.mark.parametrize("change", [{"ticks": 500}, {"ticks": 50}, {"moves": 3}, {"moves": 90}])
def test_a_resealed_run_that_does_not_add_up_is_refused(change):
    with pytest.raises(ReplayError, match="altered"):
        rerun(decode(encode(replace(decode(LINK), **change))))


def test_limits_are_refused_before_any_simulating():
    with pytest.raises(ReplayError, match="one hour"):
        decode(encode(replace(decode(LINK), ticks=MOST_TICKS + 1)))
    with pytest.raises(ReplayError, match="256 kB"):
        decode(LINK + " " * 256 * 1024)


def test_a_run_ends_after_an_hour_so_that_it_can_still_be_shared():
    run = Run(replace(TOY, step=lambda walk, _pad: walk), Setup())
    while not run.outcome:
        run.advance(0)
    assert (run.tick, run.outcome) == (MOST_TICKS, "lost")
    assert "hour" in run.result().message
    assert decode(encode(run.recording())).ticks == MOST_TICKS


@given(st.binary(max_size=80), st.sampled_from(["", "#run=", "#run=1.toy.9."]))
def test_arbitrary_bytes_get_a_clean_refusal(junk, start):
    with pytest.raises(ReplayError):
        decode(start + junk.decode(errors="surrogateescape"))


@given(st.text(ALPHABET.decode(), max_size=30))
def test_an_arbitrary_body_with_a_true_check_is_refused_or_is_exactly_that_run(rest):
    body = "BBBAAA" + rest
    with contextlib.suppress(ReplayError):
        replay = decode(sealed(f"1.toy.{len(body)}.{body}"))
        run = load(TOY, "toy_game", replay)
        if run.replay(2000):
            assert run.recording() == replace(replay, taps=run.recording().taps)


def test_superseded_rules_still_play_their_replays():
    newer = replace(TOY, rules_version=2, step=lambda walk, _pad: replace(walk, outcome="lost"))
    install(newer)
    with pytest.raises(ReplayError, match="version 1 of its rules"):
        rerun(decode(LINK), newer)
    install(TOY, "toy_game.v1")
    assert rerun(decode(LINK), newer).state == walked().state


@pytest.mark.parametrize("longest_hold", [8, 20, 45])
def test_three_minutes_at_four_presses_a_second_fit_in_2000_characters(longest_hold):
    luck = random.Random(longest_hold)
    presses = set(luck.sample(range(10_800), 720))
    run = Run(replace(TOY, name="dungeon", step=lambda walk, _pad: walk), Setup(10**9))
    lifts = {}
    for tick in range(10_800):
        free = [button for button in (LEFT, RIGHT, UP, ACTION) if lifts.get(button, -1) < tick]
        if tick in presses and free:
            lifts[luck.choice(free)] = tick + luck.randint(2, longest_hold)
        run.advance(sum(button for button, lift in lifts.items() if lift > tick))
    assert run.recording().moves > 1350
    assert len(ADDRESS + encode(run.recording())) < 2000


@pytest.mark.parametrize(("name", "level"), [("toro", 12), ("rope-swing", 8)])
def test_an_ordinary_run_fits_in_500_characters(name, level):
    loaded = loader.load(name)
    for seed in range(3):
        player = players.simulated(loaded.part("bot"), players.REGULAR, seed)
        run = Stepper(loaded.game, players.setup_for(loaded.game, seed, level)).play(player)
        assert len(ADDRESS + encode(run.recording())) < 500


@given(st.sampled_from(["toy", "toy:far", "rope-swing:down-river"]), st.integers(0, 2**30 - 1))
def test_only_a_mode_or_a_checkpoint_needs_format_2_and_both_come_back(key, checkpoint):
    for replay in (replace(decode(LINK), game=key, checkpoint=one) for one in (0, checkpoint)):
        line = encode(replay)
        assert line[0] == ("1" if key == "toy" and not replay.checkpoint else "2")
        assert quote(line) == line
        assert decode(ADDRESS + line) == replay


def test_format_2_is_pinned():
    line = encode(replace(decode(LINK), game="toy:far-off", checkpoint=40))
    assert line == sealed("2.toy_far-off.37.BCtCBAAtDAZoBQozhnDOGcM4ZwzhnDOGcM48g")


def test_a_checkpoint_past_the_limit_is_refused():
    with pytest.raises(ReplayError, match="altered"):
        decode(encode(replace(decode(LINK), checkpoint=2**30)))
