"""What blocks do: crack, explode, topple, grow back and slide."""

from dataclasses import replace

from ..levels import BLAST_HITS, COLUMNS, DROP_EVERY, FLOOR, FUSE_TICKS
from ..state import BOMB, Block, Event, centre_of, column_at
from . import gear
from .draft import Draft
from .floors import (
    HEAL_EVERY,
    PULSE,
    REGROW_TICKS,
    ROWS,
    SLIDE_EVERY,
    SLIDING,
    SPILLS,
    TOPPLE_TICKS,
    TRIAL,
)
from .state import KEYSTONE, MOSS, coated, hatted


def damage(draft: Draft, block: Block | None, hits: int, coats: bool = True) -> None:
    """Keystones answer only to an aimed bolt, so that no chain of effects can drop a column."""
    if not block or not hits or block.due or block.kind == KEYSTONE:
        return
    tick, left = draft.tick, block.hits - hits
    if block.kind == BOMB:
        draft.put(replace(block, due=_on_a_pulse(tick + FUSE_TICKS)))
        draft.note_at("fuse", block)
    elif left > (gear.SHATTER_HITS if gear.FROST in draft.upgrades else 0):
        draft.put(replace(block, hits=left, struck_at=tick if coats else block.struck_at))
        draft.note_at("chip", block, block.strength)
    else:
        _shatter(draft, block)


def _shatter(draft: Draft, block: Block) -> None:
    upgrades, room, column, row = draft.upgrades, draft.room, block.column, block.row
    draft.remove(block)
    draft.note_at("break", block, block.strength)
    scorched = gear.FROST in upgrades or gear.EMBER in upgrades
    if block.kind == MOSS and not (scorched or room.guarded):
        bud = replace(block, hits=1, due=_on_a_pulse(draft.tick + REGROW_TICKS))
        draft.room = replace(room, buds=room.buds + (bud,))
    if block.relic:
        _pocket(draft, block, 1)
    if gear.HOURGLASS in upgrades:
        _wind(draft, gear.HOURGLASS_TICKS)
    if gear.SPLIT in upgrades:
        for across, up in ((-1, 0), (1, 0), (0, -1), (-1, -1), (1, -1)):
            damage(draft, draft.at(column + across, row + up), gear.SPLIT_HITS)


def _pocket(draft: Draft, source: Block, relics: int) -> None:
    relics *= 1 + (draft.room.behind == TRIAL)
    if gear.MIDAS in draft.upgrades:
        relics *= 2
        _wind(draft, -gear.MIDAS_TICKS)
    draft.room = replace(draft.room, bag=draft.room.bag + relics)
    draft.note_at("relic", source, relics)


def _wind(draft: Draft, ticks: int) -> None:
    drop_at = min(draft.roof.drop_at + ticks, draft.tick + DROP_EVERY)
    draft.roof = replace(draft.roof, drop_at=drop_at)


def _on_a_pulse(tick: int) -> int:
    return tick + -tick % PULSE


def topple(draft: Draft, column: int) -> None:
    due = _on_a_pulse(draft.tick + TOPPLE_TICKS)
    for row in range(ROWS):
        block = draft.at(column, row)
        if block:
            draft.put(replace(block, due=due))
            if block.kind == KEYSTONE:
                draft.note_at("loosen", block)


def settle(draft: Draft) -> None:
    """One pulse in the life of the blocks."""
    tick = draft.tick
    for block in [block for block in draft.blocks if block and block.due]:
        if block.kind == KEYSTONE:
            _shake(draft, block)
        elif block.kind == BOMB and tick >= block.due:
            draft.remove(block)
            draft.note_at("blast", block)
            for near in range(9):
                beside = draft.at(block.column + near % 3 - 1, block.row + near // 3 - 1)
                damage(draft, beside, BLAST_HITS)
    if tick % gear.BURN_EVERY == 0 and gear.EMBER in draft.upgrades:
        for cell in range(len(draft.blocks)):
            burning = draft.blocks[cell]
            if burning and coated(draft.kit, gear.EMBER, burning, tick):
                damage(draft, burning, 1, coats=False)
    if tick % HEAL_EVERY == 0:
        _heal(draft)
    if draft.room.buds and draft.room.buds[0].due <= tick:
        _sprout(draft)
    room = draft.room
    if room.plan.twist == SLIDING and tick % SLIDE_EVERY == 0 and room.won_at < 0:
        slide(draft, (ROWS - 1,), 1 if room.number % 2 else -1)


def _shake(draft: Draft, keystone: Block) -> None:
    """Relics spill from a toppling column, and the most just before it lands."""
    column, left = keystone.column, keystone.due - draft.tick
    beneath = column_at(draft.hero.x) == column
    for before, relics in SPILLS[draft.room.floor]:
        if left == before and beneath:
            _pocket(draft, keystone, relics)
    if left > 0:
        return
    for row in range(ROWS):
        block = draft.at(column, row)
        if block:
            draft.remove(block)
            if block.relic:
                _pocket(draft, block, 1)
    draft.events.append(Event("crash", centre_of(column), FLOOR))
    if beneath and hatted(draft.kit, draft.room):
        draft.room = replace(draft.room, hurt_at=draft.tick)
        draft.events.append(Event("clang", centre_of(column), FLOOR - 24))
    elif beneath:
        draft.death = "faller"


def _heal(draft: Draft) -> None:
    if gear.FROST in draft.upgrades or gear.EMBER in draft.upgrades:
        return
    for block in draft.blocks:
        hurt = block and block.kind == MOSS and block.hits < block.strength
        if block and hurt and draft.tick - block.struck_at > 2 * HEAL_EVERY:
            draft.put(replace(block, hits=block.hits + 1))
            draft.note_at("grow", block)


def _sprout(draft: Draft) -> None:
    room = draft.room
    bud = room.buds[0]
    draft.room = replace(room, buds=room.buds[1:])
    if not any(door.opened_at > 0 and door.spans(bud.column) for door in room.doors):
        draft.put(replace(bud, due=0))
        draft.note_at("grow", bud)


def slide(draft: Draft, rows: tuple[int, ...], by: int) -> None:
    """What leaves by one wall comes in by the other."""
    moving = [block for block in draft.blocks if block and block.row in rows]
    for block in moving:
        draft.remove(block)
    for block in moving:
        draft.put(replace(block, column=(block.column + by) % COLUMNS))
    draft.room = replace(draft.room, slid_at=draft.tick, slid_by=by)
    draft.note("slide")
