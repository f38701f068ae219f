import json

import pytest

from pipcade.engine import to_plain
from pipcade.games.rope_swing import river
from pipcade.games.rope_swing.game import GAME


def call(name, *arguments):
    """As the page does: JSON text in both directions."""
    answer = GAME.exports[1][name](*json.loads(json.dumps(arguments)))
    return json.loads(json.dumps(to_plain(answer)))


def test_plain_objects_play_the_same_game():
    plain, state = call("start", 2**70), river.start(2**70)
    assert call("swing", plain, 31) == river.swing(state, 31)
    for name in ("step", "land", "release", "step", "land"):
        move = getattr(river, name)(state)
        assert call(name, plain) == to_plain(move)
        plain, state = to_plain(move.state), move.state
    assert plain["lives"] == 2


def test_no_seed_is_seed_zero():
    assert call("start") == call("start", None) == call("start", 0)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda state: None, "a state is an object"),
        (lambda state: {"ok": True, "reason": "", "state": state}, "needs `seed`"),
        (lambda state: state | {"tick": "3"}, "needs `tick` as an integer"),
        (lambda state: state | {"period": 0}, "out of range"),
        (lambda state: state | {"last_period": 10**9}, "last_period must be"),
        (lambda state: state | {"colour": "red"}, "colour"),
    ],
)
def test_a_bad_state_is_named(spoil, cause):
    with pytest.raises(ValueError, match=cause):
        call("step", spoil(call("start", 1)))


def test_swing_needs_a_whole_tick():
    with pytest.raises(ValueError, match="whole number of ticks"):
        call("swing", call("start", 1), 1.5)
