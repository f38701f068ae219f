"""Toro, as the arcade sees it."""

from pipcade.engine import (
    ACTION,
    DOWN,
    LEFT,
    RIGHT,
    UP,
    WON,
    Award,
    Button,
    Game,
    Result,
    seconds,
)

from . import rules, scene
from .grid import HEIGHT, WIDTH
from .levels import BOOT, CACTUS, GOLDEN_BONUS, HAT, HORSESHOE, LASSO, LEVELS, MEDALS

_LOSSES = {
    CACTUS: "Ouch! Prickled by a cactus.",
    LASSO: "Roped by a lasso.",
    HORSESHOE: "Clonked by a horseshoe.",
    HAT: "Blindsided by a hat.",
    BOOT: "Kicked by a boot.",
}
_WINS = (  # by the number of medals
    "Grass at last! Now try it faster.",
    "Out to pasture, with a bronze medal.",
    "A silver run. Gold is in reach!",
    "Gold! No rodeo can hold this bull.",
)


def result(state: rules.State) -> Result:
    time, times = state.tick, rules.medal_times(state.arena, state.golden)
    stats = (("Time", seconds(time, 2) + " s"),)
    if state.outcome != WON:
        apples = f"{state.eaten} of {len(state.arena.apples)}"
        return Result(_LOSSES[state.hit_by], (False,) * len(MEDALS), stats + (("Apples", apples),))
    earned = tuple(time <= limit for limit in times)
    limits = tuple((medal[0], seconds(limit) + " s") for medal, limit in zip(MEDALS, times))
    bought = f" The golden apple bought {GOLDEN_BONUS // 60} seconds." if state.golden else ""
    return Result(_WINS[earned.count(True)] + bought, earned, stats + limits)


GAME = Game(
    name="toro",
    title="Toro",
    tagline="Dodge the rodeo. Bolt for the pasture.",
    instructions=(
        "Hop up, down, left and right to escape.",
        "Keep clear of the cacti, lassos, horseshoes, hats and boots. One touch and you lose.",
        "Grab every apple to open the gate, then reach the grass.",
        "Three near misses earn a charge, which leaps a row and lands on the marked square.",
        "The faster you cross, the higher your score and the better your medal.",
    ),
    size=(WIDTH, HEIGHT),
    start=rules.start,
    step=rules.step,
    result=result,
    draw=scene.draw,
    react=scene.react,
    ghost=scene.ghost,
    countdown=True,
    buttons=(
        Button(LEFT, "Left"),
        Button(RIGHT, "Right"),
        Button(UP, "Up"),
        Button(DOWN, "Down"),
        Button(ACTION, "Charge"),
    ),
    swipes=True,
    levels=tuple(level.name for level in LEVELS),
    modes=("rodeo", "trail", "range"),
    daily_modes=(("2027-01-01", "range"),),
    level_word="arena",
    awards=tuple(Award(name, name.lower()) for name, _ in MEDALS),
)
