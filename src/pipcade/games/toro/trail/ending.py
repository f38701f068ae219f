"""The ending: the herd in its valley, with every calf that this player has saved."""

from pipcade.engine import Effects, Pen, lerp, noise, sin

from ..country.rows import CANYON
from ..country.scene.cowboy import DAZED
from ..country.scene.floors import MEADOW
from ..country.scene.frame import caption
from ..country.scene.props import banner
from ..country.scene.reactions import CONFETTI
from ..country.state import State
from ..grid import HEIGHT, WIDTH
from .trails import TRAILS

_CHEER = 50  # ticks at the finish before the valley shows
_WALK = 170  # ticks that he takes to reach her
_MEETING = 168  # the y at which they stand
_COWS = ((24, 96, 0), (70, 88, 2), (104, 104, 0), (150, 98, 2), (186, 88, 0), (228, 98, 2))
# The calves' ranks, in the order that they fill. The later ones squeeze in between.
_RANKS = (206, 130, 232, 182, 256, 154, 108, 219, 142, 244, 194, 118, 168)
_ACROSS = 10


def since(state: State) -> int:
    """Ticks of the ending so far, or 0."""
    ended = state.home_at and state.level == len(TRAILS)
    return max(0, state.tick - state.home_at - _CHEER) if ended else 0


def draw(state: State, pen: Pen) -> None:
    age, clock = since(state), 0 if pen.calm else pen.clock
    saved = max(pen.total("calves"), len(state.line))
    pen.camera(0, 0)
    pen.steady(_valley)
    pen.tile("clouds", 0, 4, WIDTH, 20, clock // 20)
    pen.tile("flock", 0, 22, WIDTH, 12, clock // 5, frame=clock // 16)
    pen.foreground()
    # The cowboy has come down in the lake, and his horse has joined the herd.
    showing = 27 + clock // 30 % 2
    pen.tile("cowboy", 132, 70 - showing, 30, showing, frame=DAZED)
    pen.sprite("horse", 210, 112, 1, True)
    for x, y, coat in _COWS:
        pen.sprite("herd cow", x, y, coat + (clock + 9 * x) // 70 % 2, x > WIDTH // 2)
    # They come running one by one.
    shown = min(saved, age * max(1, saved) // _WALK)
    pen.steady(_calves, shown, clock // 10 % 4)
    banner(pen, "HOME", _MEETING, clock // 16 % 2)
    pen.sprite("herd cow", 146, _MEETING, 2, True)
    pen.sprite("garland", 137, _MEETING - 9)
    if age < _WALK:
        hop = age % 12
        y = lerp(HEIGHT + 20, _MEETING, age, _WALK) - hop * (12 - hop) // 9
        pen.sprite("bull up", 110, y, 4 + hop // 6)
    else:
        pen.sprite("bull side", 110, _MEETING, clock // 14 % 4)
        for heart in range(3):
            rise = (clock + 30 * heart) % 90
            pen.sprite(
                "heart", 128 + sin(rise * 90 + heart * 1400) // 700, _MEETING - 18 - rise // 2
            )
        pen.steady(caption, "1 calf saved" if saved == 1 else f"{saved} calves saved")
    pen.rect(0, 0, WIDTH, HEIGHT, "cream", max(0, 100 - 4 * age))
    pen.music("home")


def react(state: State, fx: Effects) -> None:
    if since(state) == _WALK:
        fx.sound("calf", 7)
        fx.sound("cheer")
        fx.announce("Home at last: Toro has found the herd.")
        for side in (40, WIDTH - 40):
            fx.burst(side, 90, CONFETTI, 50, speed=140, life=110, gravity=90, spread=120)


def _valley(pen: Pen) -> None:
    pen.rect(0, 0, WIDTH, 14, "sky")
    pen.tile("sky", 0, 14, WIDTH, 46, frame=CANYON)
    pen.tile("turf", 0, 80, WIDTH, HEIGHT, frame=MEADOW)
    pen.sprite("valley", 0, 18)
    for flower in range(90):
        x, y = noise(flower, 1), 94 + noise(flower, 2) * 3 // 4
        pen.sprite("litter", x, y, 3 * MEADOW + flower % 3)
    pen.row("scenery", (4, 30, 220, 246), 66, 1)


def _calves(pen: Pen, count: int, beat: int) -> None:
    """In ranks, from the middle outwards, leaving a lane for Toro, until the valley is full."""
    for y in sorted(_RANKS):
        rank = _RANKS.index(y)
        for place in range(min(_ACROSS, count - rank * _ACROSS)):
            luck, side = noise(rank, place), 1 if place % 2 == 0 else -1
            x = 124 + side * (40 + place // 2 * 19 + luck % 7 - 3)
            skip = 3 * ((luck + beat) % 4 == 0)
            name = "calf side" if luck % 3 == 0 else "calf down"
            pen.sprite(name, x, y + luck % 13 - 6 - skip, beat % 2, side > 0)
