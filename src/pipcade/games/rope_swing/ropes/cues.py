"""The sounds and particles that answer what the child does."""

from pipcade.engine import Effects

from . import motion
from . import things as t
from .rules import APPLE_POINTS, World
from .things import FINE, WATER

_SCALE = (0, 2, 4, 7, 9, 12, 14, 16)  # a streak climbs it
_PEAL = (7, 4, 5, 0, 2, 4)
_SPRAY = ("white", "ice", "sky")
_SPARKS = ("gold", "white")
_CALLS = {
    t.SAIL: "creak",
    t.MAST: "creak",
    t.BOUGH: "boing",
    t.HOIST: "winch",
    t.CRANE: "winch",
    t.GULL: "mew",
    t.LINE: "zip",
    t.FRAY: "rip",
}


def react(before: World, after: World, fx: Effects) -> None:
    child, tally = after.child, after.tally
    x, y, events = child.x // FINE, child.y // FINE, child.events
    if events:
        _answer(after, x, y, fx)
    if child.stance == motion.SUNK and before.child.stance != motion.SUNK:
        fx.sound("splash")
        fx.shake(3)
        fx.burst(x, WATER, _SPRAY, 30, speed=190, life=44, gravity=420, spread=70, width=16)
    elif child.vx > 800 and after.tick & 1:
        fx.burst(x - 6, y, _SPARKS, 1 + tally.multiplier() // 3, speed=12, life=22, gravity=0)
    if motion.kick(child, after.tick) and not motion.kick(before.child, before.tick):
        fx.sound("now")
    if tally.apples > before.tally.apples:
        fx.sound("apple", tally.multiplier())
        fx.burst(x, y, ("lime", "gold", "red"), 14, speed=90, life=26)
        fx.popup("+" + str(APPLE_POINTS * tally.multiplier()), x + 30, y - 16, "gold")
    if tally.multiplier() > before.tally.multiplier():
        fx.sound("safe", tally.multiplier() * 2 - 4)
    elif tally.multiplier() < before.tally.multiplier():
        fx.popup("streak over", x, y - 24, "silver")


def _answer(world: World, x: int, y: int, fx: Effects) -> None:
    child, streak = world.child, world.tally.streak
    events, kind = child.events, child.hold.kind if child.hold else t.ROPE
    if events & motion.CAUGHT:
        fx.sound("catch", _SCALE[min(streak, len(_SCALE) - 1)])
        fx.burst(x + 5, y, ("cream", "white"), 6, speed=60, life=12, gravity=0)
        if kind == t.BELL:
            fx.sound("bell", _PEAL[streak % len(_PEAL)])
        elif kind in _CALLS:
            fx.sound(_CALLS[kind])
    elif events & (motion.TAUT | motion.TURNED):
        fx.sound("creak", 5 if events & motion.TAUT else 0)
    if events & motion.SWEET:
        fx.sound("swish")
        fx.burst(x, y, _SPARKS, 12, speed=110, life=20, gravity=0, angle=150, spread=70)
    elif events & motion.LET_GO:
        fx.sound("let-go", 0, 60)
    if events & motion.JUMPED:
        fx.sound("push")
    if events & motion.LANDED:
        fx.sound("land")
        fx.burst(x, y + 14, ("gold", "sand"), 10, speed=70, life=20, spread=140, width=10)
    if events & motion.BOUNCED:
        fx.sound("boing", 5)
        fx.burst(x, WATER, _SPRAY, 12, speed=110, life=26, spread=120, width=24)
    if events & motion.BROKE and kind == t.FRAY:
        fx.sound("rip", 7)
        fx.burst(x, y - 30, ("red", "pink"), 12, life=26)
    if events & motion.BUMPED:
        goose = any(o.kind == t.GOOSE and abs(o.x - x) < 16 for o in world.things)
        fx.sound("quack" if goose else "land")
        fx.shake(2)
        fx.burst(x + 6, y, ("white", "cream"), 10, life=30, gravity=60)
