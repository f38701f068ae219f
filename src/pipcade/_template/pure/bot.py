from pipcade.engine import ACTION

from .game import GAP, HIGH, LOW, SEEN, State


def observe(state: State) -> tuple[int, int, tuple[int, ...]]:
    return state.angle, state.speed, state.course[: state.angle // GAP + SEEN]  # only what shows


class Bot:
    def __init__(self, delay: int) -> None:
        self.lead = delay + 3  # its presses land `delay` ticks late, and a swing takes time too

    def decide(self, sight: tuple[int, int, tuple[int, ...]]) -> int:
        angle, speed, course = sight
        pair, along = divmod(angle + speed * self.lead + GAP // 4, 2 * GAP)
        place, out_for = (2 * pair, HIGH) if along < GAP // 2 else (2 * pair + 1, LOW)
        return ACTION if out_for in course[place : place + 1] else 0  # to a star, or from a rock
