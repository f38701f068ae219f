"""What the end screen says about a run."""

from pipcade.engine import Award, Result

from .rules import relic_worth, saw_daylight
from .state import State

_HOARD = 30
_SHARP_PERCENT, _SHARP_ROOMS = 95, 6

AWARDS = (
    Award("Saw daylight", "gold"),
    Award(f"Banked {_HOARD} relics", "silver"),
    Award(f"{_SHARP_ROOMS} rooms, {_SHARP_PERCENT}% hits", "bronze"),
)

_DEATHS = {
    "block": "Flattened by a block",
    "faller": "Flattened by a loose block",
    "ceiling": "Flattened by the ceiling",
}


def result(state: State) -> Result:
    room, tally = state.room, state.tally
    message = "You walked out into daylight."
    if state.death:
        message = f"{_DEATHS[state.death]} in room {room.number}"
        if room.bag:
            message += f", with {relic_worth(state, room.bag):,} in loot still in your pockets"
        elif room.won:
            message += ", with the door wide open"
        message += ". But you saw daylight." if saw_daylight(state) else "."
    accuracy = 100 * (tally.shots - tally.wasted) // max(1, tally.shots)
    awards = (
        saw_daylight(state),
        tally.relics >= _HOARD,
        accuracy >= _SHARP_PERCENT and tally.wins >= _SHARP_ROOMS,
    )
    stats = (
        ("Rooms won", str(tally.wins)),
        ("Relics", str(tally.relics)),
        ("Accuracy", f"{accuracy}%" if tally.shots else "-"),
    )
    return Result(message, awards, stats)
