"""The child and her rope."""

from pipcade.engine import ONE, TURN, Pen, clamp, cos, lerp, sin

from . import places
from .levels import CHEER, READY
from .places import CHEST, GROUND, NEAR_BANK, PERCH, PIVOT
from .rules import Jump, State

RUN_UP = 30  # ticks of READY that she spends running to the rope
_CROUCH = 10
_TEETER = 25  # a landing this many centimetres from an edge is a near thing


def rope(state: State, age: int, pen: Pen, clear: int = 100) -> tuple[int, int]:
    """Draw the rope, which bows against its motion, and return where its loose end is."""
    angle, speed = _rope_angle(state, age)
    top, length = places.ROPES[state.rope.sweep]
    x, y = places.hands(state.rope, angle)
    wide, tall = x - PIVOT, y - top
    bow = speed * length // (440 if state.stage == "swing" else 140)
    end = x + wide * 10 // length - speed // 3, y + 10
    points: tuple[int, ...] = (PIVOT, top, PIVOT + wide // 3 - bow, top + tall // 3)
    if clear:  # the mist takes it from the bottom up
        points += (x - wide // 3 - bow, y - tall // 3)
    if clear > 50:
        points += (x, y) + end
    pen.line(points, "umber", 3)
    pen.line(points, "ochre")
    pen.line(points, "cream", 1, 2)
    return end


def _rope_angle(state: State, age: int) -> tuple[int, int]:
    """The angle, and how much it changes in a tick."""
    swing, jump = state.rope, state.jump
    if state.stage == "swing":
        along = TURN * (swing.tick % swing.period + swing.phase) // swing.period
        return swing.angle, 6 * swing.sweep // swing.period * sin(along) // ONE
    if not jump:
        return swing.angle, 0
    if state.stage == "ready":  # it comes back to her hands
        left = max(0, RUN_UP - age)
        return swing.angle - swing.angle * left * left // (RUN_UP * RUN_UP), -left // 4
    # Without her weight it swings on, quicker, and dies away.
    since = age if state.stage == "flight" else age + jump.ticks
    whole = jump.ticks + CHEER
    left, turn = max(0, whole - since), since * TURN // 84
    push = (swing.sweep - abs(jump.angle)) * (1 if jump.outward else -1)
    angle = (jump.angle * cos(turn) + push * sin(turn)) // ONE
    speed = (push * cos(turn) - jump.angle * sin(turn)) // ONE // 16
    return angle * left // whole, speed * left // whole


def child(state: State, age: int, pen: Pen, alpha: int = 100) -> tuple[int, int]:
    """Draw her, and return where she is."""
    swing, jump, stage, flip = state.rope, state.jump, state.stage, False
    if stage == "swing":
        x, y = places.hands(swing, swing.angle)
        lean = clamp((swing.angle + swing.sweep) * 5 // (2 * swing.sweep), 0, 4)
        returning = (swing.tick + swing.phase) % swing.period > swing.period // 2
        sprite, frame = "hang", lean + 5 * returning
    elif stage == "ready" or not jump:
        x, y = places.hands(swing, swing.angle)[0] - 9, PERCH - CHEST + 1
        sprite, frame = "hold", int(age >= READY - _CROUCH)
        if jump and age < RUN_UP:
            x, sprite, frame = lerp(-26, x, age, RUN_UP), "run", age // 4
    elif stage == "flight":
        x, y = places.in_flight(swing, jump, age)
        sprite, frame = _in_the_air(jump, age)
        if sprite == "tumble" and frame > 4:  # the second half of a turn mirrors the first
            frame, flip = 8 - frame, True
    elif stage == "cheer":
        x, y = places.across(jump.distance), GROUND - CHEST
        sprite, frame = "land", int(age >= 7)
        behind, ahead = jump.distance - state.bank.near, state.bank.far - jump.distance
        if min(behind, ahead) < _TEETER and 7 <= age < 34:
            sprite, frame, flip = "wobble", age // 5, ahead < behind
        elif age >= 12:
            hop = (age - 12) % 22
            y -= hop * (22 - hop) // (12 if jump.perfect else 24)
            sprite, frame = "cheer", int(3 < hop < 19)
    else:
        x, y = places.across(jump.distance), GROUND + 3
        # She comes up clear of the spit, however close the miss was.
        near, far = places.across(state.bank.near), places.across(state.bank.far)
        x = min(x, near - 9) if x <= near else max(x, far + 9)
        if age < 22:
            return x, y
        sprite, frame = "soaked", int(age % 50 > 40 or age < 26)
    if stage in ("swing", "flight") and x > NEAR_BANK + 8:
        pen.rect(x - 6, GROUND, 12, 2, "ink", alpha // 4)
    pen.sprite(sprite, x, y, frame, flip, alpha)
    if stage == "cheer" and jump and jump.apple:
        pen.sprite("apple", x + (-11 if flip else 11), y - 9, 0, False, alpha)
    return x, y


def _in_the_air(jump: Jump, age: int) -> tuple[str, int]:
    ticks = jump.ticks
    if age < 6:
        return "kick", 0
    if jump.apple and abs(2 * age - ticks) < 12:
        return "soar", 0
    if jump.perfect or not jump.outward:
        # A quick cartwheel over the top of the arc leaves her upright for most of the way.
        frames = 16 if jump.perfect and not jump.outward else 8
        frame = (2 * age - ticks) // 5 + frames // 2
        if frame <= frames and age < ticks - 4:
            return "tumble", max(0, frame) % 8
    if not jump.dry and 2 * age > ticks:
        return "flail", age // 4
    return "soar", int(5 * age > 3 * ticks)
