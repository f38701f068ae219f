"""Sounds, sparks and shakes. Guns and stone do as they do in the temple."""

from pipcade.engine import Effects, noise

from ...levels import BLOCK_WIDTH, FLOOR, MUZZLE, WARNING, WIDTH
from ...scene.reactions import bustle, exits, forewarn, gunfire, squish, stonework
from ...scene.story import babble
from ...state import PLAYING, Event, centre_of
from ..floors import NOTCHES
from ..gear import QUICK
from ..landings import LINE_TICKS
from ..lines import FINALE
from ..state import ENDING, WAKING, State
from .guardian import DYING_TICKS

_GOLD = ("gold", "amber", "white")
_FIRE = ("gold", "flame", "red")
_WATER = ("ice", "sky", "white")
# The sound and the splash of each weapon.
_BLOWS = {
    "spit": ("splat", ("lime", "grass")),
    "dart": ("chip", ("silver", "white")),
    "fire": ("whoosh", _FIRE),
    "fist": ("crash", ("lime", "sand", "clay")),
    "tongue": ("splat", ("pink", "orchid")),
    "rain": ("splat", _WATER),
    "geyser": ("whoosh", _WATER),
    "ray": ("blast", _FIRE),
}
# Events that are only heard.
_SOUNDS = {
    "click": "click",
    "broke": "click",
    "fuse": "fuse",
    "select": "select",
    "upgrading": "door",
    "shop": "boot",
    "rest": "winch",
    "arming": "door",
    "warn": "warn",
    "slide": "slide",
    "vent": "whoosh",
}
# (sound, word, colour) for what befalls the hero.
_NEWS = {
    "hurt": ("ouch", "OUCH", "red"),
    "parry": ("clang", "HARD HAT", "gold"),
    "jack": ("clang", "JACK!", "gold"),
}


def react(before: State, after: State, fx: Effects) -> None:
    heard: list[str] = []  # a chain of effects sounds once
    for event in after.events:
        kind = event.kind
        if kind in _SOUNDS:
            fx.sound(_SOUNDS[kind])
        elif kind in ("chip", "break"):
            if heard.count(kind) < (1 if kind == "chip" else 3):
                strength = event.value if event.value in (1, 2, 3, 5) else 8
                stonework(Event(kind, event.x, event.y, strength), fx)
        elif kind == "shot" and after.kit.gun != QUICK:
            fx.sound("thump")
            fx.animate("zap", event.x, event.y - 3, 2)
            fx.shake(1)
        elif not kind.startswith("shot:"):
            gunfire(Event("bounce", event.x, event.y) if kind == "armour" else event, fx)
            stonework(event, fx)
            exits(event, fx)
            _fight(after, event, kind in heard, fx)
            _fortune(after, event, fx)
        heard.append(kind)
    _ambience(before, after, fx)


def _fight(state: State, event: Event, again: bool, fx: Effects) -> None:
    kind, x, y = event.kind, event.x, event.y
    if kind == "strike":
        sound, colours = _BLOWS[state.room.weapon]
        fx.burst(centre_of(event.value), FLOOR - 2, colours, 8, speed=110, spread=120, width=16)
        if not again:
            fx.sound(sound, volume=70)
            fx.shake(1 + state.room.guarded)
    elif kind in _NEWS:
        sound, word, colour = _NEWS[kind]
        fx.sound(sound)
        fx.popup(word, x, MUZZLE - 8, colour)
        fx.flash(colour)
        fx.freeze()
    elif kind == "arc":
        fx.animate("lightning", x + event.value * BLOCK_WIDTH // 2, y, 3)
    elif kind == "grow":
        fx.burst(x, y, ("lime", "grass"), 6, speed=24, gravity=-30, width=16)
    elif kind == "stage":
        x, y = centre_of(state.room.face + 2), state.roof.y(state.tick) + 70 - 20 * event.value
        fx.sound("roar", 2 * event.value)
        fx.burst(x, y, _GOLD, 40, speed=140, width=110)
        fx.shake(4)
        fx.freeze()
    elif kind == WAKING:
        fx.sound("rumble")


def _fortune(state: State, event: Event, fx: Effects) -> None:
    kind, x, y = event.kind, event.x, event.y
    if kind == "relic":
        fx.sound("relic", min(12, state.room.bag))
        fx.animate("relic", x, y, 6, dx=(state.hero.x - x) * 5 // 2, dy=(MUZZLE + 12 - y) * 5 // 2)
        fx.popup(f"+{event.value}", state.hero.x, MUZZLE - 6, "gold")
    elif kind == "shave":
        fx.sound("relic", 7)
        fx.popup(f"CLOSE! +{event.value}", x, MUZZLE - 6, "gold")
    elif kind == "open":
        door = state.room.doors[event.value]
        x, y = centre_of(door.column) + 12 * (door.width - 1), state.roof.y(state.tick)
        fx.sound("door", volume=35)
        fx.burst(x, y, _GOLD + _WATER, 30, speed=110, life=50, gravity=120, angle=90, spread=150)
    elif kind == "win":
        fx.count("wins")
        fx.sound("hooray")
        fx.popup(f"+{event.value:,}", x, MUZZLE - 30, "lime")
        fx.freeze()
    elif kind.startswith("take:"):
        fx.sound("upgrade")
    elif kind == ENDING:
        fx.sound("boot")
        fx.count("descents")
    elif kind == "death":
        squish(x, state.room.bag, state.outcome, fx)


def _ambience(before: State, state: State, fx: Effects) -> None:
    tick, roof, room, ticks = state.tick, state.roof, state.room, state.tick - state.since
    if state.phase == ENDING:
        line, ticks = divmod(ticks, LINE_TICKS)
        if line < len(FINALE) and ticks % 4 == 0 and ticks // 2 < len(FINALE[line][2]):
            babble(fx, FINALE[line][2], ticks // 2)
    elif state.phase == WAKING and ticks == 110:
        fx.sound("roar")
        fx.shake(4)
    elif state.phase == PLAYING and not state.outcome:
        top, left = roof.y(tick), roof.drop_at - tick
        if 0 < left <= WARNING:
            forewarn(left, roof.notch == NOTCHES - 1, top, fx)
        if tick - roof.moved_at == 16 and top > roof.was:
            stonework(Event("slam", WIDTH // 2, top), fx)
        elif tick == roof.moved_at and roof.y(tick + 16) < top:
            fx.sound("winch", volume=60)
        bustle(before.hero, state.hero, state.gun, tick, fx)
        dying = tick - room.won_at
        if room.guarded and dying <= DYING_TICKS and dying % 10 == 0:
            x = centre_of(room.face) + noise(dying) % 96
            stonework(Event("blast", x, top + 20 + dying * dying // 40), fx)
