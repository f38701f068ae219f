"""What a frame shows."""

from pipcade.engine import ONE, Pen, cos, lerp, sin

from . import rules


def _child(state: rules.State) -> tuple[int, int]:
    jump = state.jump
    angle = (jump.angle if jump and state.stage == "flight" else state.rope.angle) * 4096 // 3600
    x, y = 66 + 92 * sin(angle) // ONE, 70 + 92 * cos(angle) // ONE
    if jump and state.stage not in ("ready", "swing"):
        age = state.age if state.stage == "flight" else jump.ticks
        return lerp(x, 36 + jump.distance // 5, age, jump.ticks), lerp(y, 204, age, jump.ticks)
    return x, y


def draw(state: rules.State, pen: Pen) -> None:
    pen.rect(0, 0, 240, 176, "sky")
    pen.rect(0, 176, 240, 80, "blue")
    pen.foreground()
    pen.rect(0, 176, 36, 80, "grass")
    pen.rect(36 + state.bank.near // 5, 204, (state.bank.far - state.bank.near) // 5, 10, "grass")
    x, y = _child(state)
    pen.line((66, 70, x, y), "sand")
    pen.disc(x, y, 6, "red")
    pen.stat("Crossing", f"{state.rope.crossing}/6")
    pen.stat("Lives", state.rope.lives)
    pen.stat("Score", state.score)
    pen.stat("Angle", f"{state.rope.angle // 10}°")
    pen.say("Let go on four!")


def ghost(state: rules.State, rival: rules.State, pen: Pen) -> None:
    x, y = _child(rival)
    pen.disc(x, y, 6, "white")
