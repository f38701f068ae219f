"""A room in play."""

from pipcade.engine import Pen, lerp

from ...levels import (
    BEAT,
    BLOCK_HEIGHT,
    BLOCK_WIDTH,
    DROP_EVERY,
    FLOOR,
    HELMET,
    MUZZLE,
    WALL,
    WARNING,
    WIDTH,
)
from ...scene.figure import CHEER, draw_remains
from ...scene.hall import BEAM, draw_beam, draw_frame, draw_loft
from ...scene.room import draw_clock, draw_door, draw_heat, fade, single_out
from ...state import BOMB, LEAVING, PLAYING, SHIELDED, Block, centre_of, column_at
from ..floors import (
    DARK,
    NOTCH,
    NOTCHES,
    ROWS,
    SHIELD_OPENING,
    SLIDING,
    SPILLS,
    STRENGTHS,
    TOP,
    TOPPLE_TICKS,
)
from ..gear import EMBER, FROST
from ..state import IDOL, KEYSTONE, MOSS, Door, Kit, State, coated, lowest
from .attacks import draw_blows, draw_warning, draw_warnings
from .caves import draw_cave
from .figure import draw_armed, draw_bolts, draw_hero
from .guardian import draw_guardian

_SLIDE_TICKS = 14
_FALL_TICKS = 12
_TITLE_TICKS = 110
_OWN_SPRITE = (BOMB, KEYSTONE, MOSS, IDOL)


def draw_room(state: State, pen: Pen) -> None:
    room, hero, tick = state.room, state.hero, state.tick
    left, last = max(0, state.roof.drop_at - tick), state.roof.notch == NOTCHES - 1
    alive = state.phase == PLAYING and not state.death
    warning, ceiling = alive and 0 < left <= WARNING, state.roof.y(tick)
    if state.death and state.death != "faller":
        # It finishes the job, then lifts to admire its work.
        ceiling = lerp(lerp(ceiling, FLOOR, pen.after + 1, 4), FLOOR - 104, pen.after - 10, 14)
    elif warning and not pen.calm:
        ceiling += tick // 3 % 2

    lights: tuple[int, ...] = (hero.x, FLOOR - 16, 40)
    for bolt in state.bolts:
        lights += (bolt.x, bolt.tip(tick), 54)
    draw_cave(pen, room.number, hero.x, not room.guarded)
    pen.shade("ink", 22, lights)
    if warning:
        pulse = 12 if pen.calm else left % 60 // 4
        pen.rect(
            0,
            ceiling,
            WIDTH,
            FLOOR - ceiling,
            "red" if last else "amber",
            pulse * (1 + last) // 2 + 2,
        )
    pen.foreground()

    rise = 0 if pen.calm else -pen.clock // 2
    slides = tuple(
        min(_SLIDE_TICKS, tick - door.opened_at + pen.after) if door.opened_at > 0 else -1
        for door in room.doors
    )
    beat = tick % BEAT
    ring = 0 if beat < SHIELD_OPENING else 1 + (BEAT - 1 - beat) * 8 // (BEAT - SHIELD_OPENING)
    lag = lerp(-room.slid_by * BLOCK_WIDTH, 0, tick - room.slid_at, 8)
    if room.guarded:
        draw_guardian(pen, state, ceiling, lag, ring)
    else:
        _draw_blocks(pen, state, ceiling, lag, ring)
    if room.plan.twist == DARK and room.won_at < 0 and not state.death:
        # What was just hit goes on glowing.
        lit = 60 - (tick - state.gun.fired_at) // 2
        if lit > 20:
            lights += (centre_of(state.barrel.column), ceiling + 36, lit)
        pen.shade("ink", lerp(0, 88, tick - room.entered_at - 30, 30), lights)
    draw_loft(pen, ceiling, warning)
    pen.steady(_draw_doors, room.floor, ceiling, room.doors, slides, rise * (room.won_at > 0))

    if warning:
        y = ceiling - BEAM - 24 if ceiling > 70 else ceiling + 84  # wherever there is room
        pen.sprite("numeral", WIDTH // 2, y, (left - 1) // 60)
    elif alive and tick - room.entered_at < _TITLE_TICKS and not room.guarded:
        pen.text(room.plan.name.upper(), WIDTH // 2, ceiling + 70, "cream")
    pen.steady(draw_surround, room.floor, state.roof.notch)
    pen.steady(draw_clock, (left + 59) // 60, 24 + 84 * min(left, DROP_EVERY) // DROP_EVERY, last)
    if alive:
        draw_warnings(pen, state)
    _draw_hero(state, pen, ceiling, warning and last)
    if alive:
        draw_blows(pen, state, ceiling, centre_of(room.face + 2) + lag)
        draw_bolts(pen, state)
        draw_heat(pen, hero.x, state.gun, tick)
    fade(pen, state.phase, room.entered_at if state.phase == PLAYING else state.since, tick)


def _draw_doors(
    pen: Pen, floor: int, ceiling: int, doors: tuple[Door, ...], slides: tuple[int, ...], rise: int
) -> None:
    draw_beam(pen, floor, ceiling)
    for door, slid in zip(doors, slides):
        draw_door(pen, ceiling, door.column, door.width, slid, rise)
        x = WALL + door.column * BLOCK_WIDTH + door.width * BLOCK_WIDTH // 2
        pen.sprite("plaque", x, ceiling - 13)
        pen.sprite(door.prize, x, ceiling - 13)
        pen.text(door.prize.upper(), x, ceiling - 29, "lime" if slid >= 0 else "white")


def draw_surround(pen: Pen, floor: int, notch: int) -> None:
    """The piers count the drops that are left, down to a skull."""
    draw_frame(pen, floor)
    for below in range(notch + 1, NOTCHES + 1):
        pen.row("notch", (5, WIDTH - 5), TOP + below * NOTCH, NOTCHES - below)


def _draw_hero(state: State, pen: Pen, ceiling: int, doomed: bool) -> None:
    hero, kit = state.hero, state.kit
    if state.death:
        draw_remains(pen, hero, HELMET in kit.upgrades)
    elif state.phase == LEAVING:
        ticks = state.tick - state.since
        y = FLOOR - ticks * ticks * (FLOOR - ceiling + 40) // 1100
        pen.rect(hero.x - 10, ceiling, 20, FLOOR - ceiling, "white", max(0, 50 - ticks))
        if y > ceiling + 6:
            draw_armed(pen, kit, hero.x, y, hero.facing, CHEER + (ticks > 3))
    else:
        block = lowest(state.blocks, column_at(hero.gun_x))
        reach = ceiling + (block.row + 1) * BLOCK_HEIGHT if block else ceiling
        if state.phase == PLAYING:
            pen.line((hero.gun_x, reach, hero.gun_x, MUZZLE), "teal", 1, 3)
        hurt = state.tick - state.room.hurt_at < 30
        draw_hero(pen, state, doomed or hurt or state.phase != PLAYING or bool(block and block.due))


def _draw_blocks(pen: Pen, state: State, ceiling: int, lag: int, ring: int) -> None:
    """A steady part for each row, since a hit then redraws only a third of them."""
    room, tick, kit = state.room, state.tick, state.kit
    path = tuple(door.column + across for door in room.doors for across in range(door.width))
    if room.plan.twist == SLIDING:
        pen.tile("rail", WALL, ceiling + 47, WIDTH - 2 * WALL, 6, lag)
    for row in range(ROWS):
        blocks = [block for block in state.blocks[row * 9 : row * 9 + 9] if block]
        still = tuple(block for block in blocks if not block.due and tick - block.struck_at > 3)
        y = ceiling + row * BLOCK_HEIGHT + BLOCK_HEIGHT // 2
        dx = lag if row == ROWS - 1 else 0
        warded = ring if any(block.kind == SHIELDED for block in still) else 0
        pen.steady(_draw_row, still, path, room.floor, dx, y, warded)
        for block in blocks:
            x = centre_of(block.column) + dx
            if block.due and block.kind == BOMB:
                pen.sprite(BOMB, x, y, tint="white")
            elif block.due:
                _draw_toppling(pen, state, block, path, y)
            elif tick - block.struck_at <= 3:
                _draw_row(pen, (block,), path, room.floor, dx, y - 2, ring)
            if block.struck_at > 0:
                _draw_coat(pen, kit, block, x, y, tick)
    for bud in room.buds:
        y = ceiling + bud.row * BLOCK_HEIGHT + BLOCK_HEIGHT // 2
        pen.sprite("bud", centre_of(bud.column), y, bud.due - tick < 120)


def _draw_row(
    pen: Pen,
    blocks: tuple[Block, ...],
    path: tuple[int, ...],
    floor: int,
    dx: int,
    y: int,
    ring: int,
) -> None:
    for block in blocks:
        x = centre_of(block.column) + dx
        if block.kind in _OWN_SPRITE:
            pen.sprite(block.kind, x, y)
        else:
            pen.sprite("rock", x, y, floor * len(STRENGTHS) + STRENGTHS.index(block.strength))
        if block.hits < block.strength:
            pen.sprite("cracks", x, y, 4 * (block.strength - block.hits) // block.strength)
        if block.kind not in (BOMB, KEYSTONE):
            pen.sprite("lamps", x, y + 6, block.hits - 1)
    single_out(pen, list(blocks), path, dx, y, ring)


def _draw_coat(pen: Pen, kit: Kit, block: Block, x: int, y: int, tick: int) -> None:
    if coated(kit, FROST, block, tick):
        pen.sprite("rime", x, y, alpha=55)  # a gold frame shows through
    if coated(kit, EMBER, block, tick):
        pen.row("flame", (x - 7, x + 7), y + 2, tick // 5)


def _draw_toppling(pen: Pen, state: State, block: Block, path: tuple[int, ...], y: int) -> None:
    left, room, x = block.due - state.tick, state.room, centre_of(block.column)
    if block.kind == KEYSTONE:
        pen.rect(x - 11, y, BLOCK_WIDTH - 2, FLOOR - y, "red", 40)
        draw_warning(pen, block.column, TOPPLE_TICKS - left, TOPPLE_TICKS)
        pen.sprite("notch", x, FLOOR - 48)  # a skull, since this costs more than a notch
        for before, relics in SPILLS[room.floor]:
            if 0 <= left - before < 20:
                xs = tuple(x + 7 * (relic - relics // 2) for relic in range(relics))
                pen.row("relic", xs, lerp(FLOOR - 24, y, left - before, 20), before)
    drop = FLOOR - state.roof.y(state.tick) - ROWS * BLOCK_HEIGHT - 16
    y += drop * max(0, _FALL_TICKS - left) ** 2 // _FALL_TICKS**2
    _draw_row(pen, (block,), path, room.floor, (left // 2 + block.row) % 3 - 1, y, 0)
