"""A room in play."""

from pipcade.engine import Pen, clamp, lerp

from ..levels import (
    BEAT,
    BLOCK_HEIGHT,
    BLOCK_WIDTH,
    DROP_EVERY,
    FLOOR,
    HEAT_LIMIT,
    HEIGHT,
    LEAVING_TICKS,
    MUZZLE,
    WALL,
    WARNING,
    WIDTH,
)
from ..state import (
    BOMB,
    LEAVING,
    LOOSE,
    SHIELDED,
    Block,
    Gun,
    State,
    ceiling_at,
    centre_of,
    column_at,
    countdown,
    next_drop_is_low,
    opening_of,
)
from .figure import CHEER, draw_figure, draw_hero, draw_remains, glow_of, hat_of
from .hall import BEAM, draw_back, draw_beam, draw_frame, draw_loft, hall_of

_FADE_TICKS = 10
_SLIDE_TICKS = 14
_JOLT_TICKS = 4
_TITLE_TICKS = 110
_CRUSHED = ("block", "ceiling")


def draw_room(state: State, pen: Pen) -> None:
    room, hero = state.room, state.hero
    hall, (left, fatal) = hall_of(room.number), countdown(state)
    warning = 0 < left <= WARNING and not state.death and state.phase != LEAVING
    ceiling = _ceiling(state, pen, warning)

    lights: tuple[int, ...] = (hero.x, FLOOR - 16, 34)
    for bolt in state.bolts:
        lights += (bolt.x, bolt.tip(state.tick), 46)
    draw_back(pen, hall, lights, hero.x, warning or bool(state.death))
    if warning:
        pulse = 12 if pen.calm else left % 60 // 4
        colour = "red" if next_drop_is_low(state) else "amber"  # steady, wherever the hero walks
        pen.rect(0, ceiling, WIDTH, FLOOR - ceiling, colour, 8 + pulse)
    draw_loft(pen, ceiling, warning)
    pen.foreground()

    slid = min(_SLIDE_TICKS, state.tick - room.won_at + pen.after) if room.won else -1
    rise = -pen.clock // 2 if room.won and not pen.calm else 0
    draw_beam(pen, hall, ceiling)
    pen.steady(draw_door, ceiling, room.door, room.plan.path, slid, rise)
    if warning:
        y = ceiling - BEAM - 20 if ceiling > 64 else ceiling + 64  # wherever there is room
        pen.sprite("numeral", WIDTH // 2, y, (left - 1) // 60)
    elif state.clock < _TITLE_TICKS and state.tick and not state.death:
        pen.text(room.plan.name.upper(), WIDTH // 2, ceiling + 2 * BLOCK_HEIGHT + 10, "cream")
    _draw_hero(state, pen, ceiling, warning and fatal)
    _draw_blocks(state, pen, ceiling)
    _draw_shots(state, pen)
    pen.steady(draw_frame, hall)
    pen.steady(draw_clock, (left + 59) // 60, 24 + 84 * left // DROP_EVERY, fatal)
    if not state.death and state.phase != LEAVING:
        draw_heat(pen, hero.x, state.gun, state.tick)
    fade(pen, state.phase, state.since, state.tick)


def _ceiling(state: State, pen: Pen, warning: bool) -> int:
    y = ceiling_at(state.room.plan, state.clock)
    if state.death in _CRUSHED:
        # It finishes the job, then lifts to admire its work.
        return lerp(lerp(y, FLOOR, pen.after + 1, 4), FLOOR - 104, pen.after - 10, 14)
    return y + (state.clock // 3 % 2 if warning and not pen.calm else 0)


def draw_door(pen: Pen, ceiling: int, column: int, columns: int, slid: int, rise: int) -> None:
    """It has slid for `slid` ticks, or is locked at -1."""
    x, w, won = WALL + column * BLOCK_WIDTH, columns * BLOCK_WIDTH, slid >= 0
    top, tall = ceiling - BEAM + 4, FLOOR - ceiling
    leaf = lerp(w // 2, 0, slid, _SLIDE_TICKS)
    if won:
        pen.rect(x, ceiling, w, tall, "cyan", 22)
        pen.tile("way-up", x, ceiling, w, tall, 0, rise)
        pen.tile("shaft", x, top, w, BEAM - 4)
    else:
        pen.rect(x, ceiling, w, tall, "ice", 7)
    pen.rect(x, FLOOR - 1, w, 1, "cyan" if won else "red")
    if leaf:
        pen.tile("shutter", x, top, leaf, BEAM - 4, leaf)
        pen.tile("shutter", x + w - leaf, top, leaf, BEAM - 4)
    if not won:
        pen.sprite("lock", x + w // 2, top + 8)
    pen.rect(x, top - 4, w, 4, "ink")
    pen.rect(x, top - 3, w, 2, "lime" if won else "silver")
    pen.sprite("jamb", x - 3, top - 4, won)
    pen.sprite("jamb", x + w + 2, top - 4, won)


def _draw_hero(state: State, pen: Pen, ceiling: int, doomed: bool) -> None:
    hero, room = state.hero, state.room
    if state.death:
        draw_remains(pen, hero, hat_of(state))
    elif state.phase == LEAVING:
        ticks = state.tick - state.since
        y = FLOOR - ticks * ticks * (FLOOR - ceiling + 40) // 1100
        pen.rect(hero.x - 10, ceiling, 20, FLOOR - ceiling, "white", max(0, 50 - ticks))
        if y > ceiling + 6:
            draw_figure(pen, hero.x, y, hero.facing, CHEER + (ticks > 3), hat_of(state))
    else:
        x, column = hero.gun_x, column_at(hero.gun_x)
        overhead = [block for block in room.blocks if block.column == column]
        reach = ceiling + (overhead[0].row + 1) * BLOCK_HEIGHT if overhead else ceiling
        if reach < MUZZLE:
            pen.line((x, reach, x, MUZZLE), "teal", 1, 3)
        wobbling = bool(overhead and overhead[0].due and overhead[0].kind == LOOSE)
        draw_hero(pen, state, doomed or (wobbling and not hat_of(state)))


def _draw_blocks(state: State, pen: Pen, ceiling: int) -> None:
    tick, opening = state.tick, opening_of(state)
    beat = state.clock % BEAT
    ring = 0 if beat < opening else 1 + (BEAT - 1 - beat) * 8 // (BEAT - opening)
    blocks, helmet = state.room.blocks, hat_of(state)
    stirring = [block for block in blocks if block.due or tick - block.struck_at < _JOLT_TICKS]
    path = tuple(range(state.room.door, state.room.door + state.room.plan.path))
    pen.steady(_draw_hanging, blocks, path, ceiling, ring, helmet, tick if stirring else 0)
    for faller in state.room.fallers:
        x, bottom = centre_of(faller.column), faller.bottom(tick + pen.after)
        if bottom < FLOOR:
            _draw_landing(pen, x, bottom, helmet)
            pen.sprite("loose", x, bottom - BLOCK_HEIGHT // 2)


def _draw_hanging(
    pen: Pen,
    blocks: tuple[Block, ...],
    path: tuple[int, ...],
    ceiling: int,
    ring: int,
    helmet: int,
    tick: int,
) -> None:
    """`tick` is 0 while every block is at rest."""
    for block in blocks:
        x, y = centre_of(block.column), ceiling + block.row * BLOCK_HEIGHT + BLOCK_HEIGHT // 2
        if block.kind == LOOSE:
            if block.due:
                _draw_landing(pen, x, y, helmet)
            pen.sprite("loose", x + (tick // 2 % 3 - 1 if block.due else 0), y)
        elif block.kind == BOMB:
            pen.sprite("bomb", x, y, tint="white" if block.due else "")
        else:
            y -= 2 if tick and tick - block.struck_at < _JOLT_TICKS else 0
            pen.sprite("stone-" + str(block.strength), x, y, block.hits - 1)
    for row in (0, 1):
        y = ceiling + row * BLOCK_HEIGHT + BLOCK_HEIGHT // 2
        single_out(pen, [block for block in blocks if block.row == row], path, 0, y, ring)


def single_out(
    pen: Pen, row: list[Block], path: tuple[int, ...], dx: int, y: int, ring: int
) -> None:
    """Blocks in the columns of `path` are framed. The rest are in shadow, unless they can fall.

    Relics and shields go on top, so that neither is hidden.
    """
    for name, alpha, some in (
        ("shadow", 50, [b for b in row if not (b.column in path or b.kind == LOOSE)]),
        ("in-the-way", 100, [b for b in row if b.column in path]),
        ("inlay", 100, [b for b in row if b.relic]),
    ):
        if some:
            xs = tuple(centre_of(b.column) + dx for b in some)
            pen.row(name, xs, y, some[0].row, False, alpha)
    for block in row:
        if block.kind == SHIELDED:
            draw_shield(pen, centre_of(block.column) + dx, y, ring)


def draw_shield(pen: Pen, x: int, y: int, ring: int) -> None:
    if ring:
        pen.rect(x - 12, y - 10, BLOCK_WIDTH, BLOCK_HEIGHT, "sky", 55)
    pen.sprite("shield", x, y, ring)


def _draw_landing(pen: Pen, x: int, y: int, helmet: int) -> None:
    colour = "gold" if helmet else "red"  # to a hard hat it is an invitation
    pen.rect(x - BLOCK_WIDTH // 2, y, BLOCK_WIDTH, FLOOR - y, colour, 36)
    pen.tile("gate-edge", x - BLOCK_WIDTH // 2, FLOOR - 3, BLOCK_WIDTH, 3)


def _draw_shots(state: State, pen: Pen) -> None:
    if state.death:
        return
    for bolt in state.bolts:
        y = bolt.tip(state.tick)
        pen.glow(bolt.x, y, 20, "orchid" if bolt.piercing else "cyan", 45)
        pen.sprite("bolt", bolt.x, y - 14, bolt.piercing)


def draw_clock(pen: Pen, seconds: int, fuse: int, fatal: bool) -> None:
    """Seconds to the next drop, between two fuses that burn towards them."""
    colour = "red" if fatal else "amber" if 60 * seconds <= WARNING else "cyan"
    middle, y = WIDTH // 2, FLOOR + 5
    pen.rect(WALL - 1, y + 7, WIDTH - 2 * WALL + 2, 5, "ink")
    pen.rect(middle - fuse, y + 8, 2 * fuse, 3, colour)
    pen.sprite("clock", middle, y)
    pen.sprite("omen", middle - 16, y + 5, fatal)
    pen.sprite("digit", middle - 2, y + 3, seconds // 10, tint=colour)
    pen.sprite("digit", middle + 8, y + 3, seconds % 10, tint=colour)


def draw_heat(pen: Pen, x: int, gun: Gun, tick: int) -> None:
    """Under the hero's feet, where the eye already is."""
    heat = gun.cool_at - tick
    if heat > 0:
        colour = ("cyan", "amber", "red")[glow_of(gun, tick)]
        pen.rect(x - 13, FLOOR + 1, 26, 5, "ink")
        pen.rect(x - 12, FLOOR + 2, min(24, 24 * heat // HEAT_LIMIT), 3, colour)


def fade(pen: Pen, phase: str, since: int, tick: int) -> None:
    if phase == LEAVING:
        dark = tick - since + _FADE_TICKS - LEAVING_TICKS
    else:
        dark = _FADE_TICKS - tick + since if since else 0
    if dark > 0:
        pen.rect(0, 0, WIDTH, HEIGHT, "ink", clamp(100 * dark // _FADE_TICKS, 0, 100))
