"""Buildings two squares each way, and the walls and doors of those that he runs through."""

from pipcade.art import Picture, Sprite, grid

from .parts import Ramp, ball, planks, rock, sign, standing

_WOOD = ("ochre", "clay", "bark")


def _window(glass: str = "navy", glint: str = "sky") -> Picture:
    window = Picture(11, 13, "white").rect(1, 1, 9, 10, glass).line([(2, 5), (4, 2)], glint)
    return window.rect(5, 1, 1, 10, "white").rect(1, 6, 9, 1, "white").rect(0, 12, 11, 1, "umber")


def _door(colour: str = "umber") -> Picture:
    return Picture(12, 18, "cream").rect(1, 1, 10, 17, colour).dot(8, 10, "gold")


def _awning(colour: str) -> Picture:
    awning = Picture(54, 8)
    for x in range(0, 54, 6):
        stripe = colour if x % 12 == 0 else "white"
        awning.rect(x, 0, 6, 6, stripe).rect(x + 1, 6, 4, 1, stripe).rect(x, 7, 6, 1, "umber")
    return awning.rect(0, 0, 54, 1, "umber")


def _shop(name: str, ramp: Ramp, awning: str) -> Picture:
    """A false front, with the real roof behind it."""
    shop = Picture(54, 56).stamp(planks(48, 18, ("ash", "slate", "dusk"), 5, True), 3, 0)
    shop.stamp(planks(32, 8, ramp), 11, 6).stamp(planks(52, 42, ramp), 1, 13)
    shop.rect(10, 5, 34, 2, "white").rect(0, 12, 11, 2, "white").rect(43, 12, 11, 2, "white")
    board = sign(name)
    shop.stamp(board, 27 - board.width // 2, 12).rect(51, 14, 2, 41, ramp[2])
    shop.stamp(_window(), 5, 37).stamp(_window(), 38, 37).stamp(_door(), 21, 36)
    return shop.stamp(_awning(awning), 0, 27).rect(0, 54, 54, 2, "sand").outlined()


def _house(walls: Ramp, roof: Ramp, name: str = "") -> Picture:
    """With its lamps lit."""
    house = Picture(54, 56).stamp(planks(48, 26, walls), 3, 29).rect(3, 30, 48, 3, walls[2])
    house.polygon([(5, 6), (48, 6), (53, 29), (0, 29)], roof[1])

    def shingle(x: int, y: int, colour: str) -> str | None:
        joint = y % 5 == 4 or (x + y // 5 * 4) % 8 == 0
        return roof[2] if y < 30 and colour == roof[1] and joint else None

    house.paint(shingle).rect(5, 5, 44, 2, roof[0]).line([(5, 6), (0, 29)], roof[0])
    house.stamp(planks(7, 13, ("silver", "ash", "slate"), 3), 37, 0)
    house.stamp(_window("gold", "white"), 6, 36).stamp(_window("gold", "white"), 37, 36)
    house.stamp(_door(), 21, 37)
    if name:
        house.stamp(sign(name), 27 - sign(name).width // 2, 19)
    return house.outlined()


def _water_tower() -> Picture:
    tower = Picture(54, 58)
    for left, right in ((9, 26), (26, 43)):
        tower.line([(left, 36), (right, 55)], "bark").line([(right, 36), (left, 55)], "bark")
    for x in (7, 25, 43):
        tower.rect(x, 34, 3, 24, "clay").rect(x, 34, 1, 24, "amber")
    tower.stamp(planks(40, 22, ("flame", "red", "maroon"), 4, True), 7, 12).rect(40, 12, 7, 22, "m")
    tower.rect(7, 16, 40, 1, "night").rect(7, 30, 40, 1, "night").rect(3, 34, 48, 2, "ochre")
    tower.polygon([(26, 0), (50, 12), (3, 12)], "slate").polygon([(26, 0), (50, 12), (34, 12)], "d")
    tower.line([(26, 0), (3, 12)], "peach").line([(46, 27), (52, 38)], "silver", 2)
    return tower.stamp(sign("WATER"), 11, 18).outlined()


def _crag() -> Picture:
    crag = Picture(54, 56).stamp(rock(34, 34, ("amber", "flame", "maroon"), 3), 14, 0)
    return crag.stamp(rock(54, 40, ("amber", "flame", "maroon")), 0, 16)


def _mine() -> Picture:
    mine = _crag().rect(16, 34, 22, 22, "ink").rect(13, 32, 4, 24, "sand").rect(37, 32, 4, 24, "o")
    mine.rect(11, 30, 32, 4, "sand").line([(17, 40), (36, 47)], "clay", 3)
    return (
        mine.rect(22, 50, 2, 1, "Y").rect(27, 50, 2, 1, "Y").stamp(sign("MINE"), 15, 21).outlined()
    )


def _adobe() -> Picture:
    house = Picture(54, 56)
    for x, y, wide, high in ((22, 2, 26, 32), (6, 16, 26, 18), (0, 31, 54, 25)):
        house.rect(x, y, wide, high, "sand").rect(x, y, wide, 2, "white")
        house.rect(x + wide - 5, y + 2, 5, high - 2, "ochre")
        for beam in range(x + 3, x + wide - 6, 7):
            house.rect(beam, y + 4, 2, 2, "bark").rect(beam + 1, y + 6, 2, 1, "ochre")
    house.stamp(_door("teal"), 8, 39).rect(28, 41, 6, 6, "umber").rect(15, 24, 5, 6, "umber").rect(
        34, 11, 5, 6, "umber"
    )
    for y in range(28, 56, 4):
        house.rect(39, y, 6, 1, "bark")
    return house.rect(39, 25, 1, 31, "bark").rect(44, 25, 1, 31, "bark").outlined()


def _wall(ramp: Ramp, fitting: Picture) -> Picture:
    wall = Picture(28, 33, ramp[1]).rect(0, 0, 28, 1, "ink").rect(0, 1, 28, 3, "cream")
    for y in range(4, 33, 4):
        wall.rect(0, y, 28, 1, ramp[2])
    wall.rect(0, 28, 28, 4, "bark").rect(0, 28, 28, 1, "ochre").rect(0, 32, 28, 1, "ink")
    return wall.stamp(fitting, 14 - fitting.width // 2, 10)


_POSTER = grid("""
    ccccccccccc
    cuuucuucuuc
    ccccccccccc
    cwcccccccwc
    ccwdddddwcc
    cccdwdwdccc
    cccdddddccc
    cccchhhcccc
    ccccccccccc
    ccuucuuuccc
    acccccccca.
""")
_DISH = ball(11, 11, ("white", "white", "ice")).ellipse(3, 3, 5, 5, "blue").outlined("navy")
_PAINTS = ((("flame", "red", "maroon"), _POSTER), (("ice", "sky", "blue"), _DISH))


def _doors(reach: int) -> Picture:
    """Batwing doors, each `reach` pixels from its post."""
    half = Picture(14, 33).rect(0, 0, 2, 33, "cream").rect(2, 0, 1, 33, "ink")
    leaf = planks(reach, 17, ("gold", "amber", "clay"), 3).cropped(0, -3, reach, 20)
    leaf.polygon([(0, 3), (reach - 1, 0), (reach - 1, 3)], "gold")
    return half.stamp(leaf.outlined(), 2, 6).mirrored()


BUILDINGS = (
    _shop("BANK", ("flame", "red", "maroon"), "blue"),
    _shop("STORE", ("cyan", "teal", "pine"), "red"),
    _house(("cream", "sand", "ochre"), ("pink", "plum", "dusk"), "DEPOT"),
    _water_tower(),
    _house(_WOOD, ("ice", "blue", "navy")),
    _mine(),
    _adobe(),
)

SPRITES = {
    "building": standing(*BUILDINGS),
    "wall": standing(
        *(_wall(ramp, it) for ramp, own in _PAINTS for it in (_window(), own)), foot=14
    ),
    "doors": standing(*map(_doors, (1, 4, 8, 10)), foot=14),
    "shop sign": Sprite(*(standing(sign("SALOON"), sign("CHINA", "navy")).frames), anchor=(16, 9)),
}
