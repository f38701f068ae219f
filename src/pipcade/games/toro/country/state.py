"""A run in the open country."""

from dataclasses import dataclass, replace

from pipcade.engine import UP

from .moves import Move
from .rows import Land


@dataclass(frozen=True)
class Throw:
    """Something of the cowboy's, on its way to a marked spot."""

    what: str  # lasso, keg or dynamite
    spot: tuple[int, int]
    lands: int
    rest: tuple[int, int] | None = None  # where a keg or dynamite bounces to


@dataclass(frozen=True)
class State:
    seed: int
    level: int  # 0 on the open range
    land: Land
    moves: tuple[Move, ...]  # the latest is last, and the calves follow the rest
    furthest: int
    camera: int  # the y that the view follows, in sixteenths
    patience: int  # ticks without progress after which the cowboy throws
    goal: int = 0  # the row of the finish; on the range, how many pieces are laid
    par: int = 0  # the time to beat
    tick: int = 0
    queued: int = 0  # a button pressed in mid-hop
    presses: int = 0  # that he has acted on
    smashes: int = 0  # in a row, with no hop between them
    facing: int = UP
    ready_at: int = 0  # of the charge
    line: tuple[tuple[int, int], ...] = ()  # each calf's place in it, and the tick that it joined
    strays: tuple[tuple[tuple[int, int], int, int, int], ...] = ()  # (spot, from x, y, on tick)
    saved: int = 0  # calves at the trough, or in corrals
    watered: bool = False  # he has reached the trough
    pressed_on: int = 0  # the tick of his latest progress
    chase: int = 0  # how near the cowboy has ridden, from 0 to NEAREST
    stand: int = 0  # the row of the barricade that the cowboy holds, or 0 while he rides behind
    throw: Throw | None = None
    blow: tuple[int, int, int] | None = None  # the latest on its way to the cowboy: x, y and tick
    routed: tuple[int, int] = (0, 0)  # the row of the last barricade to fall, and the tick
    home_at: int = 0  # the tick on which he reached the finish
    events: tuple[tuple[str, int, int], ...] = ()  # what happened on this tick, and where
    cause: str = ""  # of a loss
    score: int = 0
    outcome: str = ""


def noting(state: State, event: str, x: int, y: int) -> State:
    return replace(state, events=state.events + ((event, x, y),))
