"""The open range's own rules: pieces without end, a rising pace, and corrals."""

from dataclasses import replace

from pipcade.engine import Dice, Pad, Setup

from ..country import rules
from ..country.calves import LONGEST
from ..country.laying import BEHIND, START, halt, lay, outset
from ..country.pieces import PIECES
from ..country.rows import Land
from ..country.state import State

IDEAS = (  # by region, the gentlest first
    ("street", "fence", "barrel", "coach", "saloon", "avenue", "china", "crates"),
    ("yard", "express", "flatcar", "points", "junction", "vault", "alley"),
    ("raft", "log", "current", "gator", "ferry", "rapids", "flotilla", "cargo"),
    ("boulder", "ledge", "rockfall", "storm", "stampede", "landslide", "gorge"),
)
STRETCH = 5  # pieces from one corral to the next, where the region changes
FIRST_PACE, LAST_PACE = 90, 300  # the pace nears the last and never reaches it
HALF_WAY = 28  # the piece at which it is half way there
PATIENCE = 270
CALF_POINTS = 50  # times the square of the line that he brings in
_AHEAD, _KEPT = 11, 30  # rows


def pace_of(piece: int) -> int:
    return FIRST_PACE + (LAST_PACE - FIRST_PACE) * piece // (piece + HALF_WAY)


def worth(calves: int) -> int:
    return CALF_POINTS * calves * calves


def start(setup: Setup) -> State:
    return lay_ahead(rules.begin(setup.seed, 0, Land(outset(0), -BEHIND), START, PATIENCE))


def step(state: State, pad: Pad) -> State:
    if state.outcome:
        return state
    state = rules.step(state, pad)
    for event, _, _ in state.events:
        if event == "corral":
            count = len(state.line)
            score = state.score + worth(count)
            state = replace(state, line=(), strays=(), saved=state.saved + count, score=score)
    return lay_ahead(state)


def lay_ahead(state: State) -> State:
    land = state.land
    while land.base + len(land.rows) < state.furthest + _AHEAD:
        stretch, place = divmod(state.goal, STRETCH)
        # The town comes first, and the seed orders the other three.
        region = ((0,) + Dice(state.seed).shuffled((1, 2, 3)))[stretch % len(IDEAS)]
        ideas = Dice(state.seed, stretch, 1).shuffled(IDEAS[region])
        idea = "street" if state.goal == 0 else ideas[place]
        dice = Dice(state.seed, state.goal)
        calf = place < LONGEST and dice.chance(80)
        rows = land.rows + lay(dice.choice(PIECES[idea]), region, pace_of(state.goal), calf, dice)
        if place == STRETCH - 1:
            rows += halt(region, "corral")
        land = Land(rows, land.base)
        if state.furthest - land.base > 2 * _KEPT:
            land = _shut_behind(land, state.furthest - _KEPT)
        strays = tuple(stray for stray in state.strays if stray[0][1] >= land.base + BEHIND)
        state = replace(state, land=land, goal=state.goal + 1, strays=strays)
    return state


def _shut_behind(land: Land, number: int) -> Land:
    """Forget the rows below an open one, and bar the way back."""
    while land.at(number).cells.count(".") < 7 or land.at(number + 1).cells:
        number -= 1
        if number < land.base + BEHIND:
            return land
    behind = outset(land.at(number).region)[:BEHIND]
    return Land(behind + land.rows[number - land.base :], number - BEHIND)
