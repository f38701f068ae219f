"""What a frame of either mode shows of the river and the child."""

from pipcade.engine import ACTION, ONE, Pen, clamp, cos, noise, sin

from . import backdrop, holds, motion
from . import things as t
from .course import GORGE
from .motion import FLYING, HANGING, SUNK, Child
from .rules import World
from .things import FINE, HEIGHT, WATER, WIDTH, Thing

TUNES = ("orchard", "mill", "town", "gorge", "harbour")
_SWEET_ARC = tuple((sin(angle), cos(angle)) for angle in (285, 425, 565))
_TRAIL = 16  # ticks of flight that a ribbon shows
_RIBBONS = ("ice", "ice", "cyan", "pink", "gold")  # by multiplier


def river(world: World, pen: Pen, reach: int, hour: int, mist: int = 0, coast: int = 0) -> None:
    """All that lies behind the child. It leaves the camera set."""
    left, child, tick = world.camera // FINE, world.child, world.tick
    backdrop.behind(pen, left, reach, hour, mist, coast, world.things)
    if hour == backdrop.NIGHT:
        _darkness(world, pen, left, reach)
    lit = motion.target(child, world.things, tick + 1) if child.stance == FLYING else None
    ahead = 0
    for thing in world.things:
        kind = thing.kind
        if kind <= t.LINE and thing.x > child.x // FINE and thing.y > t.HIGH:
            ahead += 1
            if ahead < 3 and thing.x > left + WIDTH + 4:  # so the next two holds always show
                pen.disc(left + WIDTH, thing.y, 6, "umber")
                pen.disc(left + WIDTH, thing.y, 5, "cream")
        if not left - (420 if kind >= t.CRANE else 110) < thing.x < left + WIDTH + 110:
            continue
        if kind <= t.LINE:
            holds.draw(pen, thing, child, tick, thing is lit)
        else:
            _fixture(pen, thing, child, tick)
    if lit:
        pen.prompt(ACTION)
    if child.stance == HANGING and child.hold and child.hold.kind < t.GULL:
        _sweet_spot(pen, child, child.hold, tick)
    elif child.stance == FLYING and child.vx > 680 and child.length:
        _trail(child, pen, _RIBBONS[world.tally.multiplier() - 1])


def weather(world: World, pen: Pen, reach: int, hour: int) -> None:
    """All that lies in front of her, and the multiplier."""
    left, child = world.camera // FINE, world.child
    backdrop.in_front(pen, left, reach, hour, t.is_blowing(world.tick + 20))
    times = world.tally.multiplier()
    if times > 1 and pen.screen == "playing" and child.stance <= HANGING:
        pen.text("x" + str(times), child.x // FINE - 20, child.y // FINE - 18, "gold")


def music(world: World, pen: Pen, reach: int, least: int = 0) -> None:
    """A streak adds voices to the tune, and speed brings the wind."""
    child = world.child
    pen.music(TUNES[reach], clamp(world.tally.multiplier() - 1, least, 3))
    speed = abs(child.vx) + abs(child.vy) // 2
    if speed > 500:
        pen.hum("wind", speed // 2, min(100, (speed - 500) // 7))


def figure(child: Child, tick: int, pen: Pen) -> None:
    x, y, age, hold = child.x // FINE, child.y // FINE, child.age, child.hold
    if child.stance == SUNK:
        _splash(pen, x, age + pen.after)
    elif child.stance == HANGING and hold and hold.kind >= t.GULL:
        pen.sprite("dangle", x, y, age // 10)
    elif child.stance == HANGING and hold:
        lean = (child.x - t.place(hold, tick, age)[0]) * 7 // (2 * max(child.length, FINE) + 1)
        lean = clamp(lean + 3, 0, 6)
        if lean in (0, 6):
            pen.sprite("swoop", x + holds.GRIP, y, lean // 6)
        else:
            pen.sprite("hang", x + holds.GRIP, y, lean - 1 + 5 * (child.vx < 0))
    elif child.stance != FLYING:
        pen.sprite("run" if child.vx else "land", x, y, age // 4 if child.vx else 1)
    elif y > WATER - 44 and child.vy > 500:
        pen.sprite("flail", x, y, age // 4)
    elif 6 <= age < 30 and _is_big(child):
        turn = (age - 6) // 3  # the second half of a turn mirrors the first
        pen.sprite("tumble", x, y, min(turn, 8 - turn), turn > 4)
    else:
        pen.sprite("kick" if age < 6 else "soar", x, y, int(age >= 6 and child.vy > 200))


def ghost(rival: World, pen: Pen) -> None:
    child = rival.child
    figure(child, rival.tick, pen)
    if child.stance == HANGING and child.hold and child.hold.kind < t.GULL:
        x, y = t.place(child.hold, rival.tick, child.age)
        pen.line((x // FINE, y // FINE, child.x // FINE + holds.GRIP, child.y // FINE), "cream")


def _is_big(child: Child) -> bool:
    """Whether she left with enough lift for a somersault."""
    return child.age * motion.GRAVITY - child.vy > 700 and child.length > 0


def _sweet_spot(pen: Pen, child: Child, hold: Thing, tick: int) -> None:
    """Arrows mark the best part of the swing to let go in, and the big one the best moment."""
    x, y = t.place(hold, tick, child.age)
    x, y, far = x // FINE + holds.GRIP, y // FINE, child.length // FINE + 14
    lit = len(_SWEET_ARC) if motion.kick(child, tick) else 0
    for n, (across, down) in enumerate(_SWEET_ARC):
        pen.sprite("arrow", x + far * across // ONE, y + far * down // ONE, n + lit)


def _trail(child: Child, pen: Pen, colour: str) -> None:
    """A ribbon along the last of a fast flight."""
    path: tuple[int, ...] = ()
    for part in range(5):
        ago = min(child.age, _TRAIL) * part // 4
        y = child.y - child.vy * ago + motion.GRAVITY * ago * ago // 2
        path += ((child.x - child.vx * ago) // FINE, y // FINE + 3)
    pen.line(path[:6], colour, 5)
    pen.line(path[:8], colour, 3)
    pen.line(path, "white")


def _fixture(pen: Pen, thing: Thing, child: Child, tick: int) -> None:
    kind, x, y, size, clock = thing.kind, thing.x, thing.y, thing.size, pen.clock
    left = x - size // 2
    if kind == t.APPLE:
        y += 2 * sin(clock * 50) // ONE
        pen.disc(x, y, 11, "white", 75)
        pen.disc(x, y, 9, "gold", 75)
        pen.sprite("apple", x, y)
        pen.sprite("spark", x + 7, y - 7, clock // 12)
    elif kind == t.JETTY:
        pen.tile("planks", left, y - 1, size, 24)
        if size < 100:  # one to come back to, whose flag goes up as she passes
            passed = child.x // FINE > x - 40
            pen.sprite(
                "flag", left + 8, y, clock // 8 * passed, False, 100, "" if passed else "ash"
            )
    elif kind == t.PAD:
        pressed = child.hold is not None and child.hold.x == x and child.age < 8
        pen.row("pad", tuple(range(left + 18, left + size - 8, 32)), y, int(pressed))
        pen.sprite("lilies", left + 4, y + 6)
    elif kind == t.BARGE:
        pen.sprite("barge", t.place(thing, tick)[0] // FINE, y)
    elif kind == t.ROCK:
        pen.sprite("stack", x, y)
    elif kind == t.GOOSE:
        pen.sprite("goose", x, t.place(thing, tick)[1] // FINE + 3, clock // 9, True)
    elif kind == t.DRAUGHT:
        pen.rect(left, y, size, WATER - y, "ice", 16)
        pen.tile("air", left, y, size, WATER - y, 0, -clock * 2)
    elif kind == t.FALL:
        pen.tile("torrent", left, 0, size, WATER, 0, clock * 4)
        for n in range(5):
            pen.disc(
                left + 9 * n, WATER - 2, 5 + noise(clock // 5, n) % 5, "white" if n & 1 else "ice"
            )
    elif kind == t.GUST and t.is_blowing(tick):
        for n in range(6):
            along = left + (noise(n, x) * 2 - clock * 9) % size
            pen.rect(along, 90 + 24 * n, 34, 1, "white", 70)


def _splash(pen: Pen, x: int, age: int) -> None:
    if age >= 22:
        pen.sprite("soaked", x, WATER + 3, int(age % 50 > 40))
    if age < 30:
        pen.sprite("splash", x, WATER + 3, age // 6)
        pen.sprite("splash", x + 1, WATER + 3, age // 6, True)


def _darkness(world: World, pen: Pen, left: int, reach: int) -> None:
    """Lamps light the holds in the town, and fireflies in the gorge."""
    near = [o for o in world.things if o.kind != t.GUST and left - 60 < o.x < left + WIDTH + 60]
    lights: tuple[int, ...] = (world.child.x // FINE, world.child.y // FINE, 54)
    for thing in near:
        hangs = thing.kind < t.GULL
        lights += (thing.x, thing.y + 30, 62) if hangs else (thing.x, thing.y or HEIGHT // 2, 36)
    pen.shade("ink", 52 if reach == GORGE else 34, lights)
    for thing in near:
        if thing.kind >= t.GULL:
            continue
        if reach == GORGE:
            sway = sin(pen.clock * 20 + thing.x * 9) // 400
            pen.sprite("fireflies", thing.x + sway, thing.y + 30 - sway // 2, pen.clock // 14)
        elif thing.kind == t.ROPE:
            pen.glow(thing.x - 43, thing.y - 24, 28, "amber", 50)
