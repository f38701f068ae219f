"""The rules, then the scene, then GAME, which hands them both to the arcade."""

from dataclasses import dataclass, replace

from pipcade import engine
from pipcade.engine import ACTION, LOST, ONE, TURN, WON, Dice, Effects, Pad, Pen, Setup

SPEEDS = (9, 12, 15, 18, 21)  # by level: the angle flown in a tick, of TURN to a lap
LOW, HIGH = 56, 90  # the two orbits, in pixels from the middle
GAP, THINGS, SEEN = TURN // 16, 48, 10  # the angle between things; how many; how many show


@dataclass(frozen=True)
class State:
    course: tuple[int, ...]  # the orbit of each thing: rocks at odd places, stars at even ones
    speed: int
    angle: int = 0
    orbit: int = LOW
    streak: int = 0
    score: int = 0
    outcome: str = ""


def start(setup: Setup) -> State:
    course = tuple(Dice(setup.seed, place).choice((LOW, HIGH)) for place in range(THINGS))
    return State((0, 0, LOW, HIGH) + course + (0,), SPEEDS[setup.level - 1])  # 0 is empty


def step(state: State, pad: Pad) -> State:
    """One tick, 60 to a second. It changes nothing: it returns the next state."""
    orbit = engine.clamp(state.orbit + (5 if pad.held & ACTION else -5), LOW, HIGH)
    after = replace(state, angle=state.angle + state.speed, orbit=orbit)
    place = after.angle // GAP
    if place == state.angle // GAP:
        return after
    touched = abs(state.course[place] - orbit) < 13
    if place % 2:
        return replace(after, outcome=LOST if touched else "")
    streak = state.streak + 1 if touched else 0
    outcome = WON if place == len(state.course) - 1 else ""
    return replace(after, streak=streak, score=state.score + 10 * streak, outcome=outcome)


def at(angle: int, orbit: int) -> tuple[int, int]:
    return 112 + orbit * engine.sin(angle) // ONE, 112 - orbit * engine.cos(angle) // ONE


def draw(state: State, pen: Pen) -> None:
    pen.tile("sky", 0, 0, 224, 224, dx=0 if pen.calm else pen.clock // 20)
    pen.disc(112, 112, HIGH, "blue", 14)
    pen.disc(112, 112, LOW, "sky", 14)
    pen.sprite("planet", 112, 112)
    pen.foreground()
    ahead = state.angle // GAP + (0 if state.outcome == LOST else 1)
    for place, orbit in enumerate(state.course[ahead : ahead + SEEN], ahead):
        if orbit:
            pen.sprite("rock" if place % 2 else "star", *at(place * GAP, orbit), pen.clock // 12)
    if state.outcome != LOST:
        pen.sprite("saucer", *at(state.angle, state.orbit + pen.after), pen.clock // 8)
    pen.stat("Score", state.score)
    pen.meter("Trip", state.angle // GAP, len(state.course) - 1)


def react(before: State, after: State, fx: Effects) -> None:
    if after.streak > before.streak or after.outcome == LOST:
        fx.sound("hit" if after.outcome else "coin", pitch=min(before.streak, 12))
        fx.burst(*at(after.angle, after.orbit), ("gold", "white"), 24, speed=90, gravity=0)


GAME = engine.Game(
    name="starter",
    title="Starter",
    tagline="Three laps, two orbits, one button.",
    instructions=("Hold to swing out, let go to drop in.", "Dodge rocks. Chain stars to score."),
    size=(224, 224),
    start=start,
    step=step,
    result=lambda state: engine.Result("Home safe!" if state.outcome == WON else "You hit a rock."),
    draw=draw,
    react=react,
    buttons=(engine.Button(ACTION, "Swing out"),),
    levels=("Stroll", "Cruise", "Rush", "Blur", "Warp"),
)
