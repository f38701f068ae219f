"""What The Flood adds to the river: the wave, the buoy and the HUD."""

from pipcade.engine import Effects, Pen

from ..coach import AGHAST, CALM
from ..ropes import cues, motion, scene
from ..ropes.course import REACHES
from ..ropes.things import FINE, HEIGHT, WATER, WIDTH
from .rules import LEAD, METRE, REACH_LENGTH, START, State, front, reach_at

_MIST = 150  # pixels of spray on either side of a change of reach
_IN_SIGHT = 2  # pixels from the board's edge
_LESSON = 40  # metres for which the frog says how to play
_WARNINGS = (
    "Don't look back! Green boughs fling you, and lily pads bounce.",
    "The mill! Ride the sails, and hold to jump off the hay.",
    "The town! Stay low at the bridges, and mind the geese.",
    "The gorge! Red ropes are good for one swing.",
    "The harbour! Masts roll, and cranes and gulls carry you.",
)
_CLOSE = LEAD * 3 // 5


def draw(state: State, pen: Pen) -> None:
    world = state.world
    left = world.camera // FINE
    middle = left + WIDTH // 2
    reach = reach_at(middle)
    hour = 2 * reach + (middle // (REACH_LENGTH * len(REACHES)) + 1) % 2
    past = (middle + _MIST) % REACH_LENGTH - _MIST if middle > _MIST * 3 else _MIST
    scene.river(world, pen, reach, hour, max(0, 100 - abs(past) * 100 // _MIST))
    best = START + pen.best * METRE
    if pen.best and left - 30 < best < left + WIDTH + 30:
        pen.sprite("best-buoy", best, WATER + 8 + (pen.clock // 20 & 1))
        pen.text("BEST", best, WATER - 32, "gold")
    _wave(state, pen, left)
    if pen.after < 14 or not state.outcome:
        scene.figure(world.child, world.tick, pen)
    scene.weather(world, pen, reach, hour)
    close = front(world) - state.wave < _CLOSE
    if pen.screen == "playing":
        scene.music(world, pen, reach, 3 if close else 0)
    pen.steady(
        _hud,
        state.distance // 5 * 5 if not state.outcome else state.distance,
        world.tally.apples,
        world.tally.multiplier(),
    )
    pen.stat("Score", state.score)
    if state.outcome:
        pen.say("Glug. Up you get, and go again!", "coach", AGHAST)
    elif state.distance < _LESSON:
        pen.say("Hold {action} to jump and catch. Let go on the gold arrows.", "coach", CALM)
    else:
        pen.say(_WARNINGS[reach], "coach", AGHAST if close else CALM)


def ghost(_state: State, rival: State, pen: Pen) -> None:
    scene.ghost(rival.world, pen)


def react(before: State, after: State, fx: Effects) -> None:
    cues.react(before.world, after.world, fx)
    x, tick = after.world.child.x // FINE, after.world.tick
    if reach_at(x) != reach_at(before.world.child.x // FINE):
        fx.popup(REACHES[reach_at(x)].upper(), x + 150, 70, "gold")
        fx.announce(f"{REACHES[reach_at(x)]}. {after.distance} metres.")
    if tick % 6 == 0:
        fx.burst(
            _crest(after) + 50,
            110,
            ("white", "ice"),
            4,
            speed=150,
            life=36,
            angle=-20,
            spread=80,
        )
    if front(after.world) - after.wave < _CLOSE and tick % 40 == 0:
        fx.sound("thunder", 0, 70, -60)
        fx.shake(1)
    if after.outcome and after.world.child.stance != motion.SUNK:
        fx.sound("splash")
        fx.shake(4)


def _crest(state: State) -> int:
    """However far behind the wave falls, its curl stays in sight."""
    return max(state.wave // FINE, state.world.camera // FINE + _IN_SIGHT)


def _wave(state: State, pen: Pen, left: int) -> None:
    """Once the run is over, it rolls on over her."""
    x = _crest(state) + min(pen.after * 3, 150)
    pen.sprite("wave", x, HEIGHT, pen.clock // 8)
    if x - 70 > left:
        pen.tile("swell", left, HEIGHT - 190, x - 70 - left, 190, x - 70 - left)


def _hud(pen: Pen, distance: int, apples: int, times: int) -> None:
    pen.stat("Distance", f"{distance} m")
    pen.stat("Apples", apples)
    pen.stat("Streak", f"x{times}")
