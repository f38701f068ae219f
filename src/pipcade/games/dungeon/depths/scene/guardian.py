"""A guardian: a mask of blocks over a machine."""

from pipcade.engine import Pen, clamp, lerp, sin

from ...levels import BLOCK_HEIGHT, BLOCK_WIDTH, FLOOR, WIDTH
from ...scene.room import draw_shield
from ...state import SHIELDED, Block, centre_of
from ..floors import FACE_COLUMNS, ROWS, WAKING_TICKS
from ..state import WAKING, State

NICHE = 110  # the top of its face while it sleeps
DYING_TICKS = 70
_RISES_AT = 50
_FLASH_TICKS = 3


def draw_guardian(pen: Pen, state: State, ceiling: int, lag: int, ring: int) -> None:
    """`lag` is how far it still has to slide."""
    room, tick = state.room, state.tick
    x, top = centre_of(room.face + FACE_COLUMNS // 2) + lag, ceiling
    if state.phase == WAKING:
        ticks = tick - state.since
        top = lerp(NICHE, ceiling, ticks - _RISES_AT, WAKING_TICKS - _RISES_AT - 40)
        x += ticks // 2 % 3 - 1 if ticks < WAKING_TICKS - 40 and not pen.calm else 0
    elif room.won_at > 0:
        ticks = tick - room.won_at + pen.after
        if ticks > DYING_TICKS:
            return
        x, top = x + ticks // 2 % 3 - 1, top + max(0, ticks - 45) ** 2 // 4

    angry = bool(room.marks)
    flashes = tuple(b for b in state.blocks if b and tick - b.struck_at < _FLASH_TICKS)
    top -= 2 * bool(flashes)  # it flinches
    pen.shift(x, top)
    if room.floor == 0 and not angry and room.won_at < 0:
        bob = 0 if pen.calm else sin(pen.clock * 50) >> 10
        for side in (-1, 1):
            pen.sprite("fist", side * 76, 66 + side * bob, 0, side < 0)
    pen.steady(_draw_face, state.blocks, room.floor, room.face, room.stage, ring, flashes)
    pen.shift(0, 0)
    draw_eyes(pen, x, top, state.hero.x, "gold" if angry else "red")
    pen.glow(x - 18, top + 29, 12, "red", 50 if angry else 25)
    pen.glow(x + 18, top + 29, 12, "red", 50 if angry else 25)
    if state.phase == WAKING:
        pen.rect(0, FLOOR - 66, WIDTH, 22, "ink", clamp(tick - state.since - 70, 0, 20) * 4)
        if tick - state.since > 85:
            pen.sprite("title", WIDTH // 2, FLOOR - 55, room.floor)


def _draw_face(
    pen: Pen,
    blocks: tuple[Block | None, ...],
    floor: int,
    face: int,
    stage: int,
    ring: int,
    flashes: tuple[Block, ...],
) -> None:
    pen.sprite("machine", 0, 0)
    pen.sprite("machine", 0, 0, 0, True)
    for block in blocks:
        if block:
            across = block.column - face
            x, y = (across - 2) * BLOCK_WIDTH, block.row * BLOCK_HEIGHT + BLOCK_HEIGHT // 2
            draw_mask(pen, floor, across, block.row, x, y)
            if block.row != ROWS - 1 - stage:
                continue
            if block in flashes:
                draw_mask(pen, floor, across, block.row, x, y, "white", 60)
            if block.hits < block.strength:
                pen.sprite("cracks", x, y, 4 * (block.strength - block.hits) // block.strength)
            if block.kind == SHIELDED:
                draw_shield(pen, x, y, ring)
            pen.rect(x - 11, y + 9, 22, 5, "ink")
            pen.rect(x - 10, y + 10, 1 + 19 * block.hits // block.strength, 3, "gold")


def draw_mask(
    pen: Pen, floor: int, across: int, row: int, x: int, y: int, tint: str = "", alpha: int = 100
) -> None:
    """One block of a face. Its right side is its left side, mirrored."""
    frame = 9 * floor + 3 * row + min(across, FACE_COLUMNS - 1 - across)
    pen.sprite("mask", x, y, frame, across > 2, alpha, tint)


def draw_eyes(pen: Pen, x: int, top: int, gaze: int, colour: str) -> None:
    look = clamp((gaze - x) // 20, -3, 3)
    pen.row("pupil-" + colour, (x - 18 + look, x + 18 + look), top + 29)
