"""The blocks. Each stone has its own colour and carving, and a lamp for every hit it has left."""

import math

from pipcade.art import Picture, grid

from ..levels import BLOCK_HEIGHT, BLOCK_WIDTH, STRENGTHS
from .masonry import Ramp, Sprites, centred, slab

# The ramp and the glint of sandstone, jade, lapis, amethyst and steel, and then their carvings.
_STONES = (("utoa", "c"), ("pMGL", "c"), ("kNBS", "I"), ("kPOK", "w"), ("ksgl", "w"))
_CARVINGS = """
    #########.......##.........####.....#...##...#....######..
    #.......#......#..#......##....##....#.#..#.#....########.
    #.#####.#.....#....#....#...##...#....#....#.....#..##..#.
    #.#...#.#....#..##..#...#..####..#..###.##.###...#..##..#.
    #.#.###.#...#..#..#..#..#...##...#....#....#.....########.
    #.#.....#.....#....#.....##....##....#.#..#.#.....##..##..
    #.########...#......#......####.....#...##...#....#.##.#..
"""

CRACKS = (
    [(18, 1), (17, 3), (19, 5), (18, 7)],
    [(1, 8), (3, 7), (5, 9), (6, 8), (8, 11)],
    [(18, 7), (20, 9), (19, 12), (22, 14)],
    [(7, 1), (8, 3), (11, 4), (12, 7), (15, 8), (18, 7)],
    [(3, 7), (4, 4), (2, 2)],
)

_LOOSE = """
    ....kgk..........kgk....
    ....klk..........klk....
    ....kgk...........k.....
    .kkkklkkkkkk.kkkkklkkk..
    kcaaasaaaaaakaaaaasaaok.
    kaooooooooookooooooootbk
    kaootooooowwwwoooooootbk
    .kaooooooowwwwbooootottk
    kaoooooooowwwwboooooottk
    kaoooooooowwwwbooooootbk
    kaoootowwwwwwwwwwooootk.
    kaoooooowwwwwwwwbbootbk.
    .kooooooowwwwwwbbooottbk
    kaootooooowwwwbboooottbk
    kottooooooowwbboootttbbk
    kbttttttttttbbttttttbbk.
    .kbttbbkbttttbbkkbttbk..
    ..ktbbk.kbttbbk..ktbk...
    ...kbk...ktbbk....kk....
    ....k.....kkk...........
"""

_BOMB = """
    ..................w.Y...
    .............kkk.kYk....
    ............kcccaYwYY...
    .........kkkckkkkkYk....
    ........kllgsk...Y..w...
    .......kkkkkkkk.........
    .....kkssddddnnkk.......
    ....ksglsddddnnnnk......
    ....kswlsddddnnnnk......
    ...kssgsddddnnnnnnk.....
    ...kdssdddddnnnnnnk.....
    ...kdddddddnnnnnnnk.....
    ...kddddddnnnnnnnnk.....
    ....knddnnnnnnnnmk......
    ....knnnnnnnnnnmrk......
    .....kknnnnnmmrkk.......
    .......kkkkkkkk.........
"""


def _blank(ramp: Ramp, glint: str) -> Picture:
    block = slab(Picture(BLOCK_WIDTH, BLOCK_HEIGHT), 0, 0, BLOCK_WIDTH, BLOCK_HEIGHT, ramp)
    block.rect(2, 17, 20, 1, ramp[1]).rect(21, 2, 1, 16, ramp[1])
    block.rect(1, 1, 3, 1, glint).dot(1, 2, glint)
    for x in (0, BLOCK_WIDTH - 1):
        block.dot(x, 0, "clear").dot(x, BLOCK_HEIGHT - 1, "clear")
    return block


def _stone(tier: int, hits: int) -> Picture:
    ramp, glint = _STONES[tier]
    strength = STRENGTHS[tier]
    block = _blank(ramp, glint)
    for colour, y in ((ramp[3], 4), (ramp[1], 3)):
        block.stamp(grid(_CARVINGS, **{"#": colour}).cropped(12 * tier, 0, 10, 7), 7, y)
    for crack in CRACKS[: math.ceil(len(CRACKS) * (strength - hits) / strength)]:
        block.line([(x + 1, y) for x, y in crack], ramp[3]).line(crack, "ink")
    across, tall = (strength, 3) if strength <= 5 else (strength // 2, 2)
    left, top = 11 - 2 * across, 13 if tall == 3 else 12
    block.rect(left, top, 4 * across + 1, 5 if tall == 3 else 7, "ink")
    for lamp in range(strength):
        x, y = left + 1 + lamp % across * 4, top + 1 + lamp // across * 3
        block.rect(x, y, 3, tall, "white" if lamp < hits else "dusk")
    return block


def _bomb() -> Picture:
    return _blank("kmrf", "amber").stamp(grid(_BOMB), 1, 1)


def _shield(share: float) -> Picture:
    """The ring runs down like a clock, and the shield opens when it is gone."""
    w, h = BLOCK_WIDTH + 2, BLOCK_HEIGHT + 2

    def ring(x: int, y: int, _: str) -> str | None:
        edge = min(x, y, w - 1 - x, h - 1 - y)
        if min(x, w - 1 - x) + min(y, h - 1 - y) < 2:
            return None
        if edge >= 2:
            return "white" if share and x + y in (8, 9, 12) else None
        turn = (math.atan2(w / 2 - 0.5 - x, y - h / 2 + 0.5) / math.tau + 0.5) % 1
        if abs(turn - 0.5) * 2 < share:
            return "white" if edge else "cyan"
        return "teal" if share and edge else None

    shield = Picture(w, h).paint(ring)
    for x in (0, w - 4):
        for y in (0, h - 4):
            shield.rect(x, y, 4, 4, "ink").rect(x + 1, y + 1, 2, 2, "cyan" if share else "lime")
    return shield


def _frame() -> Picture:
    w, h = BLOCK_WIDTH + 2, BLOCK_HEIGHT + 2
    return Picture(w, h, "gold").rect(2, 2, w - 4, h - 4, "clear")


def sprites() -> Sprites:
    drawn: Sprites = {
        f"stone-{strength}": centred(*(_stone(tier, hits + 1) for hits in range(strength)))
        for tier, strength in enumerate(STRENGTHS)
    }
    return drawn | {
        "shadow": centred(Picture(BLOCK_WIDTH, BLOCK_HEIGHT, "ink")),
        "in-the-way": centred(_frame()),
        "loose": centred(grid(_LOOSE)),
        "bomb": centred(_bomb()),
        "shield": centred(*(_shield(eighths / 8) for eighths in range(9))),
    }
