"""Builds a room from its plan and the run's seed."""

from pipcade.engine import Dice

from .levels import COLUMNS, RANDOM_ROW_COUNT, ROW_COUNTS, STRENGTHS, Plan, plan_of
from .state import BOMB, LOOSE, SHIELDED, STONE, Block, Room

RANDOM_COUNT = "random-count"
GUARDED_DOOR = "guarded-door"

_SHIELDED_STRENGTH = 2  # in the path, where the beat already costs time


def build_room(seed: int, number: int, options: tuple[str, ...]) -> Room:
    dice, plan = Dice(seed, number), plan_of(number)
    door = dice.below(COLUMNS - plan.path + 1)
    cells = _scatter(dice, plan, door, options)
    path = [cell for cell in cells if door <= cell[0] < door + plan.path]
    aside = [cell for cell in cells if cell not in path]

    hoard = aside[: plan.relics]
    kinds = _deal_kinds(dice, plan, path, aside, hoard)
    strengths = _share_hits(dice, plan, path, kinds)
    stones = [strength for strength in STRENGTHS if strength <= plan.toughest]
    for cell in aside:
        if kinds[cell] == STONE:
            strengths[cell] = dice.choice(stones[-3:] if cell in hoard else stones)
        else:
            strengths[cell] = dice.choice(STRENGTHS[2:4]) if kinds[cell] == SHIELDED else 1

    # Lowest first, which is the order in which a bolt meets them.
    cells.sort(key=lambda cell: cell[0] - cell[1] * COLUMNS)
    blocks = tuple(
        Block(cell[0], cell[1], kinds[cell], strengths[cell], strengths[cell], cell in hoard)
        for cell in cells
    )
    return Room(number, plan, door, blocks)


def _scatter(dice: Dice, plan: Plan, door: int, options: tuple[str, ...]) -> list[tuple[int, int]]:
    """The (column, row) of every block, in a random order."""
    guards: tuple[tuple[int, int], ...] = ()
    if GUARDED_DOOR in options:
        path = [(door + across, row) for across in range(plan.path) for row in (0, 1)]
        guards = dice.shuffled(path)[: plan.guards]
    cells = []
    for row in (0, 1):
        count = dice.between(*RANDOM_ROW_COUNT) if RANDOM_COUNT in options else ROW_COUNTS[row]
        taken = [cell for cell in guards if cell[1] == row]
        free = [(column, row) for column in range(COLUMNS) if (column, row) not in taken]
        cells += taken + list(dice.shuffled(free)[: max(0, count - len(taken))])
    return list(dice.shuffled(cells))


def _deal_kinds(
    dice: Dice,
    plan: Plan,
    path: list[tuple[int, int]],
    aside: list[tuple[int, int]],
    hoard: list[tuple[int, int]],
) -> dict[tuple[int, int], str]:
    """The first of each special kind goes in the path, so that it is met, and the rest aside."""
    kinds = dict.fromkeys(path + aside, STONE)
    plain = [cell for cell in aside if cell not in hoard]
    for kind, count in ((LOOSE, plan.loose), (SHIELDED, plan.shields), (BOMB, plan.bombs)):
        for nth in range(count):
            places = hoard if kind == SHIELDED else plain
            # A lone bomb stays out of the path, where it would do all of the work.
            if nth == 0 and (kind != BOMB or count > 1):
                places = path
            fit = [
                cell
                for cell in places
                if kinds[cell] == STONE
                # A loose block needs nothing under it, or it could not fall.
                and not (kind == LOOSE and cell[1] == 0 and (cell[0], 1) in kinds)
            ]
            if fit:
                kinds[dice.choice(fit)] = kind
    return kinds


def _share_hits(
    dice: Dice, plan: Plan, path: list[tuple[int, int]], kinds: dict[tuple[int, int], str]
) -> dict[tuple[int, int], int]:
    """Every path of a plan takes about the same work, however many blocks stand in it."""
    most = {STONE: plan.toughest, SHIELDED: _SHIELDED_STRENGTH, LOOSE: 1, BOMB: 1}
    strengths = dict.fromkeys(path, 1)
    spare = plan.path_hits - len(path)
    while True:
        steps = [
            (cell, stronger)
            for cell in path
            for weaker, stronger in zip(STRENGTHS, STRENGTHS[1:])
            if strengths[cell] == weaker and stronger <= min(most[kinds[cell]], weaker + spare)
        ]
        if not steps:
            return strengths
        cell, stronger = dice.choice(steps)
        spare -= stronger - strengths[cell]
        strengths[cell] = stronger
