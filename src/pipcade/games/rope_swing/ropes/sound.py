"""The sounds of the ropes, and a tune for each reach."""

from dataclasses import replace

from pipcade.sound import Sound, Tune, Voice, hertz, hiss

from ..sound import FIDDLE, FLUTE, band

_G4 = hertz("G4")

SOUNDS: dict[str, Sound] = {
    "wind": (Voice("noise", volume=0.16, filter="bandpass", cutoff=(700,), resonance=1.5),),
    "catch": (Voice("triangle", (_G4,), 0.16, 0.3, 0.001), hiss((1800, 600), 0.05, 0.2)),
    "now": (Voice("sine", (_G4 * 4,), 0.05, 0.14, 0.001),),
    "swish": (Voice("triangle", (392, 1175), 0.16, 0.22), hiss((900, 4200), 0.3, 0.28)),
    "boing": (Voice("triangle", (130, 390, 300), 0.3, 0.36, vibrato=(22, 120)),),
    "bell": tuple(
        Voice("sine", (_G4 * partial,), 1.2 / partial, 0.26 / partial, 0.001)
        for partial in (1, 2, 2.4, 4)
    ),
    "winch": (Voice("sawtooth", (18, 30), 0.8, 0.5, 0.01, 0.7, 0, "bandpass", (1400,), 3),),
    "zip": (Voice("sawtooth", (200, 700), 0.7, 0.2, 0.02, 0.5, 0, "bandpass", (1200, 2600), 2),),
    "rip": (Voice("sawtooth", (40, 90), 0.25, 0.4, filter="highpass"), hiss((2600,), 0.2, 0.2)),
    "mew": (Voice("sawtooth", (900, 1300, 800), 0.3, 0.2, 0.02, 0.5, 0, "bandpass", (1900,), 2),),
    "thunder": (Voice("noise", length=1.6, volume=0.5, filter="lowpass", cutoff=(900, 160, 90)),),
}

_ORCHARD = """
    G4 - B4 D5 - B4 | C5 - E5 G5 - E5 | D5 - B4 G4 A4 B4 | A4 - - D4 - . |
    G4 - B4 D5 - G5 | E5 - C5 A4 B4 C5 | D5 - A4 F#4 - A4 | G4 - - - . . |
"""
_ORCHARD_B = """
    E5 - E5 E5 D5 B4 | C5 - C5 C5 B4 G4 | A4 B4 C5 E5 - C5 | D5 - - F#5 - . |
    G5 - D5 B4 - D5 | E5 - C5 G4 - C5 | A4 - D5 C5 B4 A4 | B4 - G4 G4 - . |
"""
_MILL = """
    D5 B4 G4 B4 D5 - D5 - | E5 C5 G4 C5 E5 - E5 - | D5 B4 G4 B4 D5 E5 D5 B4 | A4 - D4 - A4 - . . |
    C5 A4 E4 A4 C5 - C5 - | B4 G4 E4 G4 B4 - B4 - | A4 F#4 D4 F#4 A4 B4 C5 A4 | G4 - B4 - G4 - . . |
"""
_MILL_B = """
    G5 - - E5 C5 - E5 - | D5 - - B4 G4 - B4 - | C5 - B4 - A4 - E5 - | D5 - - - F#5 - - . |
    G5 - - E5 C5 - E5 - | G5 - - D5 B4 - D5 - | C5 B4 A4 G4 F#4 - A4 - | G4 - - - . . . . |
"""
_TOWN = """
    B4 - D5 - G5 - | F#5 - - E5 D5 - | E5 - G4 - B4 - | D5 - - - B4 - |
    C5 - E5 - G5 - | D5 - - C5 B4 - | A4 - C5 - E5 - | D5 - - - . . |
    G5 - F#5 - E5 - | D5 - F#5 - B4 - | E5 - D5 - C5 - | B4 - D5 - G4 - |
    A4 B4 C5 - E5 - | D5 - - C5 A4 - | G4 - B4 - D5 - | G4 - - - . . |
    E4 - G4 - C5 - | D4 - G4 - B4 - | C5 - B4 - A4 - | F#4 - A4 - D5 - |
"""
_GORGE = """
    E4 - - - B4 - - A4 | G4 - E4 - - - . . | A4 - - - E5 - - C5 | B4 - - - F#4 - . . |
    E5 - - - B4 - G4 - | C5 - - B4 G4 - E4 - | F#4 - A4 - D5 - A4 - | B4 - - - - - . . |
    G5 - - - E5 - C5 - | F#5 - - - D5 - A4 - | E5 - C5 - A4 - C5 - | B4 - D5 - F#5 - . . |
    G5 - F#5 - E5 - B4 - | C5 - E5 - A4 - - - | B4 - - A4 F#4 - D4 - | E4 - - - - - . . |
"""
_HARBOUR = """
    B4 - B4 B4 - G4 | E4 - G4 B4 - . | A4 - A4 A4 - F#4 | D4 - F#4 A4 - . |
    B4 - E5 E5 - F#5 | G5 - E5 C5 - E5 | D5 - B4 F#4 - B4 | E4 - - E4 - . |
"""
_HARBOUR_B = """
    G5 - - D5 - - | E5 D5 C5 G4 - C5 | D5 - - A4 - - | B4 C5 B4 F#4 - . |
    G4 A4 B4 D5 - G5 | E5 - C5 A4 - C5 | B4 - D5 F#5 - D5 | E5 - - - . . |
"""
_JIG = "0 - . 1 - .", ". 3 4 . 3 2", "x . . x . .", ". . x . x x", ". . . x . ."
_WALTZ = "0 - - - 1 -", ". . 3 4 3 2", "x . . . . .", ". . x . x .", ". . x . x ."
_REEL = (
    "0 - . 1 0 - 1 .",
    ". 2 3 4 . 2 3 4",
    "x . . . x . . .",
    ". . x . . . x x",
    ". . x . . . x .",
)
_AIR = "0 - - - - - 1 -", "2 3 4 3 2 3 4 3", "x . . x . . . .", ". . . . x . . .", ". . . . x . . x"
_CHIME = Voice("sine", volume=0.1, attack=0.002, sustain=0.15)
_SQUEEZEBOX = Voice(
    "square", volume=0.055, attack=0.02, sustain=0.6, filter="lowpass", cutoff=(1700,)
)


def _twice_and_between(
    pace: int, lead: Voice, tunes: tuple[str, str], chords: tuple[str, str], parts: tuple[str, ...]
) -> Tune:
    return band(pace, lead, " ".join((*tunes, tunes[0])), " ".join((*chords, chords[0])), *parts)


TUNES = {
    "orchard": _twice_and_between(
        280, FLUTE, (_ORCHARD, _ORCHARD_B), ("G C G D G Am D G", "Em C Am D G C D G"), _JIG
    ),
    "mill": _twice_and_between(
        340, FIDDLE, (_MILL, _MILL_B), ("G C G D Am Em D G", "C G Am D C G D G"), _REEL
    ),
    "town": band(230, _CHIME, _TOWN, "G D Em Bm C G Am D  Em Bm C G Am D G G  C G Am D", *_WALTZ),
    "gorge": band(
        240,
        replace(FLUTE, wave="sine", attack=0.05, vibrato=(5, 22)),
        _GORGE,
        "Em C Am Bm Em C D Bm  C D Am Bm Em Am Bm Em",
        *_AIR,
    ),
    "harbour": _twice_and_between(
        270,
        _SQUEEZEBOX,
        (_HARBOUR, _HARBOUR_B),
        ("Em Em D D Em C Bm Em", "G C D Bm G Am Bm Em"),
        _JIG,
    ),
}
