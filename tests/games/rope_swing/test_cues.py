"""The game as it sounds. These players get what the scene emits for the speakers, and no state."""

from itertools import pairwise

import pytest

from pipcade.engine import ACTION
from pipcade.engine.frame import frame_of
from pipcade.games.rope_swing import river
from pipcade.games.rope_swing.game import GAME
from pipcade.games.rope_swing.sound import SOUNDS, TUNES
from pipcade.headless import players
from pipcade.headless.stepper import Stepper
from tests.games.rope_swing.playing import RIVERS, begin, drawn, effects, film, jump, jumps


class Ears:
    def __init__(self):
        self.before = None

    def __call__(self, state):
        sounds = effects(self.before, state, "sound") if self.before else []
        self.before = state
        return [sound[0] for sound in sounds], frame_of(drawn(state)).extras.get("hum")


class Counter:
    """Hears two beats, and carries on counting to four."""

    def __init__(self, delay):
        self.delay, self.now, self.beats, self.due = delay, 0, [], None

    def decide(self, heard):
        self.now += 1
        if {"land", "splash"} & set(heard[0]):
            self.beats = []
        if {"beat", "creak-beat"} & set(heard[0]):
            self.beats.append(self.now)
            if len(self.beats) % 4 == 2:
                self.due = self.now + 2 * (self.now - self.beats[-2]) - self.delay
        return ACTION if self.now == self.due else 0


class Hummer:
    """Ignores the count: times the swell of the rising tone on two swings and goes on the third."""

    def __init__(self, delay):
        self.delay, self.now, self.last, self.swells, self.due = delay, 0, None, [], None

    def decide(self, heard):
        self.now += 1
        hum, last = heard[1], self.last
        self.last = hum
        if not (hum and last and hum[0] == last[0] == "rope"):
            self.swells = []
        elif hum[2] != last[2] and hum[1] > last[1]:
            self.swells.append(self.now)
            if len(self.swells) == 4:
                earlier, _, swelled, faded = self.swells
                self.due = (swelled + faded) // 2 + swelled - earlier - self.delay
        return ACTION if self.now == self.due else 0


def by_ear(listener, level, seed):
    skill = players.FAIR
    player = players.Reflexes(listener(skill.delay), Ears(), skill, seed)
    return Stepper(GAME, players.setup_for(GAME, seed, level)).play(player, 6000)


def test_the_count_alone_wins_the_first_river():
    for seed in (1, 2, 3):
        assert by_ear(Counter, 1, seed).result().awards == (True, True, True), seed


@pytest.mark.parametrize("level", RIVERS[1:])
def test_the_count_alone_wins_the_other_rivers(level):
    assert by_ear(Counter, level, 1).outcome == "won"


def test_the_tone_alone_wins_the_first_river():
    assert by_ear(Hummer, 1, 1).outcome == "won"


def test_the_tone_rises_with_the_rope_and_swells_over_the_bank():
    swings = [s for s in film(begin(), ("best", 100)) if s.stage == "swing"]
    swings.sort(key=lambda state: state.rope.angle)
    hums = [frame_of(drawn(state)).extras["hum"] for state in swings]
    assert [hum[1] for hum in hums] == sorted(hum[1] for hum in hums)
    assert hums[-1][1] == 2 * hums[0][1]
    for state, hum in zip(swings, hums, strict=True):
        dry = state.bank.near <= river.reach(state.rope, state.rope.tick) <= state.bank.far
        assert (hum[2] == 100) == dry


def test_in_the_mist_the_rope_creaks_the_count():
    pairs = pairwise(film(begin(5), ("best", 1)))
    heard = [sound[0] for pair in pairs for sound in effects(*pair, "sound")]
    assert (heard.count("creak-beat"), heard.count("beat")) == (4, 0)


def test_a_streak_raises_the_tune_and_the_cheering():
    states = film(begin(), *[("best", 0)] * 4)
    sounds = [sound for pair in pairwise(states) for sound in effects(*pair, "sound")]
    cheers = [volume for name, _, volume, _ in sounds if name == "cheer"]
    assert len(cheers) == 4 and cheers == sorted(set(cheers))
    music = [frame_of(drawn(jumps(begin(), count))).extras["music"][1:] for count in range(4)]
    assert all(after[0] > before[0] and after[1] > before[1] for before, after in pairwise(music))
    assert frame_of(drawn(jump(states[-1], "first"))).extras["music"][1:] == music[0]


def test_landings_and_splashes_are_announced():
    states = film(begin(), ("best", 0), ("best", -18))
    said = [text for pair in pairwise(states) for (text,) in effects(*pair, "announce")]
    assert said == [
        "Landed. Perfect. Crossing 2 of 6.",
        "Splash! You fell short of the bank. 0.30 s early. Lives: 2.",
    ]


def test_every_sound_is_heard_and_every_sound_heard_exists():
    aims = ("best", 0), ("apple", 0), ("last", 30), ("first", 0)
    heard = {"win", "lose", "select"}  # the arcade plays these
    for level in (1, 5):
        for before, after in pairwise(film(begin(level), *aims)):
            heard.update(sound[0] for sound in effects(before, after, "sound"))
            heard.update(frame_of(drawn(after)).extras.get("hum", ())[:1])
    assert heard == set(SOUNDS)


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_lasts_half_a_minute_and_its_parts_stay_in_step(name):
    tune = TUNES[name]
    steps = [len(track.notes.replace("|", "").split()) for track in tune.tracks]
    assert steps[0] * 60 / tune.steps_a_minute >= 30
    assert steps[1] == steps[0]
    assert all(steps[0] % length == 0 for length in steps)
