"""Everything that is only there to be looked at: sky, village, water, oak and weather."""

from pipcade.engine import ONE, Pen, sin

from .looks import LOOKS, SNOW, TURF
from .places import HEIGHT, HORIZON, PERCH, PIVOT, WIDTH


def _tints(colours: str) -> list[tuple[int, str]]:
    return [(layer, tint) for layer, tint in enumerate(colours.split()) if tint != "-"]


_LEAVES = [_tints(look.leaves) for look in LOOKS]
_VILLAGE = [_tints(look.land + " " + look.houses) for look in LOOKS]
_CLOUDS = [_tints(look.clouds) for look in LOOKS]
_TURF = [_tints(colours) for colours in TURF]
MOON = (204, 62)
# fmt: off
_FAIRY_LIGHTS = (46,131, 60,135, 77,127, 92,131, 110,130, 130,119, 150,128, 172,128, 196,117)
# fmt: on


def _layers(pen: Pen, name: str, x: int, y: int, tints: list[tuple[int, str]]) -> None:
    sprite = pen.sprite
    for layer, tint in tints:
        sprite(name, x, y, layer, False, 100, tint)


def distance(pen: Pen, index: int, wind: int) -> None:
    """The sky, the village and the water that reflects them."""
    look, clock = LOOKS[index], 0 if pen.calm else pen.clock
    waver = 5 * sin(clock * 5) // ONE if look.extra == "fair" else 0
    pen.steady(_sky, index, clock // 50, waver, -clock // 3 if wind else clock // 20)
    bob = 3 * sin(clock * 8) // ONE if look.extra == "balloon" else 0
    pen.steady(_village, index, clock // 5, bob, clock // (4 if look.tune == "reel" else 10))
    pen.mirror(HORIZON, 62, 28)
    flow = -clock // 4 if wind else clock // 12
    pen.tile("ripples", 0, HORIZON + 4, WIDTH, 94, flow, 0, index)
    pen.sprite("lilies", 84, 236 + (clock // 45 & 1), int(look.ground == SNOW))


def _sky(pen: Pen, index: int, twinkle: int, waver: int, drift: int) -> None:
    look = LOOKS[index]
    pen.tile("sky", 0, 0, WIDTH, HORIZON, 0, 0, index)
    if look.extra in ("night", "fair"):
        pen.tile("stars", 0, 0, WIDTH, 90, 0, 0, twinkle)
    if look.extra == "night":
        pen.sprite("moon", *MOON)
    elif look.extra == "fair":
        pen.sprite("aurora", 86 + waver, 40, alpha=60)
    if look.sun:
        x, y, radius, colour = look.sun
        pen.disc(x, y, radius * 3 // 2, "white", 30)
        pen.disc(x, y, radius, colour)
    _layers(pen, "clouds", (drift + 220) % 440 - 200, 62, _CLOUDS[index])


def _village(pen: Pen, index: int, flight: int, bob: int, turn: int) -> None:
    look = LOOKS[index]
    if look.sun:
        pen.sprite("birds", 300 - (flight + 130) % 420, 54, flight // 4, tint="dusk")
    if look.extra == "balloon":
        pen.sprite("balloon", 212, 84 + bob)
    _layers(pen, "village", 0, HORIZON, _VILLAGE[index])
    if look.extra == "fair":
        pen.line(_FAIRY_LIGHTS, "red", 2, 3)
        pen.line(_FAIRY_LIGHTS, "gold", 2, 7)
    pen.sprite("wheel", 214, HORIZON, turn)
    pen.tile("water", 0, HORIZON, WIDTH, HEIGHT - HORIZON, 0, 0, index)


def oak(pen: Pen, index: int, knot: int, wind: int) -> None:
    pen.steady(_oak, index, knot, 0 if pen.calm else pen.clock // (14 if wind else 70) & 1)


def _oak(pen: Pen, index: int, knot: int, sway: int) -> None:
    pen.sprite("earth", 0, PERCH)
    pen.sprite("trunk", 0, 0)
    pen.sprite("bough", PIVOT, knot)
    _layers(pen, "sprig", PIVOT - sway, knot, _LEAVES[index])
    _layers(pen, "crown", 0, 0, _LEAVES[index])


def turf(pen: Pen, index: int) -> None:
    _layers(pen, "turf", 0, PERCH, _TURF[LOOKS[index].ground])


def weather(pen: Pen, index: int) -> None:
    falling = LOOKS[index].weather
    if falling:
        # Leaves show the wind, so with less motion they slow down and do not stop.
        tile, across, down = falling
        clock = pen.clock // 4 if pen.calm else pen.clock
        dx = across * clock // 60 + 3 * sin(clock * 24) // ONE
        pen.tile(tile, 0, 0, WIDTH, HEIGHT, dx, down * clock // 60, clock // 12)


def mist(pen: Pen) -> None:
    """Thickest over the front of the swing, just where the child must let go."""
    roll = 0 if pen.calm else 10 * sin(pen.clock * 6) // ONE
    pen.sprite("mist", 196 - 2 * roll, 146, alpha=22)
    pen.sprite("mist", 30 + 2 * roll, 158, flip=True, alpha=14)
    pen.sprite("mist", 122 + roll, 143, flip=True, alpha=42)
    pen.sprite("mist", 116 - roll // 2, 150, alpha=50)
