"""The cowboy: face to face in a showdown, and from behind as he rides after Toro."""

from pipcade.art import Picture, grid

from ...art.brush import lit
from .parts import ball, standing

_HAT = grid("""
    ........cccc.
    .......cccccc
    .......cccccc
    .......cccccc
    cc.....cccccc
    ccc....rrrrrr
    .ccccccrrrrrr
    ..ccccccccccc
    ....aaaaaaaaa
""").mirrored()
_HAT = lit(_HAT, "cream", "white", "sand", 1).rect(12, 5, 2, 2, "gold").outlined()
_FACES = {
    "scowl": "bkkkoo\nbhwkkh\nhhwkhh\nhhhhhK\nuhuuuK\nuuuuuu\n.uhhhm\n..hhhh",
    "shock": "bwwwoo\nbwkwhh\nhwwwhh\nuhhhhK\nuuuuuK\n.huumm\n.hhhmm\n..hhhh",
    "dazed": "bkokoo\nbhkhhh\nhkhkhh\nhhhhhK\nhhuuuK\nhuuuuu\nuuhhmr\nu.hhhh",
}
_BODY = (
    grid("""
    ...rrrr
    .SSbrrr
    SSSbbrr
    SSBbbSr
    ..BbbSS
    ..BbbSS
    ..uuuuY
    ..NBBBB
    ..NBBBN
    ..NBBN.
    ..NBBN.
    ..tttb.
    .ttttb.
""")
    .mirrored()
    .stamp(grid(".Y.\nYwY\n.Y."), 9, 3)
    .outlined()
)
_ARM_DOWN = grid(".SS\nSSB\nSB.\nSB.\nhh.\nhh.").outlined()
_ARM_UP = grid("hh..\nhh..\nSB..\nSB..\nSSB.\n.SSB\n..SB").outlined()


def _facing(mood: str, left: bool = False, right: bool = False, hat: int = 0) -> Picture:
    """With each arm up or down, and his hat `hat` pixels off his head."""
    man = Picture(30, 40).stamp(_BODY, 7, 25)
    man.stamp(*((_ARM_UP, 3, 20) if left else (_ARM_DOWN, 4, 27)))
    man.stamp(*((_ARM_UP.flipped(), 21, 20) if right else (_ARM_DOWN.flipped(), 21, 27)))
    return man.stamp(grid(_FACES[mood]).mirrored().outlined(), 8, 17).stamp(_HAT, 1, 8 - hat)


def _behind() -> Picture:
    """Nearer than anything else, so larger, with his horse's head beyond his shoulder."""
    rider = Picture(58, 52)
    head = Picture(14, 34).stamp(ball(13, 16, ("ochre", "clay", "bark")), 0, 4)
    head.rect(2, 14, 11, 20, "clay").rect(11, 14, 2, 20, "bark").rect(5, 4, 4, 30, "umber")
    head.polygon([(1, 0), (4, 6), (0, 7)], "ochre").polygon([(11, 0), (12, 7), (8, 6)], "clay")
    rider.stamp(head.outlined(), 2, 16)
    back = ball(34, 34, ("ice", "sky", "blue")).rect(7, 2, 20, 32, "bark").rect(7, 2, 3, 32, "clay")
    rider.stamp(back.stamp(grid("..Y..\nYYYYY\n.YYY.\n.Y.Y."), 15, 12).outlined(), 11, 29)
    arm = Picture(12, 24).line([(1, 23), (8, 16), (8, 5)], "sky", 4)
    rider.stamp(arm.stamp(ball(6, 6, ("cream", "peach", "ochre")), 5, 0).outlined(), 42, 13)
    neck = Picture(14, 14, "peach").rect(0, 0, 14, 7, "umber").rect(0, 9, 14, 3, "red")
    rider.stamp(neck.rect(0, 12, 14, 2, "clear").rect(5, 11, 4, 3, "flame").outlined(), 21, 20)
    hat = Picture(38, 21).stamp(ball(38, 11, ("white", "cream", "ochre")), 0, 10)
    hat.rect(0, 8, 3, 6, "white").rect(35, 8, 3, 6, "sand").ellipse(10, 7, 18, 10, "red")
    hat.ellipse(10, 4, 18, 10, "cream").stamp(ball(18, 11, ("white", "cream", "cream")), 10, 0)
    return rider.stamp(hat.rect(25, 4, 3, 7, "sand").rect(18, 1, 2, 5, "sand").outlined(), 9, 3)


SPRITES = {
    "cowboy": standing(
        _facing("scowl"),
        _facing("scowl", right=True),
        _facing("scowl", True, True),
        _facing("shock", True, True, 7),
        _facing("dazed", hat=-2),
    ),
    "rider": standing(_behind(), foot=52),
}
