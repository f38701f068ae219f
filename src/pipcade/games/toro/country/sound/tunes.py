"""A tune for each region. Each has eight steps to a bar, and more tracks as the danger grows."""

from pipcade.sound import Track, Tune, Voice, hiss, vamp

_VOICINGS = {  # the bass's root and fifth, then three notes to pick
    "C": "C3 G2 E4 G4 C5",
    "D": "D3 A2 D4 F#4 A4",
    "Dm": "D3 A2 D4 F4 A4",
    "E": "E3 B2 E4 G#4 B4",
    "Em": "E3 B2 E4 G4 B4",
    "F": "F2 C3 F4 A4 C5",
    "G": "G2 D3 D4 G4 B4",
    "Gm": "G2 D3 D4 G4 Bb4",
    "A": "A2 E3 C#4 E4 A4",
    "Am": "A2 E3 C4 E4 A4",
    "Bb": "Bb2 F2 D4 F4 Bb4",
    "B": "B2 F#2 D#4 F#4 B4",
}
_BASS = Voice("triangle", volume=0.11, sustain=0.4)
_BANJO = Voice("pulse", volume=0.028)
_HOOF = Voice("triangle", (760, 500), 0.035, 0.07)
_KICK = Voice("sine", (130, 48), 0.11, 0.15)
_SNARE = hiss((2400,), 0.07, 0.11)
_SHAKER = hiss((8000,), 0.03, 0.08)
_FIDDLE = Voice(
    "sawtooth", volume=0.09, attack=0.02, sustain=0.6,
    filter="lowpass", cutoff=(2400,), vibrato=(6, 16),
)  # fmt: skip
_HARMONICA = Voice(
    "square", volume=0.055, attack=0.03, sustain=0.7,
    filter="lowpass", cutoff=(1900,), vibrato=(5, 24),
)  # fmt: skip
_WHISTLE = Voice("sine", volume=0.075, attack=0.04, sustain=0.6, vibrato=(5, 22))
_TRUMPET = Voice(
    "square", volume=0.055, attack=0.012, sustain=0.7,
    filter="lowpass", cutoff=(2800,), vibrato=(6, 14),
)  # fmt: skip


def band(
    pace: int, lead: Voice, melody: str, chords: str, bass: str, picking: str, *more: Track
) -> Tune:
    bars = [_VOICINGS[chord] for chord in chords.split()]
    return Tune(
        pace,
        (
            Track(lead, melody),
            Track(_BASS, vamp(bass, *bars)),
            Track(_BANJO, vamp(picking, *bars)),
            *more,
            Track(_KICK, "x . . . x . . .", 1),
            Track(_SNARE, ". . x . . . x .", 2),
            Track(_SHAKER, "x x x x x x x x", 3),
        ),
    )


_REEL = """
    G4 B4 D5 - D5 E5 D5 B4 | G5 - D5 - B4 - G4 - | C5 E5 G5 - G5 A5 G5 E5 | D5 - B4 - G4 - . . |
    G4 B4 D5 - D5 E5 D5 B4 | G5 - A5 - B5 - G5 - | A5 G5 E5 - F#5 E5 D5 - | G5 - D5 - G4 - . . |
"""
_REEL_TURN = """
    E5 - - G5 B5 - G5 E5 | C5 - - E5 G5 - E5 C5 | B4 D5 G5 D5 B4 D5 G5 B5 | A5 - F#5 - D5 - . . |
    E5 - - G5 B5 - G5 E5 | C6 - B5 - A5 - G5 - | E5 F#5 G5 E5 C#5 - A4 - | D5 - E5 - F#5 - D5 - |
"""
_BLUES = """
    E5 - - - G5 - E5 D5 | E5 - B4 - . . B4 D5 | E5 - - - G5 - A5 Bb5 | B5 - - - - - . . |
    A5 - - - C6 - A5 G5 | A5 - E5 - . . E5 G5 | E5 - - - D5 - B4 - | E5 - - - - - . . |
    B5 - B5 - A5 - F#5 - | A5 - A5 - G5 - E5 - | G5 - E5 - D5 B4 D5 E5 | F#5 - - - D#5 - B4 - |
"""
_BLUES_TURN = """
    G5 - - - - - E5 - | F#5 - - - - - D5 - | E5 - G5 - B5 - E6 - | D6 - B5 - - - . . |
    C6 - - - G5 - E5 - | A5 - - - F#5 - D5 - | B4 - D#5 - F#5 - A5 - | B5 - - - - - . . |
"""
_LULLABY = """
    E5 - - A5 C6 - B5 A5 | G5 - - E5 G5 - - - | F5 - - A5 C6 - D6 C6 | B5 - - - G#5 - - - |
    E5 - - A5 C6 - B5 A5 | G5 - - C6 E6 - D6 C6 | D6 - A5 - F5 - A5 - | B5 - - - E5 - - - |
    A5 - - - F5 - A5 C6 | B5 - - - G5 - B5 D6 | E6 - - D6 C6 - G5 - | A5 - - - - - E5 - |
    F5 - - E5 D5 - F5 A5 | C6 - - B5 A5 - E5 - | G#5 - B5 - D6 - B5 - | A5 - - - - - . . |
"""
_RIDE = """
    D5 - - - A5 - - - | A5 - G5 F5 E5 - D5 - | C5 - - - G5 - - - | G5 - F5 E5 C5 - - - |
    D5 - - - F5 - Bb5 - | A5 - - - F5 - C5 - | D5 - G5 - Bb5 - G5 - | A5 - - - - - . . |
"""
_RIDE_TURN = """
    C6 - - - A5 - F5 A5 | G5 - - - E5 - C5 E5 | F5 - A5 - D6 - - - | C6 - A5 - E5 - - - |
    Bb5 - - - D6 - Bb5 - | A5 - - - C6 - A5 - | G5 - Bb5 - D6 - E6 - | C#6 - - - A5 - E5 - |
"""
_HOME = """
    G5 - - - E5 - G5 - | C6 - - - A5 - F5 - | E5 - G5 - C6 - E6 - | D6 - - - - - G5 - |
    C6 - - - A5 - E5 - | F5 - A5 - C6 - D6 - | B5 - G5 - A5 - B5 - | C6 - - - - - . . |
"""

TUNES = {
    "high noon": band(
        372, _FIDDLE, _REEL * 2 + _REEL_TURN, "G G C G G G D G " * 2 + "Em C G D Em C A D",
        "0 - . . 1 - . .", ". 2 3 4 . 2 3 4", Track(_HOOF, "x . x x x . x ."),
    ),
    "iron horse": band(
        400, _HARMONICA, _BLUES * 2 + _BLUES_TURN,
        "Em Em Em Em Am Am Em Em B Am Em B " * 2 + "C D Em G C D B B",
        "0 . 0 . 1 . 1 .", ". 3 . 4 . 3 . 4", Track(hiss((1300,), 0.07, 0.07), "x . x x x . x x"),
    ),
    "moon raft": band(
        232, _WHISTLE, _LULLABY, "Am Em F E Am C Dm E F G C Am Dm Am E Am",
        "0 - - . 1 - - .", "2 3 4 3 2 3 4 3",
    ),
    "first light": band(
        360, _TRUMPET, _RIDE * 2 + _RIDE_TURN, "Dm Dm C C Bb F Gm A " * 2 + "F C Dm Am Bb F Gm A",
        "0 . 0 0 1 . 0 0", "2 . 3 3 4 . 3 3", Track(_HOOF, "x . x x x . x x"),
    ),
}  # fmt: skip
HOME = band(300, _TRUMPET, _HOME, "C F C G Am F G C", "0 - - . 1 - - .", "2 3 4 3 2 3 4 3")
