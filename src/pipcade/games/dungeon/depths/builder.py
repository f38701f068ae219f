"""Puts a room together from its plan's pieces and the run's seed."""

from dataclasses import replace

from pipcade.engine import Dice

from ..levels import COLUMNS
from ..state import BOMB, SHIELDED, STONE, Block
from .floors import (
    ARMS_PERCENT,
    ASIDES,
    BETTER_PERCENT,
    DARK,
    DOORS,
    EXPECTED_ARMS,
    FACE_COLUMNS,
    GUARDIANS,
    HOARD,
    LAST_ROOM,
    MERCY_PERCENT,
    MOSSY,
    ONWARD,
    PIECES,
    PLANS,
    ROOMS_A_FLOOR,
    ROWS,
    STRENGTHS,
    THIRD_COLUMNS,
    TRIAL,
    TRIAL_ATTACKS,
    TRIAL_LULL,
    TRIAL_PERCENT,
    UPGRADE,
    WARDED,
)
from .gear import ARMS, GRANITE, GRANITE_PERCENT, NIGHT, POWDER
from .state import IDOL, KEYSTONE, MOSS, Door, Kit, Room

_KINDS = {"K": KEYSTONE, "M": MOSS, "B": BOMB, "S": SHIELDED, "I": IDOL}
_TOUGHEST = {"#": 20, "$": 12, "M": 5, "S": 5, "I": 12}
_FIRST_ATTACK = 80  # time to read the room


def build_room(
    seed: int, number: int, behind: str, kit: Kit, tick: int
) -> tuple[Room, tuple[Block | None, ...]]:
    floor, place = divmod(number - 1, ROOMS_A_FLOOR)
    percent = GRANITE_PERCENT if kit.cursed(GRANITE) else 100
    arms = sum(name in ARMS for name in kit.upgrades)
    percent += ARMS_PERCENT * arms
    if number == LAST_ROOM:
        percent -= MERCY_PERCENT * max(0, EXPECTED_ARMS - arms)
    if place == ROOMS_A_FLOOR - 1:
        doors: tuple[Door, ...] = (Door(3, 3, ONWARD if number == LAST_ROOM else UPGRADE),)
        plan, blocks = GUARDIANS[floor][0], _guardian(floor, percent)
    else:
        plan = PLANS[number - 1 - floor]
        if behind == TRIAL:
            percent = percent * TRIAL_PERCENT // 100
            attacks = (TRIAL_ATTACKS + " " + plan.attacks).strip()
            plan = replace(plan, attacks=attacks, lull=min(TRIAL_LULL, plan.lull or TRIAL_LULL))
        if kit.cursed(NIGHT):
            plan = replace(plan, twist=plan.twist or DARK)
        dice = Dice(seed, kit.descent, floor)
        prizes = [pair for group in DOORS for pair in dice.shuffled(group)][place]
        dice = Dice(seed, kit.descent, floor, place)
        doors = _doors(dice, 3 if floor else 2, prizes)
        barred = "K" if plan.twist else ""
        blocks = []
        # The better door first: its piece may not hold its share, and the lesser must have less.
        hits = plan.hits * percent * BETTER_PERCENT // 10_000
        for door, idea in zip((doors[1], doors[0]), dice.shuffled(plan.pieces)):
            words = dice.choice(PIECES[idea]).split() + [_word(dice, THIRD_COLUMNS.split(), barred)]
            path, spare = _path(dice, door, words[: door.width], hits, POWDER in kit.upgrades)
            blocks += path
            hits = (hits - spare) * 100 // BETTER_PERCENT
        strengths = STRENGTHS[floor:][:2] if behind == HOARD else STRENGTHS[floor:][1:4]
        for column in range(COLUMNS):
            if not any(door.spans(column) for door in doors):
                words = (ASIDES.get(plan.twist) or ASIDES[dice.choice(plan.pieces)]).split()
                word = _word(dice, words, barred)
                if behind == HOARD:
                    word = "".join("B" if letter == "B" else "$" for letter in word)
                blocks += _aside(dice, column, word, strengths)

    grid: list[Block | None] = [None] * (ROWS * COLUMNS)
    for block in blocks:
        grid[block.row * COLUMNS + block.column] = block
    return Room(number, plan, doors, behind, tick, tick + _FIRST_ATTACK), tuple(grid)


def _guardian(floor: int, percent: int) -> list[Block]:
    blocks = []
    for stage, plan in enumerate(GUARDIANS[floor]):
        kind = MOSS if plan.twist == MOSSY else SHIELDED if plan.twist == WARDED else STONE
        hits = plan.hits * percent // 100
        blocks += [Block(2 + at, ROWS - 1 - stage, kind, hits, hits) for at in range(FACE_COLUMNS)]
    return blocks


def _doors(dice: Dice, width: int, prizes: tuple[str, str]) -> tuple[Door, ...]:
    """The lesser and then the better, with a column or more between them."""
    left = dice.below(COLUMNS // 2 - width + 1)
    right = COLUMNS - width - dice.below(COLUMNS // 2 - width + 1)
    columns = dice.shuffled((left, right))
    return tuple(Door(column, width, prize) for column, prize in zip(columns, prizes))


def _path(
    dice: Dice, door: Door, words: list[str], hits: int, powder: bool
) -> tuple[list[Block], int]:
    """The hits are shared out, so that a door takes about the same work whatever its piece.

    Also returns those that there was no room for.
    """
    cells = [
        (door.column + across, row, letter, word[-1] == "K")
        for across, word in enumerate(dice.shuffled(words))
        for row, letter in enumerate(word)
        if letter != "."
    ]
    # What a keystone holds up costs no shots, so it is tough and is not counted.
    tiers = [-3 if held and letter != "K" else 0 for _, _, letter, held in cells]
    growing = [at for at, cell in enumerate(cells) if cell[2] in _TOUGHEST and not cell[3]]
    keg = growing[0] if powder else -1
    hits -= len(growing)
    while growing:
        at = dice.choice(growing)
        tier = tiers[at]
        if (
            STRENGTHS[tier] == _TOUGHEST[cells[at][2]]
            or STRENGTHS[tier + 1] - STRENGTHS[tier] > hits
        ):
            growing.remove(at)
        else:
            hits -= STRENGTHS[tier + 1] - STRENGTHS[tier]
            tiers[at] += 1
    return [
        _block(cell[0], cell[1], "B", 1)
        if at == keg
        else _block(cell[0], cell[1], cell[2], STRENGTHS[tiers[at]])
        for at, cell in enumerate(cells)
    ], hits


def _aside(dice: Dice, column: int, word: str, strengths: tuple[int, ...]) -> list[Block]:
    return [
        _block(column, row, letter, 1 if letter in "KB" else dice.choice(strengths))
        for row, letter in enumerate(word)
        if letter != "."
    ]


def _word(dice: Dice, words: list[str], barred: str) -> str:
    return dice.choice([word for word in words if word[-1] != barred])


def _block(column: int, row: int, letter: str, hits: int) -> Block:
    return Block(column, row, _KINDS.get(letter, STONE), hits, hits, letter == "$")
