"""Sounds, particles and announcements. With these alone the game can be played by ear."""

from pipcade.engine import Effects, Pen

from . import places, river, rules
from .hero import RUN_UP
from .looks import LOOKS, TURF
from .places import GROUND, PERCH, WIDTH
from .river import CROSSINGS
from .rules import Jump, State

_SCALE = (0, 2, 4, 5)  # the count climbs sol, la, ti, do, so the ear expects the fourth beat
_KEYS = (0, 1, 2, 3, 4, 5, 5)  # semitones that a streak lifts everything by
_LOW, _HIGH = 196, 392  # hertz of the rope's tone at the back and the front of its swing
_SPRAY = ("white", "ice", "sky")
_CONFETTI = ("gold", "pink", "white", "lime", "cyan")


def hold(state: State, pen: Pen) -> None:
    """The tune, and a tone that follows the rope and swells while a jump would land."""
    swing, streak = state.rope, state.tally.streak
    pen.music(LOOKS[state.level - 1].tune, min(3, streak + (swing.lives == 1)), _KEYS[streak])
    if state.stage == "swing":
        dry = state.bank.holds(river.reach(swing, swing.tick))
        hertz = _LOW + (_HIGH - _LOW) * (swing.angle + swing.sweep) // (2 * swing.sweep)
        pen.hum("rope", hertz, 100 if dry else 45, 60 * swing.angle // swing.sweep)
    elif state.stage == "flight" and state.jump:
        x, y = places.in_flight(swing, state.jump, state.age)
        pen.hum("whistle", 440 + 6 * (GROUND - y), 100, _pan(x))


def react(before: State, after: State, fx: Effects) -> None:
    stage, age, jump = after.stage, after.age, after.jump
    if stage in ("ready", "swing"):
        _keep_time(after, fx)
    elif jump and stage == "flight":
        _fly(after, jump, fx)
    elif jump and before.stage == "flight":
        x = places.across(jump.distance)
        if stage == "cheer":
            _touch_down(after, jump, x, fx)
        else:
            _splash(after, jump, x, fx)
    if stage == "ready" and jump and age < RUN_UP and age % 8 == 4:
        fx.sound("step", age % 16 // 4, 100, -70)


def _keep_time(state: State, fx: Effects) -> None:
    swing, look = state.rope, LOOKS[state.level - 1]
    beat, since = rules.count(state)
    if beat and not since:
        sound = "creak-beat" if look.extra == "mist" else "beat"
        fx.sound(sound, _SCALE[beat - 1] + _KEYS[state.tally.streak])
    if state.stage == "ready":
        return
    if not state.age:
        fx.sound("push", 0, 100, -50)
        fx.burst(20, PERCH, _turf(state), 6, speed=40, life=20, angle=-130, spread=60)
    elif (swing.tick + swing.phase) % swing.period == swing.period // 2:
        fx.sound("creak", 0, 100, 40)


def _fly(state: State, jump: Jump, fx: Effects) -> None:
    age = state.age
    x, y = places.in_flight(state.rope, jump, age)
    if not age:
        fx.sound("let-go", 0, 100, _pan(x))
        fx.burst(x + 6, y - 3, ("white", "cream"), 8, speed=60, life=14, gravity=0)
    if jump.apple and age == (jump.ticks + 1) // 2:
        fx.sound("apple", _KEYS[state.tally.streak], 100, _pan(x))
        fx.burst(x + 7, y - 16, ("lime", "gold", "white"), 10, life=24)
    if jump.perfect and age % 2:
        fx.burst(x, y, ("gold", "white"), 2, speed=14, life=26, gravity=20)


def _touch_down(state: State, jump: Jump, x: int, fx: Effects) -> None:
    streak = state.tally.streak
    fx.sound("land", 0, 100, _pan(x))
    fx.sound("perfect" if jump.perfect else "safe", _KEYS[streak])
    fx.sound("cheer", streak, 40 + 10 * streak, 50)
    fx.burst(x, GROUND, _turf(state), 12, speed=70, life=22, spread=150, width=10)
    fx.popup(f"+{jump.points}", min(x, WIDTH - 16), GROUND - 44, "gold")
    if jump.perfect:
        fx.freeze()
        fx.popup("PERFECT" + (f" x{streak}" if streak > 1 else ""), min(x, WIDTH - 26), GROUND - 53)
        fx.burst(x, GROUND - 20, _CONFETTI, 8 + 5 * streak, speed=130, life=50, spread=110)
    if state.outcome:
        for side in (60, 180):
            fx.burst(side, 30, _CONFETTI, 40, speed=70, life=150, gravity=50, width=120)
        return  # the end panel reads out the last line
    praise = "Perfect" if jump.perfect else "Apple" if jump.apple else rules.timing(jump)
    fx.announce(f"Landed. {praise}. Crossing {state.rope.crossing} of {CROSSINGS}.")


def _splash(state: State, jump: Jump, x: int, fx: Effects) -> None:
    fx.sound("splash", 0, 100, _pan(x))
    fx.sound("quack", 0, 100, 30)
    fx.shake(3)
    fx.freeze()
    fx.burst(x, GROUND, _SPRAY, 36, speed=190, life=48, gravity=420, spread=70, width=16)
    if not state.outcome:
        fx.announce(f"{state.rope.message} {rules.timing(jump)}. Lives: {state.rope.lives}.")


def _turf(state: State) -> tuple[str, ...]:
    return tuple(TURF[LOOKS[state.level - 1].ground].split())


def _pan(x: int) -> int:
    return (x - WIDTH // 2) * 140 // WIDTH
