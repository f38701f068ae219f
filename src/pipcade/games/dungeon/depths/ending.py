"""What the end screen says about a descent."""

from pipcade.engine import Award, Result

from .floors import FLOORS, ROOMS_A_FLOOR
from .lines import BLOWS, CARDS
from .state import State

_RICH = 100

AWARDS = (
    Award("Met NAN", "gold"),
    Award(f"Kept {_RICH} relics", "silver"),
    Award("Won a cursed descent", "bronze"),
)

_DEATHS = {
    "block": "Flattened by a block",
    "faller": "Flattened by a toppling column",
    "ceiling": "Flattened by the ceiling",
}


def room_label(state: State) -> str:
    return f"{state.room.floor + 1}-{(state.room.number - 1) % ROOMS_A_FLOOR + 1}"


def result(state: State) -> Result:
    kit = state.kit
    message = "You met NAN, and the ceilings went up."
    if state.death:
        cause = _DEATHS.get(state.death) or BLOWS[state.death] + ", and flattened,"
        message = f"{cause} in {FLOORS[state.room.floor]}."
        message += " But you met NAN." if kit.beaten else ""
    stats = (
        ("Room", room_label(state)),
        ("Gun", CARDS[kit.gun][0]),
        ("Upgrades", str(len(kit.upgrades))),
        ("Relics", str(kit.purse)),
    )
    return Result(message, (kit.beaten > 0, kit.purse >= _RICH, kit.beaten > 1), stats)
