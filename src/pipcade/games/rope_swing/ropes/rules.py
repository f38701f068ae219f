"""The rules that both modes share: the swing, the streak, apples and the camera."""

from collections.abc import Callable
from dataclasses import dataclass

from pipcade.engine import ACTION, Pad, unroll

from . import motion
from .course import Piece
from .motion import Child
from .things import APPLE, FINE, WIDTH, Thing

CATCH_POINTS, APPLE_POINTS = 10, 150  # each times the multiplier
APPLE_REACH = 20
_MOST_MULTIPLIER = 5
_CATCHES_A_STEP = 3
_LEAD = 112  # pixels of river behind her when she is still
_BEHIND, _AHEAD = 150, WIDTH + 110  # what is kept of the river, from the camera's left edge


@dataclass(frozen=True)
class Tally:
    points: int = 0
    streak: int = 0  # catches in a row with no backswing or bump
    best_streak: int = 0
    furthest: int = 0  # the x of the last hold that scored
    apples: int = 0
    eaten: tuple[int, ...] = ()  # the x of the latest apples taken

    def multiplier(self) -> int:
        return min(_MOST_MULTIPLIER, 1 + self.streak // _CATCHES_A_STEP)


@dataclass(frozen=True)
class World:
    """The child and the part of the river that is near her."""

    tick: int
    child: Child
    camera: int  # its left edge, in fine units
    pieces: tuple[Piece, ...]
    things: tuple[Thing, ...]  # of those pieces, less the apples taken
    tally: Tally


def arrive(piece: Piece, follow: Callable[[Piece], Piece | None], tick: int, tally: Tally) -> World:
    """The child standing on this piece's jetty."""
    child = motion.standing_on(piece.things[-1])
    left = child.x // FINE - _LEAD
    pieces = unroll((piece,), left - _BEHIND, left + _AHEAD, follow)
    return World(tick, child, left * FINE, pieces, _things_of(pieces, tally), tally)


def advance(world: World, pad: Pad, follow: Callable[[Piece], Piece | None]) -> World:
    tick, things = world.tick + 1, world.things
    child = motion.move(world.child, things, tick, bool(pad.held & ACTION))
    tally = _count(world.tally, child, apple_at(child, things))
    camera = _track(world.camera, child)
    pieces = unroll(world.pieces, camera // FINE - _BEHIND, camera // FINE + _AHEAD, follow)
    if pieces is not world.pieces or tally.apples != world.tally.apples:
        things = _things_of(pieces, tally)
    return World(tick, child, camera, pieces, things, tally)


def apple_at(child: Child, things: tuple[Thing, ...]) -> Thing | None:
    for thing in things:
        if thing.kind == APPLE:
            dx, dy = child.x // FINE - thing.x, child.y // FINE - thing.y
            if dx * dx + dy * dy <= APPLE_REACH * APPLE_REACH:
                return thing
    return None


def _things_of(pieces: tuple[Piece, ...], tally: Tally) -> tuple[Thing, ...]:
    return tuple(
        thing
        for piece in pieces
        for thing in piece.things
        if thing.kind != APPLE or thing.x not in tally.eaten
    )


def _count(tally: Tally, child: Child, apple: Thing | None) -> Tally:
    if not (child.events or apple):
        return tally
    points, streak, furthest, eaten = tally.points, tally.streak, tally.furthest, tally.eaten
    if child.events & (motion.TURNED | motion.BUMPED):
        streak = 0
    elif child.events & (motion.CAUGHT | motion.BOUNCED) and child.hold and child.hold.x > furthest:
        points += CATCH_POINTS * tally.multiplier()
        streak, furthest = streak + 1, child.hold.x
    if apple:
        points += APPLE_POINTS * tally.multiplier()
        eaten = eaten[-8:] + (apple.x,)
    best = max(streak, tally.best_streak)
    return Tally(points, streak, best, furthest, tally.apples + (1 if apple else 0), eaten)


def _track(camera: int, child: Child) -> int:
    """It looks further ahead at speed, and gives ground to a backswing only when it must."""
    ahead = child.x + 21 * child.vx - _LEAD * FINE
    goal = ahead if ahead > camera else min(camera, child.x + 10 * child.vx - 30 * FINE)
    return camera + (goal - camera) // 10
