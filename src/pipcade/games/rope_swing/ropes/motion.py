"""How the child moves: a weight on a rope that can go slack, in whole numbers.

Places are in fine units, and speeds in fine units a tick.
"""

from dataclasses import dataclass

from pipcade.engine import clamp

from . import things as t
from .things import FINE, WATER, Thing, place

FLYING, HANGING, STANDING, SUNK = range(4)
# What happened on a tick, as bits.
CAUGHT, LET_GO, SWEET, TAUT, TURNED, JUMPED, LANDED, BOUNCED, BUMPED, BROKE = (
    1 << bit for bit in range(10)
)

GRAVITY = 27
TOP_SPEED = 1250
REACH = 32  # pixels past a rope's end from which she can still catch it
FEET, ARMS, GIRTH = 14, 15, 7  # pixels from her middle
GRIPS = {t.FRAY: 56, t.GULL: t.RIDES[t.GULL][2]}  # ticks until a hold gives way
RUN = 400
SWEET_SINES = (40, 60, 84)  # in hundredths, of the first, best and last angle for letting go

_PUMP = 7  # what she adds to a weak swing each tick
_FULL_SWING = 62  # percent of the rope's length that pumping lifts her
_SNAP = 340  # a rope that stops more speed than this snaps taut
_SNAP_KEEPS = 60  # percent of the speed that a rope would take as it snaps taut
_HAUL = 300  # she climbs or slips to the rope's own length at this speed
_GATHERS = 70  # percent of a slack rope that is left when she has gathered it in
_DIVE = 4  # she turns one part in this many towards the swing each tick
_CRUISE = 560  # a catch takes a quarter of her speed above this
_HOP = 110  # upwards, on letting go
_LEAST_RISE = 340  # the hop is bigger if she would rise more slowly than this
_KICK, _KICK_FALLS = 290, 10  # forwards, at the best moment; and less for each hundredth off it
_SPRING = 260  # upwards, from a bough
_JUMP = (520, -800)
_RUNNING_JUMP = 660  # any faster, and she would clear the next rope
_BOUNCE = (200 * FINE, 77, -1040)  # from any part of a pad: to where, in what time, how fast
_SLIDE = (600, 7, 1000)  # along a line: the least speed, the gain each tick, and the most
_LEAP = 640  # upwards, from a line or a gull
_SOARING = -540  # rising faster than this, she leaves the low ropes alone
_AGAIN = 24  # ticks before she can catch the rope that she has left
_RIM = 8  # pixels: the outermost part of her reach
_SKY = 14 * FINE
_DRAUGHT = (620, 56, -620)  # the speed that it settles her to, its lift, and her fastest rise
_FALL, _GUST = 26, 7  # what they take each tick, downwards and backwards


@dataclass(frozen=True)
class Child:
    x: int
    y: int
    vx: int = 0
    vy: int = 0
    stance: int = STANDING
    hold: Thing | None = None  # what she hangs from or stands on; in the air, what she left
    age: int = 0  # ticks in this stance
    length: int = 0  # of rope above her hands; in the air, the ticks that she had hung
    events: int = 0


def standing_on(jetty: Thing) -> Child:
    return Child((jetty.x + jetty.size // 2 - 8) * FINE, (jetty.y - FEET) * FINE, hold=jetty)


def move(child: Child, things: tuple[Thing, ...], tick: int, held: bool) -> Child:
    """The child a tick later. `tick` is the one that begins."""
    hold, stance = child.hold, child.stance
    if stance == FLYING:
        caught = target(child, things, tick) if held else None
        return _catch(child, caught, things, tick) if caught else _fly(child, things, tick)
    if stance == SUNK or not hold:
        return Child(child.x, child.y, 0, 0, SUNK, None, child.age + 1)
    if stance == STANDING:
        if held:
            vx = clamp(child.vx, _JUMP[0], _RUNNING_JUMP)
            return _fly(Child(child.x, child.y, vx, _JUMP[1], FLYING, hold), things, tick, JUMPED)
        return _run(child, hold, tick)
    if not held:
        return _let_go(child, hold, things, tick)
    if child.age == GRIPS.get(hold.kind):
        return _fly(_loose(child, 0, -_LEAP if hold.kind == t.GULL else 0), things, tick, BROKE)
    if hold.kind >= t.GULL:
        return _slide(child, hold, things, tick)
    return _swing(child, hold, things, tick)


def target(child: Child, things: tuple[Thing, ...], tick: int) -> Thing | None:
    """The hold that a press would catch: a high one, or else the furthest downriver."""
    x, y, left = child.x // FINE, child.y // FINE, child.hold
    best = None
    for thing in things:
        kind = thing.kind
        if kind > t.LINE or not -270 < thing.x - x < 170:
            continue
        if left and thing.x == left.x and (child.age < _AGAIN or kind > t.BOUGH):
            continue
        if kind == t.LINE:
            below = y - t.line_height(thing, child.x) // FINE
            if -12 < x - thing.x < thing.size - 20 and -8 < below < FEET + REACH + 8:
                best = thing
            continue
        px, py = place(thing, tick - 1)
        dx, dy, far = x - px // FINE, y - py // FINE, thing.size + REACH
        square = dx * dx + dy * dy
        if dy <= 0 or square >= far * far or (3 * square < thing.size**2 and kind < t.GULL):
            continue
        if dx > 12 and (child.vy < 0 or (child.vx > RUN and dy < thing.size * 3 // 4 + dx // 3)):
            # It would pull her back, so it is only for one who is falling out of its reach.
            slipping = child.vy > 0 and 2 * dy > thing.size and square > (far - _RIM) ** 2
            if not slipping or thing.y <= t.HIGH or (left and thing.x <= left.x):
                continue
        if thing.y <= t.HIGH:
            return thing
        if child.vy > _SOARING:
            best = thing
    return best


def kick(child: Child, tick: int) -> int:
    """The speed that letting go now would add: some on the way up, and most at about 38 degrees."""
    hold = child.hold
    if child.stance != HANGING or not hold or hold.kind >= t.GULL or child.vx < 200:
        return 0
    px, py = place(hold, tick, child.age)
    out = 100 * (child.x - px) // max(child.length, FINE)
    first, best, last = SWEET_SINES
    return _KICK - _KICK_FALLS * abs(out - best) if first < out < last and child.y > py else 0


def hypot(a: int, b: int) -> int:
    """Rounded down. Newton's method from a close guess is much quicker than `isqrt`."""
    square, root = a * a + b * b, abs(a) + abs(b)
    while root * root > square:
        root = (root + square // root) // 2
    return root


def _share(value: int, part: int, whole: int) -> int:
    """Rounded towards zero, so that rounding never adds speed."""
    product = value * part
    return product // whole if product >= 0 else -(-product // whole)


def _catch(child: Child, hold: Thing, things: tuple[Thing, ...], tick: int) -> Child:
    px, py = place(hold, tick - 1)
    length = hypot(child.x - px, child.y - py)
    vx = child.vx - max(0, child.vx - _CRUISE) // 4
    caught = Child(child.x, child.y, vx, child.vy, HANGING, hold, 0, length)
    return (_slide if hold.kind >= t.GULL else _swing)(caught, hold, things, tick)


def _swing(child: Child, hold: Thing, things: tuple[Thing, ...], tick: int) -> Child:
    age = child.age
    events = 0 if age else CAUGHT
    px, py = place(hold, tick, age + 1)
    ox, oy = place(hold, tick - 1, age)
    vx, vy = child.vx, child.vy + GRAVITY
    x, y = child.x + vx, child.y + vy
    dx, dy, own = x - px, y - py, hold.size * FINE
    far = hypot(dx, dy)
    length = child.length + clamp(own - child.length, -_HAUL, _HAUL // 2)
    if far < length:  # slack
        length = min(length, max(far, own * _GATHERS // 100))
        inward = -(vx * dx + vy * dy) // (far + 1)
        if dx < 0 < vx and inward > 0 and vx * dy > vy * dx:
            # She dives into the swing, at the same speed. Without this every catch is a jolt.
            speed = hypot(vx, vy)
            vx, vy = vx + _share(dx, inward, _DIVE * far), vy + _share(dy, inward, _DIVE * far)
            turned = hypot(vx, vy) + 1
            vx, vy = _share(vx, speed, turned), _share(vy, speed, turned)
    else:
        # Seen from the hold, only the speed along the circle is left.
        ux, uy = vx - px + ox, vy - py + oy
        along = _share(ux * dy - uy * dx, 1, far + 1)
        outward = (ux * dx + uy * dy) // far
        if outward > 0:
            if outward > _SNAP:
                events |= TAUT
                # It slings her onwards even if she has overshot, or a big leap would be punished.
                if along > 0 or (ux > RUN // 2 and 2 * dx < 3 * dy):
                    along = max(along, 0)
                    along += (hypot(ux, uy) - along) * _SNAP_KEEPS // 100
            rise = length - _share(dy, length, far)
            if dy > 0 and along * along < 2 * GRAVITY * (own * _FULL_SWING // 100 - rise):
                along += _PUMP if along >= 0 else -_PUMP
            along = clamp(along, -TOP_SPEED, TOP_SPEED)
            vx, vy = _share(along, dy, far + 1) + px - ox, _share(-along, dx, far + 1) + py - oy
        x, y = px + _share(dx, length, far), py + _share(dy, length, far)
    if vx < 0 <= child.vx:
        events |= TURNED
    return _settle(child, x, y, vx, vy, length, events, things, tick)


def _slide(child: Child, hold: Thing, things: tuple[Thing, ...], tick: int) -> Child:
    """Along a washing line or under a gull, she hangs by her arms."""
    if hold.kind == t.GULL:
        x, y = place(hold, tick, child.age + 1)
        vx = x - place(hold, tick, child.age)[0]
        x = child.x + vx + (x - child.x - vx) // 6
    else:
        vx = clamp(child.vx + _SLIDE[1], _SLIDE[0], _SLIDE[2])
        x = child.x + vx
        y = t.line_height(hold, x)
        if x > (hold.x + hold.size) * FINE:
            return _fly(_loose(child, 0, -_LEAP), things, tick, LET_GO)
    y = child.y + clamp((y + ARMS * FINE - child.y) // 3, -4 * FINE, 4 * FINE)
    return _settle(child, x, y, vx, 0, 0, 0 if child.age else CAUGHT, things, tick)


def _let_go(child: Child, hold: Thing, things: tuple[Thing, ...], tick: int) -> Child:
    if hold.kind >= t.GULL:
        return _fly(_loose(child, 0, -_LEAP), things, tick, LET_GO)
    lift = clamp(child.vy + _LEAST_RISE, _HOP, _LEAST_RISE)
    gain = kick(child, tick - 1)
    if not gain:
        return _fly(_loose(child, _share(child.vx, -1, 8), -lift), things, tick, LET_GO)
    lift += _SPRING if hold.kind == t.BOUGH else 30
    return _fly(_loose(child, gain, -lift), things, tick, LET_GO | SWEET)


def _loose(child: Child, dvx: int, dvy: int) -> Child:
    vx = min(child.vx + dvx, TOP_SPEED)
    return Child(child.x, child.y, vx, child.vy + dvy, FLYING, child.hold, 0, child.age)


def _fly(child: Child, things: tuple[Thing, ...], tick: int, events: int = 0) -> Child:
    vx, vy = child.vx, min(child.vy + GRAVITY, TOP_SPEED)
    return _settle(child, child.x + vx, child.y + vy, vx, vy, child.length, events, things, tick)


def _run(child: Child, floor: Thing, tick: int) -> Child:
    """She runs to the far end, and waits there."""
    middle = place(floor, tick)[0]
    x = child.x + middle - place(floor, tick - 1)[0]
    vx = clamp(middle + (floor.size // 2 - 8) * FINE - x, 0, max(RUN, child.vx - 20))
    return Child(x + vx, child.y, vx, 0, STANDING, floor, child.age + 1)


def _settle(
    child: Child,
    x: int,
    y: int,
    vx: int,
    vy: int,
    length: int,
    events: int,
    things: tuple[Thing, ...],
    tick: int,
) -> Child:
    """The child at (x, y), once floors, walls, winds and the water have had their say."""
    stance, hold, age = child.stance, child.hold, child.age + 1
    across = x // FINE
    for thing in things:
        kind = thing.kind
        if kind < t.JETTY or kind == t.APPLE or abs(thing.x - across) > thing.size // 2 + 32:
            continue
        px, py = place(thing, tick)
        half = (thing.size // 2 + GIRTH) * FINE
        if kind == t.GOOSE:
            if abs(x - px) < 13 * FINE and abs(y - py) < 12 * FINE and vx > RUN // 2:
                vx, events = RUN // 2, events | BUMPED
        elif abs(x - px) >= half:
            continue
        elif kind <= t.PAD:
            top = py - FEET * FINE
            if y < top or vy < 0:
                continue
            if stance == HANGING:  # she tucks up her feet
                y, vy = top, 0
            elif kind == t.PAD:
                y, vx, vy = top, (px + _BOUNCE[0] - x) // _BOUNCE[1], _BOUNCE[2]
                hold, age, events = thing, 0, events | BOUNCED
            else:
                return Child(x, top, max(vx, 0), 0, STANDING, thing, 0, 0, events | LANDED)
        elif kind <= t.ROCK:
            side = 1 if kind == t.BRIDGE else -1  # which way is out
            edge = py + (GIRTH if kind == t.BRIDGE else -FEET) * FINE
            if (edge - y) * side <= 0:
                continue
            if abs(child.x - px) >= half:
                x, vx = px + (half if child.x > px else -half), _share(vx, -1, 3)
                if side > 0 and stance == HANGING and hold and child.x < px < hold.x * FINE:
                    # Her rope would pin her to the wall for good, so she slips down to the arch.
                    y, vy, length = child.y + _HAUL, _HAUL, max(length, child.length)
            else:  # she ducks along an arch, and scrambles over a rock
                y, vx, vy = edge, vx if side > 0 else max(vx, RUN), min(0, side * 4 * _HOP)
            events |= BUMPED
        elif y > py and stance == FLYING:
            vx, vy = _blown(kind, vx, vy, tick)
    if y < _SKY:
        y, vy = _SKY, max(vy, 0)
    if y > (WATER - 4) * FINE and stance == FLYING:
        return Child(x, WATER * FINE, 0, 0, SUNK, None)
    return Child(x, y, vx, vy, stance, hold, age, length, events)


def _blown(kind: int, vx: int, vy: int, tick: int) -> tuple[int, int]:
    if kind == t.DRAUGHT:
        vy -= max(0, vy) // 8  # it breaks a fall, so she leaves it high however she came in
        return vx + _share(_DRAUGHT[0] - vx, 1, 12), max(vy - _DRAUGHT[1], min(vy, _DRAUGHT[2]))
    if kind == t.FALL:
        return vx, vy + _FALL
    return vx - (_GUST if t.is_blowing(tick) else 0), vy
