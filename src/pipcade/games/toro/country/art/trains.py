"""The express, the freight, and the signals that warn of what is fast."""

from pipcade.art import Picture, grid

from .parts import ball, planks, standing, wheel
from .wagons import BELL


def _bogies(car: Picture, *xs: int) -> Picture:
    for x in xs:
        car.stamp(wheel(7, 0, "ash", "slate", "night"), x, car.height - 9)
    return car


def _engine() -> Picture:
    engine = Picture(70, 36)
    engine.polygon([(45, 2), (56, 2), (53, 8), (53, 14), (48, 14), (48, 8)], "dusk")
    engine.rect(45, 0, 12, 2, "gold").rect(48, 3, 2, 11, "slate")
    engine.stamp(ball(8, 10, ("white", "gold", "amber")), 32, 7)
    engine.rect(18, 13, 40, 13, "teal").rect(18, 14, 40, 2, "cyan").rect(18, 22, 40, 4, "pine")
    engine.ellipse(54, 13, 8, 13, "dusk").rect(51, 13, 6, 13, "dusk").rect(51, 14, 7, 2, "slate")
    for x in (27, 39, 50):
        engine.rect(x, 13, 1, 13, "gold")
    engine.rect(57, 7, 6, 6, "red").rect(61, 8, 3, 4, "white")
    engine.rect(2, 6, 17, 20, "red").rect(0, 3, 22, 3, "night").rect(0, 3, 22, 1, "slate")
    engine.rect(5, 8, 11, 8, "gold").stamp(grid("SSSS.\nSSSSS\nhhk..\nhww..\nBBB.."), 8, 11)
    engine.rect(2, 18, 17, 1, "gold").rect(0, 26, 62, 3, "maroon")
    engine.polygon([(59, 25), (69, 34), (58, 34)], "red")
    engine.line([(60, 28), (61, 34)], "gold").line([(62, 29), (65, 34)], "gold")
    engine = engine.outlined()
    for x in (4, 22):
        engine.stamp(wheel(15, 1, "red", "gold", "night"), x, 21)
    engine.rect(12, 29, 30, 2, "silver")
    return _bogies(engine, 41, 50)


def _carriage() -> Picture:
    car = Picture(68, 30).rect(1, 5, 66, 20, "moss").rect(1, 17, 66, 1, "gold")
    car.rect(6, 0, 56, 2, "slate").rect(0, 2, 68, 3, "dusk").rect(1, 2, 66, 1, "ash")
    car.rect(1, 5, 66, 1, "pine").rect(1, 22, 66, 3, "pine")
    for x in range(5, 64, 10):
        car.rect(x, 8, 8, 7, "gold").rect(x, 8, 8, 1, "amber")
        if x % 20 == 5:
            car.stamp(grid(".uu.\nuuuu\n.bb.\nbbbb"), x + 2, 11)
    return _bogies(car.outlined(), 4, 13, 48, 57)


def _express() -> Picture:
    train = Picture(218, 38).rect(60, 28, 96, 2, "ink")
    return train.stamp(_carriage(), 0, 6).stamp(_carriage(), 73, 6).stamp(_engine(), 146, 0)


def _boxcar(ramp: tuple[str, str, str]) -> Picture:
    light, _, dark = ramp
    car = Picture(54, 28).stamp(planks(50, 19, ramp, 4, True), 2, 4).rect(0, 20, 54, 2, "night")
    car.rect(1, 0, 52, 4, "slate").rect(1, 0, 52, 1, "silver").rect(1, 3, 52, 1, "dusk")
    car.rect(18, 5, 18, 17, light).rect(19, 6, 16, 15, dark)
    car.line([(19, 6), (34, 20)], light).line([(34, 6), (19, 20)], light)
    return _bogies(car.rect(5, 8, 8, 3, "cream").outlined(), 4, 13, 34, 43)


def _signal(lit: int) -> Picture:
    post = Picture(16, 21).rect(7, 2, 2, 19, "silver")
    post.line([(3, 0), (12, 5)], "white", 2).line([(12, 0), (3, 5)], "white", 2)
    post.rect(0, 8, 16, 7, "night")
    for lamp in (1, 2):
        on = lamp == lit
        post.ellipse(8 * lamp - 7, 9, 6, 5, "red" if on else "maroon")
        post.rect(8 * lamp - 5, 10, 2, 2, "white" if on else "maroon")
    return post.outlined()


def _bell_post(swing: int) -> Picture:
    post = Picture(16, 21).rect(1, 0, 2, 21, "ochre").rect(1, 0, 13, 2, "ochre")
    post = post.line([(3, 6), (6, 2)], "clay").outlined()
    return post.stamp(BELL, 6 + swing, 3 - abs(swing) // 2)


SPRITES = {
    "express": standing(_express(), foot=11),
    "freight": standing(_boxcar(("flame", "red", "maroon")), foot=11),
    "signal": standing(*map(_signal, range(3)), foot=0),
    "bell": standing(*map(_bell_post, (0, -2, 2)), foot=0),
}
