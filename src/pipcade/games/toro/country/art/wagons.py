"""What is drawn by horses, pumped or pushed. Each travels to the right."""

from pipcade.art import Picture, grid

from .parts import ball, planks, standing, wheel

_DRIVER = grid("""
    ..bbb...
    ..brb...
    bbbbbbb.
    ..hhk...
    ..huu...
    .rrrr...
    .rrrrrhh
    .rrrr...
    .BBBBB..
""").outlined()
_PUMPER = grid("""
    ..SSS...
    .SSSSSS.
    ..hhk...
    ..hww...
    .wwww...
    .wBwww..
    .BBBB...
    .BBBB...
    .BB.B...
    .uu.uu..
""").outlined()
BELL = grid("...Y...\n..YwY..\n.YwYYy.\n.YYYYy.\n.YYYYy.\nYYYYyyy\n...b...").outlined()


def _canvas() -> Picture:
    cover = Picture(34, 15)
    for x in (24, 16, 8, 0):
        cover.ellipse(x, 0, 10, 8, "cream").rect(x + 1, 4, 8, 11, "cream")
        cover.rect(x + 2, 1, 5, 2, "white").rect(x + 1, 3, 3, 5, "white")
        cover.rect(x + 8, 3, 1, 12, "ochre").rect(x + 1, 12, 7, 3, "sand")
    return cover.outlined()


def _wagon(phase: int) -> Picture:
    """Its horse is a sprite of its own, which the scene puts in the harness."""
    wagon = Picture(70, 32)
    wagon.stamp(_DRIVER, 32, 6).stamp(_canvas(), 0, 0)
    wagon.stamp(planks(38, 8, ("sky", "blue", "navy")).outlined(), 1, 16)
    wagon.line([(40, 22), (56, 20)], "umber")
    wagon.rect(56, 16, 2, 6, "red").line([(41, 13), (50, 16), (63, 15)], "cream")
    wagon.stamp(wheel(13, phase, "flame", "sand"), 3, 17)
    return wagon.stamp(wheel(11, phase, "flame", "sand"), 26, 19)


def _coach(phase: int) -> Picture:
    body = Picture(36, 19, "red").rect(0, 0, 36, 2, "gold").rect(0, 15, 36, 4, "maroon")
    body.rect(0, 11, 36, 1, "gold").rect(12, 2, 1, 15, "maroon").rect(23, 2, 1, 15, "maroon")
    for x in (3, 14, 25):
        body.rect(x, 3, 8, 7, "gold").rect(x + 1, 4, 6, 5, "night")
    body.stamp(grid("OOOO\n.hk.\n.hh."), 16, 5).dot(21, 13, "gold")
    body.polygon([(0, 14), (4, 18), (0, 18)], "clear").polygon([(35, 14), (31, 18), (35, 18)], ".")
    coach = Picture(104, 35)
    coach.stamp(planks(11, 5, ("ochre", "clay", "bark"), 3, True).outlined(), 9, 2)
    coach.stamp(ball(10, 6, ("cyan", "teal", "pine")).outlined(), 21, 1)
    coach.stamp(planks(6, 8, ("ochre", "clay", "bark")).outlined(), 0, 14)
    coach.stamp(_DRIVER, 40, 2).stamp(body.outlined(), 5, 7)
    coach.stamp(Picture(8, 5, "maroon").outlined(), 41, 12)
    coach.line([(42, 24), (91, 23)], "umber").line([(49, 9), (62, 18), (97, 18)], "cream")
    coach.rect(64, 19, 2, 6, "red").rect(90, 19, 2, 6, "red")
    coach.stamp(wheel(15, phase, "gold", "amber"), 4, 18)
    return coach.stamp(wheel(11, phase, "gold", "amber"), 33, 22)


def _handcar(tilt: int) -> Picture:
    car = Picture(32, 27)
    car.polygon([(15, 8), (16, 8), (19, 18), (12, 18)], "ash")
    car.line([(8, 9 + tilt), (23, 9 - tilt)], "gold", 2)
    car = car.outlined().cropped(1, 1, 32, 27)
    car.stamp(_PUMPER, 0, 6 + tilt // 2)
    car.stamp(_PUMPER.recoloured(sky="red", blue="moss").flipped(), 22, 6 - tilt // 2)
    car.stamp(planks(30, 4, ("gold", "amber", "flame")).outlined(), 0, 17)
    return car.stamp(wheel(7, 0, "silver", "ash"), 3, 18).stamp(
        wheel(7, 0, "silver", "ash"), 20, 18
    )


def _ore_cart(phase: int) -> Picture:
    tub = Picture(24, 17)
    for x, y in ((2, 2), (13, 2), (7, 0)):
        tub.stamp(ball(9, 8, ("white", "gold", "amber")), x, y)
    tub.polygon([(1, 6), (22, 6), (20, 16), (3, 16)], "teal").rect(0, 5, 24, 2, "cyan")
    tub.rect(2, 7, 20, 1, "pine").rect(3, 15, 18, 2, "pine")
    for x in (5, 11, 17):
        tub.rect(x, 8, 2, 7, "pine").dot(x, 9, "ice").dot(x, 13, "ice")
    cart = Picture(26, 23).stamp(tub.outlined(), 0, phase // 2)
    rim = wheel(7, 0, "silver", "ash")
    return cart.stamp(rim, 2, 14).stamp(rim, 15, 14)


SPRITES = {
    "wagon": standing(*map(_wagon, (0, 2))),
    "coach": standing(*map(_coach, (0, 2))),
    "handcar": standing(*map(_handcar, (-3, -3, 3, 3)), foot=11),
    "ore cart": standing(*map(_ore_cart, (0, 2)), foot=11),
}
