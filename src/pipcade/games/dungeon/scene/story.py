"""The intro: a great door slides open, and PAL breaks the bad news."""

from pipcade.engine import Effects, Pen, lerp

from ..levels import FLOOR, HEIGHT, WIDTH
from ..lines import INTRO
from .figure import CHEER, COWER, RUN, draw_figure, idling
from .hall import TEMPLE, draw_back, draw_beam, draw_frame, draw_loft

_OPEN_TICKS = 50
_LIT_AT = 70
_SPEAKS_AT = 96
_TICKS_A_LETTER = 2
_PAUSE = 70  # after each line
_SHRINKS, _ARMED = 2, 3  # the lines at which the ceiling drops and the gun comes out
_VOWELS = "aeiou"


def intro(tick: int, pen: Pen, fx: Effects, lines: tuple[tuple[int, str], ...] = INTRO) -> bool:
    line, ticks = _cue(tick, lines)
    face, words = lines[min(line, len(lines) - 1)]
    typed = len(words) if line == len(lines) else max(0, ticks // _TICKS_A_LETTER)
    speaking = ticks >= 0 and typed < len(words)
    frame = 2 * face + (speaking and tick // 6 % 2)

    _draw_set(pen, tick, line, ticks, frame)
    pen.say(words, "pal", frame, min(typed, len(words)))
    if tick == 0:
        fx.sound("door")
    elif tick == _LIT_AT:
        fx.sound("boot")
    elif line == _SHRINKS and ticks == 8:
        fx.sound("slam", volume=70)
        fx.shake(3)
        fx.burst(WIDTH // 2, 46, ("sand", "ochre"), 40, life=50, angle=90, spread=60, width=WIDTH)
    elif line == _ARMED and ticks == 0:
        fx.sound("upgrade", volume=60)
        fx.animate("twinkle", 126, FLOOR - 28, 6)
    if speaking and ticks % (2 * _TICKS_A_LETTER) == 0:
        babble(fx, words, typed)
    return line < len(lines)


def _cue(tick: int, lines: tuple[tuple[int, str], ...]) -> tuple[int, int]:
    """Which line is being spoken, and for how long it has been."""
    ticks = tick - _SPEAKS_AT
    for line, (_, words) in enumerate(lines):
        length = len(words) * _TICKS_A_LETTER + _PAUSE
        if ticks < length:
            return line, ticks
        ticks -= length
    return len(lines), ticks


def babble(fx: Effects, words: str, at: int) -> None:
    """One blip for two letters: their vowel, if any. The pitch sinks through a sentence."""
    pair = words[at : at + 2].lower()
    vowels = [letter for letter in pair if letter in _VOWELS]
    pitch = ord(pair[0]) % 3 + 2 - (at - words.rfind(".", 0, at)) // 12
    if vowels:
        fx.sound("voice-" + vowels[0], pitch)
    elif pair[0].isalpha() or pair[0].isdigit():
        fx.sound("voice-s" if pair[0] in "scfthxz" else "voice-m", pitch)


def _draw_set(pen: Pen, tick: int, line: int, ticks: int, frame: int) -> None:
    ceiling = 28 if line < _SHRINKS else lerp(28, 46, ticks if line == _SHRINKS else 8, 8)
    x, y, lit = lerp(30, 120, tick - 20, 56), ceiling + 64, tick >= _LIT_AT
    draw_back(pen, TEMPLE, (120, y, 110) if lit else (), x, line == _SHRINKS)
    draw_loft(pen, ceiling, line == _SHRINKS)
    pen.foreground()
    for rod in (85, 145):
        pen.tile("rod", rod, ceiling, 10, 18)
    draw_beam(pen, TEMPLE, ceiling)
    pen.sprite("monitor", 120, y)
    if lit:
        # An old tube: a line, then a flood of light, then the picture.
        warm = tick - _LIT_AT
        if warm < 14:
            tall = max(2, warm * warm // 3)
            pen.rect(69, y - 5 - tall // 2, 102, tall, "ice", 100 - 5 * warm)
        else:
            pen.sprite("pal-lamps", 120, y - 5, frame)
        pen.glow(120, y - 5, 58, "teal", 16)
    pose = idling(tick)
    if x < 120:
        pose = RUN + tick // 4 % 4
    elif line == _SHRINKS:
        pose = COWER + tick // 6 % 2
    elif line == _ARMED and ticks < 60:
        pose = CHEER
    draw_figure(pen, x, FLOOR, 1, pose, gun=0 if line >= _ARMED else -1)
    draw_frame(pen, TEMPLE)
    leaf = WIDTH // 2 - tick * tick * WIDTH // (2 * _OPEN_TICKS * _OPEN_TICKS)
    if leaf > 0:
        pen.tile("gate", 0, 0, leaf, HEIGHT, leaf)
        pen.tile("gate", WIDTH - leaf, 0, leaf, HEIGHT)
        pen.tile("gate-edge", leaf - 12, 0, 12, HEIGHT)
        pen.tile("gate-edge", WIDTH - leaf, 0, 12, HEIGHT)
