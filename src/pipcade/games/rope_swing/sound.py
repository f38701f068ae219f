"""The sounds and tunes of Rope Swing. All of them are at home in G major."""

from dataclasses import replace

from pipcade.sound import Sound, Track, Tune, Voice, hertz, hiss, phrase, vamp


def _creak(low: float, high: float, length: float, volume: float, ring: float) -> Voice:
    """A sawtooth slow enough to be heard as clicks, ringing in a narrow band like dry wood."""
    return Voice(
        "sawtooth", (low, high), length, volume, 0.01, 0.6, 0, "bandpass", (ring, ring * 1.25), 3
    )


_BELL = Voice("triangle", length=0.3, volume=0.2)
_HORN = Voice("pulse", length=0.2, volume=0.14, sustain=0.5, filter="lowpass", cutoff=(2600,))
_QUACK = Voice("sawtooth", (330, 250), 0.1, 0.4, 0.01, 0.5, 0, "bandpass", (1300, 900), 3)
_D5 = hertz("D5")

SOUNDS: dict[str, Sound] = {
    # Held, at the pitch of the rope or of the child's height.
    "rope": (Voice("triangle", volume=0.11, filter="lowpass", cutoff=(900,)),),
    "whistle": (Voice("sine", volume=0.09),),
    # The count has the sharpest attack of all, so that it cuts through the tune.
    "beat": (
        Voice("triangle", (_D5,), 0.16, 0.38, 0.001),
        Voice("sine", (_D5 * 4,), 0.04, 0.12, 0.001),
        hiss((2200,), 0.02, 0.1, attack=0.001),
    ),
    "creak-beat": (
        _creak(48, 70, 0.15, 0.8, _D5 * 2),
        Voice("triangle", (_D5,), 0.11, 0.34, 0.001),
    ),
    "creak": (_creak(30, 52, 0.28, 0.4, 620),),
    "step": (Voice("triangle", (190, 110), 0.05, 0.16),),
    "push": (
        Voice("triangle", (200, 330), 0.12, 0.2),
        hiss((300, 1100, 500), 0.5, 0.14, attack=0.2),
    ),
    "let-go": (Voice("triangle", (196, 520), 0.12, 0.3, 0.001), hiss((700, 2800), 0.3, 0.25)),
    "land": (Voice("sine", (170, 55), 0.16, 0.45, 0.001), hiss((1500, 500), 0.12, 0.2)),
    "safe": phrase("G4 B4 D5", 0.07, _BELL, 0.08),
    "perfect": phrase("G5 B5 D6 G6", 0.06, replace(_BELL, length=0.4, volume=0.15), 0.05),
    "apple": (*phrase("D6 B6", 0.06, _BELL), hiss((3200,), 0.05, 0.2)),
    "cheer": (
        hiss((900, 1300, 1000), 0.9, 0.32, attack=0.12),
        Voice(
            "sawtooth", (392, 523, 494), 0.7, 0.14, 0.1, 0.3, 0.05, "bandpass", (1100,), 2, (7, 40)
        ),
        Voice("sawtooth", (311, 415, 370), 0.8, 0.14, 0.12, 0.3, 0, "bandpass", (850,), 2, (5, 50)),
        *(hiss((1700,), 0.03, 0.3, delay=delay) for delay in (0.2, 0.31, 0.39, 0.52, 0.6, 0.74)),
    ),
    "splash": (
        Voice("sine", (260, 60), 0.22, 0.3, 0.001),
        Voice(
            "noise",
            length=0.75,
            volume=0.3,
            sustain=0.1,
            filter="lowpass",
            cutoff=(5200, 1600, 500),
        ),
        *(
            Voice("sine", (pitch, pitch * 2.2), 0.06, 0.14, delay=delay)
            for pitch, delay in ((380, 0.4), (520, 0.52), (440, 0.61), (640, 0.74))
        ),
    ),
    "quack": tuple(replace(_QUACK, delay=delay) for delay in (0.15, 0.31, 0.44)),
    "select": (Voice("triangle", (hertz("G5"),), 0.08, 0.25),),
    "win": (
        *phrase("D5 G5 B5 A5 C6 F#5", 0.12, _HORN, 0.35),
        *phrase("G3 B4 D5 G5", 0, replace(_HORN, length=0.9, volume=0.1), 1.1),
    ),
    "lose": (
        *phrase("D4 C#4 C4", 0.24, replace(_HORN, volume=0.22, cutoff=(500, 1400, 600)), 0.55),
        replace(_HORN, pitch=(247, 233), length=0.8, volume=0.22, delay=1.27, vibrato=(6, 45)),
    ),
}

# Root, fifth, and three notes of the chord higher up.
_CHORDS = {
    "G": "G2 D3 G3 B3 D4",
    "C": "C3 G2 G3 C4 E4",
    "D": "D3 A2 A3 D4 F#4",
    "Em": "E2 B2 G3 B3 E4",
    "Am": "A2 E3 A3 C4 E4",
    "Bm": "B2 F#2 B3 D4 F#4",
}
_BASS = Voice("triangle", length=0.3, volume=0.11, sustain=0.3)
_PLUCK = Voice("pulse", length=0.14, volume=0.06, filter="lowpass", cutoff=(2200, 700))
_PIPES = Voice("pulse", volume=0.05, sustain=0.5, filter="highpass", cutoff=(900,))
_DRUM = Voice("sine", (130, 55), 0.12, 0.1)
_SHAKER = Voice("noise", length=0.05, volume=0.025, filter="highpass", cutoff=(6000,))
_CLAP = hiss((1500,), 0.07, 0.14)


def _vamp(chords: str, pattern: str) -> str:
    return vamp(pattern, *(_CHORDS[chord] for chord in chords.split()))


def band(pace: int, lead: Voice, melody: str, chords: str, *parts: str) -> Tune:
    """A village band. The pluck, the claps and the pipes join in as the streak grows."""
    bass, pluck, drum, shaker, clap = parts
    melody = " ".join(melody.split())
    return Tune(
        pace,
        (
            Track(lead, melody),
            Track(_BASS, _vamp(chords, bass)),
            Track(_DRUM, drum),
            Track(_SHAKER, shaker),
            Track(_PLUCK, _vamp(chords, pluck), 1),
            Track(_CLAP, clap, 2),
            Track(_PIPES, melody, 3),
        ),
    )


_JIG = """
    D4 - G4 B4 - G4 | A4 B4 A4 G4 - D4 | E4 - G4 C5 - E5 | D5 - B4 G4 - . |
    E4 G4 A4 C5 - A4 | B4 - G4 E4 - G4 | A4 - B4 A4 G4 E4 | F#4 - - D4 - . |
    D4 - G4 B4 - G4 | A4 B4 C5 D5 - B4 | E5 - C5 G4 - E5 | D5 - B4 G4 - B4 |
    C5 B4 A4 E4 - A4 | F#4 - A4 D5 - C5 | B4 - G4 A4 - F#4 | G4 - - - . . |
    B4 - E5 G5 - E5 | F#5 - D5 B4 - . | C5 - E5 G5 - E5 | D5 - - B4 - . |
    A4 B4 C5 E5 - C5 | B4 C5 D5 G5 - D5 | E5 D5 C5 B4 A4 G4 | A4 - - D5 - . |
"""
_WALTZ = """
    B4 - - - E5 - | D5 - B4 - G4 - | A4 - - G4 E4 - | D4 - - - . . |
    E4 - G4 - B4 - | C5 - - B4 A4 - | B4 - - - F#4 - | E4 - - - . . |
    G4 - C5 - E5 - | D5 - - - B4 - | C5 - - B4 A4 - | B4 - - - G4 - |
    E5 - - F#5 G5 - | D5 - B4 - G4 - | A4 - - B4 C5 - | A4 - - - F#4 - |
"""
_REEL_A = """
    G4 - B4 G4 D5 - B4 G4 | E4 G4 C5 G4 E5 - C5 . | D5 B4 G4 B4 D5 - G5 - | F#5 D5 A4 D5 F#4 - . . |
    G4 - B4 G4 D5 - B4 G4 | E4 G4 C5 D5 E5 - G5 E5 | D5 - A4 B4 C5 A4 F#4 A4 | G4 - G4 - G4 - . . |
"""
_REEL_B = """
    E5 - - B4 E5 F#5 G5 E5 | D5 - - A4 D5 E5 F#5 D5 | C5 - E5 C5 G4 - C5 E5 | B4 - F#4 - B4 - . . |
    E5 - - B4 E5 F#5 G5 E5 | A5 - F#5 - D5 E5 F#5 D5 | E5 - C5 B4 A4 - C5 E5 | D5 - C5 - B4 - A4 - |
"""
FLUTE = Voice("triangle", volume=0.08, attack=0.02, sustain=0.6, vibrato=(5, 10))
FIDDLE = Voice("sawtooth", volume=0.11, attack=0.015, sustain=0.5, filter="lowpass", cutoff=(1900,))

TUNES = {
    "morning": band(
        264,
        FLUTE,
        _JIG,
        "G G C G Am Em Am D  G G C G Am D D G  Em Bm C G Am G C D",
        "0 - . 1 - .",
        ". 3 4 . 3 2",
        "x . . . . .",
        ". . x x . x",
        ". . . x . .",
    ),
    "evening": band(
        174,
        replace(FLUTE, wave="sine", volume=0.06, attack=0.04),
        _WALTZ,
        "Em G Am D Em Am Bm Em  C G Am Em C G Am D",
        "0 - - - 1 -",
        ". 2 3 4 3 2",
        "x . . . . .",
        ". . x . x .",
        ". . . . x .",
    ),
    "reel": band(
        368,
        FIDDLE,
        _REEL_A + _REEL_B + _REEL_A,
        "G C G D G C D G  Em D C Bm Em D Am D  G C G D G C D G",
        "0 - . . 1 - . .",
        ". . 3 4 . . 3 2",
        "x . . . x . . .",
        ". . x . . . x x",
        ". . x . . . x .",
    ),
}
