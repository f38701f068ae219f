"""A trail's own rules: its pieces, the trough, the finish and the score."""

from dataclasses import replace

from pipcade.engine import WON, Dice, Pad, Setup

from ..country import rules
from ..country.kinds import SHOWDOWNS
from ..country.laying import BEHIND, START, ground, halt, lay, outset
from ..country.pieces import PIECES, STAGES
from ..country.rows import GROUND, Land, Row
from ..country.state import State
from .trails import PER_REGION, TRAILS

CALVES = 3  # on each trail
PATIENCE = (420, 330, 300, 300)  # the cowboy's, in ticks, by region
PAR = (16, 38, 240)  # ticks allowed for a row of safe ground, any other row, and a long wait
SPARE_POINTS = 20  # for each second under par
HOMECOMING = 540  # ticks of the ending
_BEYOND = (
    ".........",
    "MM.....MM",
    "mm#...#mm",
    "#.......#",
    ".#.MM..#.",
    "#..mm.#.#",
    ".#.#.#.#.",
)


def lay_trail(seed: int, level: int) -> Land:
    _, pace, _, plan = TRAILS[level - 1]
    region, dice, ideas = (level - 1) // PER_REGION, Dice(seed, level), plan.split()
    pens, rows = _pens(ideas, dice), outset(region)
    turn = dice.below(6)
    for place, idea in enumerate(ideas):
        if idea == "|":
            rows += halt(region, "trough")
            continue
        if idea in PIECES:  # an idea's pieces take turns, so that none comes twice running
            piece = PIECES[idea][(turn + ideas[:place].count(idea)) % len(PIECES[idea])]
        else:
            piece = STAGES[SHOWDOWNS[region] + " " + idea]
        rows += lay(piece, region, pace, place in pens, dice)
    last = level == len(TRAILS)
    if last:
        rows += (ground(region, ".........", "meadow"),) * 3
    rows += (ground(region, ".........", "finish"),)
    for cells in _BEYOND + _BEYOND[3:]:
        rows += (ground(region, ".........", "meadow") if last else ground(region, cells),)
    return Land(rows, -BEHIND)


def _pens(ideas: list[str], dice: Dice) -> list[int]:
    """One in each third of the trail."""
    sites = [place for place, idea in enumerate(ideas) if idea in PIECES]
    cuts = [len(sites) * third // CALVES for third in range(CALVES + 1)]
    return [dice.choice(sites[cuts[third] : cuts[third + 1]]) for third in range(CALVES)]


def _number_of(land: Land, kind: str) -> int:
    return [row.kind for row in land.rows].index(kind) + land.base


def _allowance(row: Row) -> int:
    """He must wait for a ferry, and for his chance at each blow of a showdown."""
    if row.sort == GROUND:
        return PAR[0] + PAR[2] * row.size
    return PAR[2] if row.kind == "ferry" else PAR[1]


def start(setup: Setup) -> State:
    """A checkpoint is 1 and the calves that he had at the trough."""
    land, watered = lay_trail(setup.seed, setup.level), setup.checkpoint > 0
    goal, trough = _number_of(land, "finish"), _number_of(land, "trough")
    par = sum(_allowance(row) for row in land.rows[BEHIND : goal + BEHIND]) // 60 * 60
    saved = 0
    if watered:
        pens = sum(row.cells.count("P") for row in land.rows[: trough + BEHIND])
        saved = min(setup.checkpoint - 1, pens)
        # What lies behind is shut off, with its pens, and there is no time to beat.
        behind = outset(land.at(trough).region)[:BEHIND]
        land, par = Land(behind + land.rows[trough + BEHIND :], trough - BEHIND), 0
    spot = (START[0], trough) if watered else START
    patience = PATIENCE[(setup.level - 1) // PER_REGION]
    state = rules.begin(setup.seed, setup.level, land, spot, patience)
    line = tuple((place, 0) for place in range(saved))
    return replace(state, goal=goal, par=par, line=line, saved=saved, watered=watered)


def checkpoint_of(state: State) -> int:
    return 1 + state.saved if state.watered else 0


def step(state: State, pad: Pad) -> State:
    if state.outcome:
        return state
    if state.home_at:
        return _come_home(state)
    state = rules.step(state, pad)
    for event, _, _ in state.events:
        if event == "trough":
            state = replace(state, watered=True, saved=len(state.line))
        elif event == "finish" and not state.outcome:
            spare = max(0, state.par - state.tick) * SPARE_POINTS // 60
            score = (state.score + spare) * (1 + len(state.line))
            state = replace(state, home_at=state.tick, score=score, throw=None)
    return state


def _come_home(state: State) -> State:
    """The line catches up with him. After the last trail, the ending plays."""
    wait = HOMECOMING if state.level == len(TRAILS) else 40
    outcome = WON if state.tick - state.home_at >= wait else ""
    return replace(state, tick=state.tick + 1, events=(), outcome=outcome)


def leave(state: State) -> State:
    return replace(state, outcome=WON) if state.home_at else state
