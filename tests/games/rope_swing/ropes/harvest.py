"""Finds presses that finish a stretch dry with every apple, by a depth-first search."""

from pipcade.engine import ACTION, Pad, Setup
from pipcade.games.rope_swing.downriver import rules
from pipcade.games.rope_swing.ropes import motion
from pipcade.games.rope_swing.ropes.things import APPLE, FINE

PADS = Pad(0, 0, None), Pad(ACTION, 0, None)
WAITS = (8, 20, 32, 46, 70)  # ticks between letting go and holding again
SETTLED = motion.CAUGHT | motion.LANDED


class Stumped(Exception):
    """Its text is the name of the piece that the search could not get past."""


def harvest(level, seed, patience=4000):
    """The last state, and what to hold on each tick."""
    start = rules.start(Setup(seed, level))
    stack, seen, furthest = [onward(start, [])], set(), start
    while stack and (patience := patience - 1):
        if (found := next(stack[-1], None)) is None:
            stack.pop()
            continue
        state, held = found
        if state.outcome or state.finale:
            return state, held
        child = state.world.child
        like = (child.x // FINE // 10, child.y // FINE // 10, child.vx // 90, child.vy // 150)
        if like not in seen:
            seen.add(like)
            furthest = max(furthest, state, key=lambda one: one.world.child.x)
            stack.append(onward(state, held))
    x = furthest.world.child.x // FINE
    raise Stumped(next(piece.name for piece in furthest.world.pieces if x + 40 < piece.end))


def onward(state, held):
    """Each later catch or landing, with the likeliest first."""
    hanging = state.world.child.stance == motion.HANGING
    moments = []
    for ticks in range(0, 300 if hanging else 90, 3):
        if spoilt(state) or (state.world.child.stance == motion.FLYING and ticks):
            break
        if state.world.child.vx > 0 or not hanging:
            sweet = motion.kick(state.world.child, state.world.tick)
            moments.append((ticks // 100, not sweet, ticks, state))
        for _ in range(3):
            state = rules.step(state, PADS[hanging])
    for _, _, ticks, state in sorted(moments, key=lambda moment: moment[:3]):
        for wait in WAITS:
            after, more = state, [hanging] * ticks
            while len(more) < ticks + 300 and not spoilt(after):
                since = len(more) - ticks
                more.append(since >= wait or (not hanging and since < 4))
                after = rules.step(after, PADS[more[-1]])
                if after.world.child.events & SETTLED and not spoilt(after):
                    yield after, held + more
                    break


def spoilt(state):
    """By a mishap, or an apple left behind."""
    child = state.world.child
    done = state.outcome or state.finale
    behind = child.x // FINE - (0 if done else 40)
    return state.lives < rules.LIVES or any(
        thing.kind == APPLE and thing.x < behind for thing in state.world.things
    )
