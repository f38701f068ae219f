"""What fights back: the ceiling, attacks on marked tiles, and the guardians.

One attack is in the air at a time, and none starts under a toppling column, so there is always a
tile to step to.
"""

from dataclasses import replace

from ..levels import COLUMNS, DROP_EVERY, LAST_CALL
from ..state import column_at
from . import gear
from .draft import Draft
from .floors import ATTACKS, GUARDIANS, NOTCHES, PACE_EVERY, PULSE, ROWS, STEP, Attack
from .state import IDOL, KEYSTONE, Mark, coated, hatted, lowest
from .stone import slide

_STAGGER = 80  # a guardian's pause when it loses a row


def lower_roof(draft: Draft) -> None:
    left = draft.roof.drop_at - draft.tick
    if left <= 0:
        draft.roof = replace(draft.roof, drop_at=draft.roof.drop_at + DROP_EVERY)
        draft.move_roof(1, "block" if lowest(draft.blocks, column_at(draft.hero.x)) else "ceiling")
    elif draft.roof.notch == NOTCHES - 1 and 0 <= LAST_CALL - left < PULSE:
        draft.note("hurry")


def marks_of(attack: Attack, column: int, tick: int) -> tuple[Mark, ...]:
    """Where and when an attack strikes, if it is aimed at a hero in this column."""
    inward, marks = 1 if column <= COLUMNS // 2 else -1, []
    for place, step in enumerate(attack.pattern):
        struck = column + inward * (place - len(attack.pattern) // 2)
        if step != "." and 0 <= struck < COLUMNS:
            at = tick + attack.warning + STEP * int(step)
            marks.append(Mark(struck, at, at + attack.lasts))
    return tuple(marks)


def attack(draft: Draft) -> None:
    room, tick = draft.room, draft.tick
    if room.marks:
        _land(draft)
    elif tick >= room.attack_at and room.plan.attacks:
        if any(block and block.due and block.kind == KEYSTONE for block in draft.blocks):
            return
        names = room.plan.attacks.split()
        chosen = ATTACKS[names[room.attacks % len(names)]]
        lull = room.plan.lull * (gear.TEMPER_PERCENT if draft.kit.cursed(gear.TEMPER) else 100)
        marks = marks_of(chosen, column_at(draft.hero.x), tick)
        ends = max(mark.until for mark in marks)
        room = replace(room, attacks=room.attacks + 1, attack_at=ends + lull // 100)
        if chosen.weapon != "spit" or _idol_awake(draft):
            room = replace(room, weapon=chosen.weapon, marks=marks, marked_at=tick)
            draft.note("warn")
        draft.room = room


def _idol_awake(draft: Draft) -> bool:
    return any(
        block and block.kind == IDOL and not coated(draft.kit, gear.FROST, block, draft.tick)
        for block in draft.blocks
    )


def _land(draft: Draft) -> None:
    """A blow costs a notch of ceiling, once for each attack. A close shave pays a relic."""
    room, tick, column = draft.room, draft.tick, column_at(draft.hero.x)
    over, hurt_at = True, room.hurt_at
    for mark in room.marks:
        if tick == mark.at:
            draft.note("strike", mark.column)
        if tick < mark.until + 2 * PULSE:  # long enough to be seen to end
            over = False
        if mark.column == column and tick == mark.at - PULSE:
            draft.room = replace(draft.room, dared_at=tick)
        elif mark.column == column and mark.at <= tick < mark.until and hurt_at < room.marked_at:
            _hurt(draft)
    if room.dared_at == tick - PULSE and draft.room.hurt_at < room.marked_at:
        relics = 1 + (gear.RUBY in draft.upgrades)
        draft.room = replace(draft.room, bag=draft.room.bag + relics)
        draft.note("shave", relics)
    if over:
        draft.room = replace(draft.room, marks=())


def _hurt(draft: Draft) -> None:
    room = draft.room
    if hatted(draft.kit, room):
        draft.note("parry")
    else:
        draft.note("hurt")
        draft.move_roof(1 + (gear.RUBY in draft.upgrades), room.weapon)
    draft.room = replace(room, hurt_at=draft.tick)


def pace_guardian(draft: Draft) -> None:
    """It keeps to the three places from which it covers the door. The frog hops over the middle."""
    room = draft.room
    if draft.tick % PACE_EVERY[room.floor] == 0 and room.won_at < 0:
        by = 1 if room.face == 1 else -1 if room.face == 3 else room.slid_by or 1
        by *= 2 if room.floor == 1 and room.face != 2 else 1
        slide(draft, tuple(range(ROWS)), by)
        draft.room = replace(draft.room, face=room.face + by)


def stagger_guardian(draft: Draft) -> None:
    """Each row that it loses calls off its attack, and wins back a notch of ceiling."""
    while draft.room.stage < ROWS:
        room = draft.room
        row = (ROWS - 1 - room.stage) * COLUMNS
        if any(draft.blocks[row : row + COLUMNS]):
            return
        stage = room.stage + 1
        plan = GUARDIANS[room.floor][stage] if stage < ROWS else replace(room.plan, attacks="")
        draft.room = replace(
            room,
            stage=stage,
            plan=plan,
            marks=(),
            attacks=0,
            attack_at=draft.tick + _STAGGER,
            bag=room.bag + gear.STAGE_RELICS,
        )
        draft.move_roof(-1)
        draft.note("stage", stage)
