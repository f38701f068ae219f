"""Sounds, sparks and shakes for what has just happened."""

from pipcade.engine import WON, Effects, clamp

from ..levels import (
    BEAT,
    BLOCK_HEIGHT,
    BLOCK_WIDTH,
    DAYLIGHT_POINTS,
    FLOOR,
    MUZZLE,
    WALL,
    WARNING,
    WIDTH,
)
from ..rules import relic_worth
from ..state import (
    PLAYING,
    SHIELDED,
    Event,
    Gun,
    Hero,
    State,
    ceiling_at,
    centre_of,
    next_drop_is_low,
    until_drop,
)

_LASER = ("white", "cyan", "ice")
_FIRE = ("gold", "amber", "flame", "white")
_GRIT = ("sand", "ochre", "clay")
_RUBBLE = {
    1: _GRIT,
    2: ("lime", "grass", "moss"),
    3: ("sky", "blue", "ice"),
    5: ("pink", "orchid", "plum"),
    8: ("silver", "ash", "slate"),
}
_SPAN = WIDTH - 2 * WALL
_CONFETTI = ("gold", "cyan", "pink", "lime", "white")
# Events that are only heard.
_SOUNDS = {
    "click": "click",
    "fuse": "fuse",
    "select": "select",
    "upgrade": "upgrade",
    "upgrading": "door",
}


def react(before: State, after: State, fx: Effects) -> None:
    for event in after.events:
        if event.kind in _SOUNDS:
            fx.sound(_SOUNDS[event.kind])
        else:
            gunfire(event, fx)
            stonework(event, fx)
            exits(event, fx)
            _fortune(after, event, fx)
    if after.phase == PLAYING and not after.outcome:
        _ambience(before, after, fx)


def gunfire(event: Event, fx: Effects) -> None:
    kind, x, y = event.kind, event.x, event.y
    if kind == "shot":
        fx.sound("pew", event.value // 50, pan=_pan(x))  # it whines higher as it heats
        fx.animate("zap", x, y, 2)
    elif kind == "jam":
        fx.sound("jam")
        fx.popup("TOO HOT", x, y - 8, "amber")
    elif kind in ("miss", "soak", "bounce"):
        fx.sound("bounce" if kind == "bounce" else "miss", pan=_pan(x))
        fx.animate("zap", x, y, 2)
        fx.burst(x, y, _LASER, 9, speed=110, life=18, angle=90, spread=170, size=1)


def stonework(event: Event, fx: Effects) -> None:
    kind, x, y = event.kind, event.x, event.y
    if kind == "chip":
        fx.sound("chip", 8 - event.value, pan=_pan(x))
        fx.animate("zap", x, y + 9, 2)
        colours = _LASER + _RUBBLE[event.value]
        fx.burst(x, y + 10, colours, 10, speed=90, life=22, angle=90, spread=160, size=1)
    elif kind == "break":
        fx.sound("break", 3 - event.value, pan=_pan(x))
        fx.animate("dust", x, y)
        fx.burst(x, y, _RUBBLE[event.value], 16, speed=90, life=40, gravity=420, size=3, width=16)
        fx.burst(x, y + 8, _LASER, 8, speed=130, life=16, size=1)
        fx.shake(1)
    elif kind == "loosen":
        fx.sound("creak", pan=_pan(x))
        fx.burst(x, y + 8, _GRIT, 10, speed=20, angle=90, spread=40, size=1, width=20)
    elif kind in ("crash", "clang"):
        fx.sound(kind, pan=_pan(x))
        fx.animate("dust", x, y - 6)
        fx.burst(x, y - 4, _GRIT, 18, speed=120, gravity=420, spread=140, size=3, width=16)
        fx.shake(2)
    elif kind == "blast":
        fx.sound("blast", pan=_pan(x))
        for dx, dy in ((0, 0), (-80, -30), (80, -30), (-60, 50), (60, 50)):
            fx.animate("blast", x + dx // 8, y + dy // 8, 5, dx=dx, dy=dy, flip=dx > 0)
        fx.burst(x, y, _FIRE, 26, speed=170)
        fx.shake(3)
        fx.freeze()
    elif kind == "slam":
        fx.sound("slam")
        fx.burst(WIDTH // 2, y, _GRIT, 50, speed=70, life=45, angle=90, spread=70, width=_SPAN)
        fx.shake(4)


def _fortune(state: State, event: Event, fx: Effects) -> None:
    kind, x, y, room = event.kind, event.x, event.y, state.room
    if kind == "relic":
        worth = relic_worth(state, event.value) - relic_worth(state, event.value - 1)
        fx.sound("relic", 2 * (event.value - 1))
        fx.animate("relic", x, y, 6, dx=(state.hero.x - x) * 5 // 2, dy=(MUZZLE + 12 - y) * 5 // 2)
        fx.burst(x, y, _FIRE, 14, gravity=0)
        fx.popup(f"+{worth}", x, y, "gold")
        fx.freeze()
    elif kind == "win":
        x = WALL + room.door * BLOCK_WIDTH + room.plan.path * BLOCK_WIDTH // 2
        y = ceiling_at(room.plan, state.clock)
        fx.count("wins")
        fx.sound("hooray")
        fx.sound("door", volume=35)
        fx.burst(x, y, _CONFETTI, 30, speed=110, life=50, gravity=120, angle=90, spread=150)
        fx.popup(f"+{event.value}", x, y + 30, "lime")
        fx.freeze()
    elif kind == "daylight":
        fx.sound("hooray")
        fx.popup(f"+{DAYLIGHT_POINTS}", WIDTH // 2, FLOOR - 50, "gold")
        fx.burst(WIDTH // 2, 0, _CONFETTI, 70, life=150, gravity=50, angle=90, width=WIDTH)
    elif kind == "death":
        squish(state.hero.x, room.bag, state.outcome, fx)


def exits(event: Event, fx: Effects) -> None:
    if event.kind == "leave":
        x = event.x
        fx.sound("leave")
        fx.burst(x, FLOOR, _LASER, 22, speed=160, gravity=-200, spread=24, size=1, width=20)
        if event.value:
            fx.sound("bank")
            fx.popup(f"BANKED {event.value:,}", clamp(x, 44, WIDTH - 44), FLOOR - 30, "gold")


def squish(x: int, bag: int, outcome: str, fx: Effects) -> None:
    if outcome == WON:
        fx.sound("lose")  # the arcade plays "win", but it is a squish all the same
    colours = ("white", "red", "peach") + (_FIRE if bag else _GRIT)
    fx.burst(x, FLOOR - 4, colours, 36, speed=170, gravity=380, spread=170)
    fx.animate("dust", x, FLOOR - 10)
    fx.shake(4)
    fx.freeze()


def _ambience(before: State, state: State, fx: Effects) -> None:
    """The warning of a drop, the beat of the shields, steam, footsteps and glints."""
    room, clock, left = state.room, state.clock, until_drop(state)
    top = ceiling_at(room.plan, clock)
    if left <= WARNING:
        forewarn(left, next_drop_is_low(state), top, fx)
    if clock % (BEAT // 3) == 0 and any(block.kind == SHIELDED for block in room.blocks):
        fx.sound("beat", 0 if clock % BEAT else 7, 45 if clock % BEAT else 100)
    if clock:
        bustle(before.hero, state.hero, state.gun, state.tick, fx)
    if clock % 12 == 0 and room.blocks:
        block = room.blocks[clock // 12 * 7 % len(room.blocks)]
        if block.relic:
            x, y = centre_of(block.column), top + block.row * BLOCK_HEIGHT
            fx.animate("twinkle", x + 4, y + 3, 5)


def forewarn(left: int, fatal: bool, top: int, fx: Effects) -> None:
    if left == WARNING:
        fx.sound("rumble")
        fx.announce("Get out! This drop can kill." if fatal else "The ceiling is about to drop.")
    if left % 60 == 0:
        fx.sound("alarm", 5 if fatal else 0)
        fx.shake(1)
    if left % 10 == 0:
        fx.burst(WIDTH // 2, top, _GRIT, 7, speed=20, life=50, angle=90, size=1, width=_SPAN)


def bustle(before: Hero, hero: Hero, gun: Gun, tick: int, fx: Effects) -> None:
    """Steam and footsteps."""
    if tick < gun.jammed_until and tick % 8 == 0:
        fx.burst(hero.gun_x, MUZZLE + 2, ("white", "silver"), 2, speed=24, gravity=-60, spread=50)
    elif tick == gun.jammed_until:
        fx.sound("ready")
    if hero.x != before.x and hero.x == centre_of(hero.goal):
        fx.sound("step", hero.goal % 2 * 2)
        fx.burst(hero.x, FLOOR - 1, _GRIT, 3, speed=26, life=14, spread=120, size=1)


def _pan(x: int) -> int:
    return (x - WIDTH // 2) // 2
