"""Toro's sounds, and the gallop that the band plays."""

from pipcade.sound import Sound, Track, Tune, Voice, hertz, hiss, phrase, vamp


def _bugle(notes: str, pace: float, volume: float = 0.16, last: float = 0.3) -> Sound:
    """Notes one after another, with the last one held."""
    horn = Voice(
        "square", (440,), pace * 1.2, volume, sustain=0.5, filter="lowpass", cutoff=(3200,)
    )
    return phrase(notes, pace, horn, last=last)


def _moo(pitch: tuple[float, ...], length: float, delay: float = 0) -> Voice:
    """A buzzing throat behind a mouth that opens and closes."""
    return Voice(
        "sawtooth",
        pitch,
        length,
        0.24,
        attack=0.05,
        sustain=0.6,
        delay=delay,
        filter="lowpass",
        cutoff=(300, 1100, 900, 350),
        resonance=5,
        vibrato=(6, 25),
    )


def _bell(note: str, delay: float = 0, length: float = 0.25, volume: float = 0.16) -> Voice:
    return Voice("triangle", (hertz(note),), length, volume, delay=delay)


_THUMP = Voice("sine", (150, 45), 0.18, 0.36)

SOUNDS: dict[str, Sound] = {
    "hop": (
        Voice("triangle", (392, 250), 0.05, 0.26),
        Voice("triangle", (294, 190), 0.06, 0.22, delay=0.075),
        hiss((1800, 900), 0.03, 0.14),
    ),
    "squelch": (
        Voice("sine", (110, 90, 330), 0.2, 0.28, vibrato=(28, 300)),
        hiss((400, 1400, 500), 0.2, 0.26),
    ),
    "bump": (Voice("triangle", (170, 90), 0.09, 0.34), hiss((700, 300), 0.05, 0.2)),
    "snort": (hiss((900, 1700, 700), 0.16, 0.5, 0.02),),
    "charge": (_moo((110, 165, 220), 0.26), hiss((500, 3500), 0.24, 0.3, 0.08)),
    "thud": (_THUMP, hiss((500, 150), 0.16, 0.24)),
    "ready": (_bell("A5", 0.06), _bell("D6", 0.13), _bell("A6", 0.2, 0.35)),
    "gasp": (
        hiss((600, 1100, 1300), 0.4, 0.34, 0.1),
        Voice("triangle", (294, 415, 440), 0.36, 0.08, attack=0.08, vibrato=(11, 50)),
        Voice("triangle", (233, 330, 349), 0.4, 0.08, attack=0.1, vibrato=(8, 60)),
    ),
    "cheer": (hiss((900, 1500, 1200), 1.6, 0.26, 0.15),),
    "pop": (Voice("sine", (300, 900), 0.08, 0.22, delay=0.05),),
    "crunch": (
        hiss((3000, 1200), 0.05, 0.3),
        hiss((2400, 900), 0.07, 0.26, delay=0.07),
        _bell("D5", 0.02, 0.12),
        _bell("A5", 0.1),
    ),
    "golden": tuple(
        _bell(note, 0.05 * place, 0.3, 0.13)
        for place, note in enumerate(("D6", "F#6", "A6", "D7", "A6", "D7"))
    ),
    "gate": (
        Voice("sawtooth", (180, 260, 210, 340), 0.3, 0.07, delay=0.1, vibrato=(32, 120)),
        Voice("square", (587,), 0.3, 0.08, delay=0.3, filter="bandpass", cutoff=(900,)),
        Voice("square", (880,), 0.4, 0.1, delay=0.3, filter="bandpass", cutoff=(1300,)),
    ),
    # What hit him.
    "cactus": (_THUMP, Voice("square", (900, 2200, 1500), 0.14, 0.12)),
    "lasso": (_THUMP, hiss((800, 5000), 0.09, 0.3)),
    "horseshoe": (_THUMP, _bell("B6", 0, 0.6, 0.12), _bell("F7", 0, 0.4, 0.08)),
    "hat": (_THUMP, hiss((1200, 200), 0.22, 0.3)),
    "boot": (_THUMP, Voice("triangle", (120, 420, 200), 0.25, 0.22, vibrato=(22, 200))),
    # Each trick has a warning that can be told apart by ear.
    "lasso warning": tuple(
        hiss((700, 1800 + 400 * turn, 900), 0.2, 0.3, 0.08, 0.26 * turn) for turn in range(3)
    ),
    "lasso trick": (hiss((1500, 6000), 0.07, 0.36), Voice("sine", (500, 1300), 0.1, 0.1)),
    "hat warning": (Voice("sine", (520, 700, 640, 920), 0.8, 0.09, attack=0.4, vibrato=(7, 40)),),
    "hat trick": (hiss((500, 1600, 1100, 400), 0.85, 0.4, 0.15),),
    "boot warning": tuple(
        Voice("triangle", (2600 + 200 * spur,), 0.12, 0.1, delay=0.27 * spur, vibrato=(40, 150))
        for spur in range(3)
    ),
    "boot trick": (Voice("sine", (120, 40), 0.16, 0.34), hiss((400, 200), 0.1, 0.2)),
    "count": _bugle("A4", 0.1, last=0.16),
    "go": _bugle("A4 D5 F#5 A5", 0.06),
    "select": (Voice("triangle", (700, 520), 0.05, 0.25),),
    "win": (*_bugle("A4 D5 F#5 A5 F#5 A5 D6", 0.1, 0.14, 0.6), _moo((131, 165, 196), 0.5, 0.9)),
    "lose": (_moo((175, 185, 147, 98), 0.85, 0.18),),
}

# The tune has eight steps to a bar, and 48 bars: A, A again with a new ending, then B in the minor.
_CALL = """
    A4 - D5 D5 D5 - F#5 - | A5 - - - F#5 - D5 - | G5 - G5 G5 B5 - G5 - | F#5 - - - D5 - . . |
    A4 - D5 D5 D5 - F#5 - | A5 - - - B5 - A5 - | G#5 - E5 E5 F#5 - G#5 - | A5 - - - - - . . |
    A4 - D5 D5 D5 - F#5 - | A5 - - - C6 - A5 - | B5 - B5 B5 D6 - B5 - | Bb5 - - - G5 - . . |
"""
_OPEN_END = """
    A5 - F#5 F#5 D5 - F#5 - | E5 - G#5 G#5 B5 - G#5 - | A5 - G5 - F#5 - E5 - | C#5 - A4 - . . . . |
"""
_FULL_END = (
    "A5 - F#5 A5 D6 - A5 - | G5 - E5 G5 C#6 - E6 - | D6 - A5 - F#5 - A5 - | D5 - - - . . . . |"
)
_PRAIRIE = """
    B4 - - - - - F#5 - | F#5 - - - E5 - D5 - | E5 - - - - - C#5 - | A4 - - - - - . . |
    G4 - - - B4 - D5 - | G5 - - - F#5 - E5 - | F#5 - - - - - G5 F#5 | C#5 - - - - - . . |
    B4 - - - - - F#5 - | B5 - - - A5 - F#5 - | G5 - - - - - B5 - | D6 - - - B5 - G5 - |
    E5 - E5 E5 G5 - B5 - | E5 - E5 E5 G#5 - B5 - | A5 - A5 A5 A5 - A5 A5 | A5 - G5 - E5 - C#5 - |
"""
_MELODY = _CALL + _OPEN_END + _CALL + _FULL_END + _PRAIRIE

_CALL_CHORDS = "D D G D  D D E A  D D G Gm "
_CHORDS = (
    f"{_CALL_CHORDS} D E A A  {_CALL_CHORDS} D A D D  Bm Bm A A  G Em F# F#  Bm Bm G G  Em E A A"
).split()
_VOICINGS = {  # the bass's root and fifth, then two notes for the banjo
    "D": "D3 A2 F#4 A4",
    "G": "G2 D3 G4 B4",
    "Gm": "G2 D3 G4 Bb4",
    "E": "E3 B2 E4 G#4",
    "Em": "E3 B2 E4 G4",
    "A": "A2 E3 E4 A4",
    "Bm": "B2 F#2 D4 F#4",
    "F#": "F#2 C#3 F#4 A#4",
}


def _each_bar(pattern: str) -> str:
    return vamp(pattern, *(_VOICINGS[chord] for chord in _CHORDS))


_TRUMPET = Voice(
    "square",
    volume=0.06,
    attack=0.012,
    sustain=0.6,
    filter="lowpass",
    cutoff=(2600,),
    vibrato=(6, 14),
)

TUNES = {
    "gallop": Tune(
        576,
        (
            Track(_TRUMPET, _MELODY),
            Track(Voice("triangle", volume=0.11, sustain=0.4), _each_bar("0 - . . 1 - . .")),
            # Hooves: long, short, short.
            Track(Voice("triangle", (820, 560), 0.035, 0.07), "x . . . x . . ."),
            Track(Voice("triangle", (620, 420), 0.03, 0.06), ". . x x . . x x"),
            Track(Voice("pulse", volume=0.026), _each_bar(". . 2 3 . . 2 3")),
            Track(Voice("sine", (130, 48), 0.11, 0.16), "x . . . x . . .", 1),
            Track(hiss((2400,), 0.07, 0.12), ". . x . . . x . | . . x . . . x x", 2),
            Track(hiss((8000,), 0.03, 0.08), "x x x x x x x x", 3),
        ),
    )
}
