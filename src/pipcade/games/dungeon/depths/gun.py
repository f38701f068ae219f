"""Firing, and what a bolt does where it lands."""

from dataclasses import replace

from pipcade.engine import ACTION, Pad

from ..levels import (
    BLOCK_HEIGHT,
    BLOCK_WIDTH,
    BOOTS,
    COLUMNS,
    COOLANT,
    HEAT_LIMIT,
    MUZZLE,
    PIERCE,
    REFIRE,
    UNJAM,
    WALL,
    WIDTH,
)
from ..state import BOMB, Block, Event, Gun, column_at
from . import gear
from .draft import Draft
from .gear import MODELS, Model
from .state import KEYSTONE, Barrel, Bolt, armoured, lowest, shielded
from .stone import damage, topple


def charge_of(model: Model, barrel: Barrel, tick: int) -> int:
    """The hits that a charged gun has built up."""
    return min(model.hits, 1 + (tick - barrel.charging_at) // model.charge)


def pull_trigger(draft: Draft, pad: Pad) -> None:
    gun, tick, model = draft.gun, draft.tick, MODELS[draft.kit.gun]
    if tick < gun.jammed_until:
        if pad.pressed & ACTION:
            draft.note("click")
    elif tick - gun.fired_at < model.refire:
        if pad.pressed & ACTION and tick - gun.fired_at > model.refire - REFIRE:
            draft.gun = replace(gun, buffered=True)
    elif not model.charge:
        _fire(draft, model, model.hits)
    elif not draft.barrel.charging_at:
        draft.barrel = replace(draft.barrel, charging_at=tick)
    else:
        hits = charge_of(model, draft.barrel, tick)
        if hits == model.hits or not pad.held & ACTION:
            _fire(draft, model, hits)


def _fire(draft: Draft, model: Model, hits: int) -> None:
    tick, upgrades, barrel, x = draft.tick, draft.upgrades, draft.barrel, draft.hero.gun_x
    heat, column = model.heat + model.heat_a_hit * hits, column_at(x)
    if COOLANT in upgrades:
        heat = heat * gear.COOLANT_PERCENT // 100
    heat += max(0, draft.gun.cool_at - tick)
    percent = 100 + gear.RUBY_PERCENT * (gear.RUBY in upgrades)
    percent += gear.CORE_PERCENT * (gear.CORE in upgrades)
    if gear.REDLINE in upgrades and heat > gear.RED_HEAT:
        percent += gear.REDLINE_PERCENT
    hits, spare = divmod(hits * percent + barrel.spare, 100)
    if BOOTS in upgrades and column != barrel.column:
        hits += gear.BOOTS_HITS

    bolt = Bolt(x, tick, hits, barrel.count)
    draft.bolts += (bolt,)
    draft.barrel = Barrel(barrel.count + hits, spare, column)
    draft.events.append(Event("shot", x, MUZZLE, heat))
    if gear.TWIN in upgrades:
        _fan(draft, (-1, 1), _share(bolt, gear.TWIN_EVERY))
    jammed_until = 0
    if heat > HEAT_LIMIT:
        if gear.VENT in upgrades:
            draft.note("vent")
            _fan(draft, (-1, 0, 1), gear.VENT_HITS)
        if gear.CORE in upgrades:
            heat = UNJAM
        else:
            jammed_until = tick + heat - UNJAM
            draft.events.append(Event("jam", x, MUZZLE))
    draft.gun = Gun(tick, tick + heat, jammed_until)


def _fan(draft: Draft, sides: tuple[int, ...], hits: int) -> None:
    for side in sides:
        x = draft.hero.x + side * BLOCK_WIDTH
        if hits and WALL < x < WIDTH - WALL:
            draft.bolts += (Bolt(x, draft.tick, hits),)


def fire_drone(draft: Draft) -> None:
    if lowest(draft.blocks, column_at(draft.hero.x)):
        draft.bolts += (Bolt(draft.hero.x - 8 * draft.hero.facing, draft.tick, 1),)


def _share(bolt: Bolt, every: int) -> int:
    """How many of the bolt's hits are an `every`th one."""
    return (bolt.count % every + bolt.hits) // every


def fly_bolts(draft: Draft) -> None:
    flying, ceiling = [], draft.roof.y(draft.tick)
    for bolt in draft.bolts:
        block = lowest(draft.blocks, column_at(bolt.x))
        underside = ceiling + (block.row + 1) * BLOCK_HEIGHT if block else ceiling
        if bolt.tip(draft.tick) > underside:
            flying.append(bolt)
            continue
        fate = _strike(draft, bolt, block) if block else "miss"
        if fate in ("miss", "soak", "bounce", "armour"):
            draft.events.append(Event(fate, bolt.x, underside))
        if bolt.count >= 0:
            draft.events.append(Event("shot:" + fate, bolt.x))
    draft.bolts = tuple(flying)


def _strike(draft: Draft, bolt: Bolt, block: Block) -> str:
    """Returns the topic of PAL's remark."""
    gun, column, aimed = draft.kit.gun, block.column, bolt.count >= 0
    if block.due or (block.kind == KEYSTONE and not aimed):  # no gadget drops a column on the hero
        return "soak"
    if armoured(draft.room, block):
        return "armour"
    if shielded(draft.kit, block, draft.tick) and gun != gear.HEAVY:
        return "bounce"
    if block.kind == KEYSTONE:
        topple(draft, column)
        return "loosen"
    damage(draft, block, bolt.hits)
    if aimed:
        through = max(0, bolt.hits - block.hits) if gun == gear.CHARGED else 0
        if PIERCE in draft.upgrades:
            through += _share(bolt, gear.PIERCE_EVERY)
        damage(draft, draft.at(column, block.row - 1) or draft.at(column, block.row - 2), through)
        if gear.ARC in draft.upgrades:
            _arc(draft, block, _share(bolt, gear.ARC_EVERY))
    if block.kind == BOMB:
        return "fuse"
    broken = not draft.at(column, block.row)
    if block.relic:
        return "relic" if broken else "dig"
    if draft.room.guarded:
        return "break" if broken else "guardian"
    if any(door.spans(column) for door in draft.room.doors):
        return "break" if broken else "chip"
    behind = lowest(draft.blocks, column)
    return "dig" if behind and behind.relic else "aside"


def _arc(draft: Draft, struck: Block, hits: int) -> None:
    """To the foot of a column beside it, and under a door for choice."""
    near = [lowest(draft.blocks, (struck.column + side) % COLUMNS) for side in (-1, 1)]
    fit = [b for b in near if b and abs(b.column - struck.column) == 1 and b.kind != KEYSTONE]
    doors = draft.room.doors
    fit = [block for block in fit if any(door.spans(block.column) for door in doors)] or fit
    if fit and hits:
        draft.note_at("arc", fit[0], struck.column - fit[0].column)
        damage(draft, fit[0], hits)
