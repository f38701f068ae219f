"""The open country's pictures, with the flag and the map."""

from pipcade.art import Picture, Theme, lettering

from ..country import art
from ..country.art.parts import standing


def _flag(wave: int) -> Picture:
    cloth = Picture(23, 11, "gold").stamp(lettering("BEST", "maroon", small=True), 3, 2)
    flag = Picture(26, 32).rect(0, 0, 2, 32, "white")
    for x in range(cloth.width):
        flag.stamp(cloth.cropped(x, 0, 1, 11), 2 + x, 1 + (x // 8 + wave) % 2)
    return flag.outlined()


SPRITES = art.SPRITES | {"best flag": standing(_flag(0), _flag(1))}
THEME = Theme(page="umber", panel="night", edge="clay", accent="gold", poster=(1, 2, 1300))
