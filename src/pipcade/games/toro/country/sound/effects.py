"""The open country's sounds. The rodeo's are heard here too."""

from pipcade.sound import Sound, Voice, hertz, hiss, phrase

_THUMP = Voice("sine", (150, 45), 0.16, 0.3)
_BOOM = (
    Voice("sine", (110, 30), 0.45, 0.3),
    Voice("noise", length=0.5, volume=0.28, filter="lowpass", cutoff=(2400, 120)),
)


def _ring(note: str, delay: float, length: float = 0.2, volume: float = 0.14) -> Voice:
    return Voice("triangle", (hertz(note),), length, volume, delay=delay)


def _calf(*pitch: float, length: float, quaver: float) -> Voice:
    mouth = (600, 2000, 1500, 700)
    return Voice(
        "sawtooth", pitch, length, 0.2, 0.03, 0.6,
        filter="lowpass", cutoff=mouth, resonance=4, vibrato=(14, quaver),
    )  # fmt: skip


def _whistle(note: str) -> Voice:
    pitch = hertz(note)
    return Voice("triangle", (pitch * 0.94, pitch, pitch, pitch * 0.9), 0.7, 0.09, 0.04, 0.7)


_WHISTLER = Voice("sine", (440,), 0.13, 0.2, 0.02, 0.6, vibrato=(6, 25))

SOUNDS: dict[str, Sound] = {
    "smash": (_THUMP, hiss((2600, 500), 0.16, 0.34), hiss((3400, 1200), 0.05, 0.24, delay=0.07)),
    "china": (
        hiss((7000, 4000), 0.14, 0.24),
        _ring("E7", 0),
        _ring("B6", 0.05),
        _ring("G7", 0.1, 0.14, 0.1),
    ),
    "bowl": (_THUMP, Voice("triangle", (95, 80), 0.5, 0.24, sustain=0.4, vibrato=(18, 300))),
    "skittle": (Voice("triangle", (520, 900), 0.09, 0.26), hiss((1800, 900), 0.04, 0.2)),
    "clank": (_THUMP, Voice("square", (310,), 0.08, 0.12), _ring("A5", 0.09), _ring("E6", 0.18)),
    "calf": (_calf(330, 392, 440, length=0.28, quaver=30), _ring("A6", 0.16, 0.2, 0.08)),
    "bleat": (_calf(520, 560, 400, length=0.45, quaver=110),),
    "coach warning": tuple(_ring("E6", 0.16 * ring, 0.22, 0.16) for ring in range(5)),
    "coach": tuple(Voice("triangle", (480, 260), 0.05, 0.2, delay=0.09 * n) for n in range(9)),
    "express warning": tuple(_ring(("C6", "A5")[n % 2], 0.2 * n, 0.2, 0.16) for n in range(5)),
    "express": (
        _whistle("A4"),
        _whistle("C5"),
        _whistle("F#5"),
        hiss((300, 900, 250), 1, 0.3, 0.2),
    ),
    "slam": (Voice("triangle", (240, 110), 0.08, 0.34), hiss((1200, 500), 0.05, 0.22, delay=0.09)),
    "paddle": (hiss((900, 2600), 0.12, 0.24),),
    "knock": (Voice("triangle", (260, 190), 0.05, 0.26),),
    "crack": (hiss((2400, 700), 0.05, 0.34), hiss((1500, 400), 0.14, 0.24, delay=0.08)),
    "splash": (hiss((600, 3000, 900), 0.36, 0.44, 0.02), Voice("sine", (320, 110), 0.14, 0.16)),
    "bubbles": tuple(
        Voice("sine", (260 + 70 * n, 620 + 70 * n), 0.07, 0.2, delay=0.13 * n) for n in range(4)
    ),
    "fall": (Voice("sine", (1100, 260), 0.7, 0.16, sustain=0.7),),
    "fuse": (_THUMP, hiss((6000, 8000, 6000), 0.7, 0.16, 0.1)),
    "boom": _BOOM,
    "whoa": (Voice("square", (260, 520, 390), 0.36, 0.09, sustain=0.6, vibrato=(9, 60)),),
    "routed": (
        *_BOOM,
        Voice("sine", (500, 1500), 0.8, 0.1, sustain=0.7, delay=0.15, vibrato=(11, 90)),
    ),
    "showdown": phrase("E5 B5 A5 C6 B5", 0.13, _WHISTLER, last=0.6),
    "trough": (
        _ring("D5", 0),
        _ring("A5", 0.08),
        _ring("D6", 0.16, 0.4),
        hiss((900, 2600), 0.2, 0.2),
    ),
}
