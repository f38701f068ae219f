from pipcade.engine import ACTION

from .course import AIR, SPEED


def observe(state):
    return [piece.end - state.x for piece in state.pieces]


class Bot:
    button = ACTION

    def __init__(self, delay):
        self.lead = SPEED * (delay + AIR // 2)

    def decide(self, gaps):
        return self.button if any(0 <= self.lead - gap < 3 * SPEED for gap in gaps) else 0
