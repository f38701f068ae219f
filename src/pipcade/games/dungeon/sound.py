"""Sounds and tunes. Voices are buzzes shaped by two or three resonances, as a throat does it."""

from dataclasses import replace

from pipcade.sound import Sound, Track, Tune, Voice, hiss, phrase, vamp

# The first two formants of each vowel, in hertz.
_VOWELS = {"a": (800, 1250), "e": (520, 1900), "i": (300, 2400), "o": (480, 850), "u": (330, 760)}


def _throat(buzz: Voice, *formants: tuple[float, ...]) -> Sound:
    """Each resonance lets little of the buzz through, so a buzz can be loud."""
    return tuple(
        replace(buzz, filter="bandpass", cutoff=formant, resonance=5) for formant in formants
    )


def _blip(first: float, second: float) -> Sound:
    buzz = Voice("sawtooth", (196, 185), 0.075, 0.45, attack=0.008, sustain=0.6)
    return _throat(buzz, (first,), (second,))


def _cheerer(pitch: float, late: float, size: float) -> Sound:
    """One member of the crowd: a short "hoo", then the lips open through "r" to a long "ay"."""
    hoo = Voice("sawtooth", (pitch, pitch * 1.08), 0.2, 0.34, 0.05, 0.7, 0.04 + late)
    tune = tuple(pitch * step for step in (1.1, 1.5, 1.56, 1.5, 1.42, 1.15))
    ray = Voice("sawtooth", tune, 0.75, 0.4, 0.05, 0.6, 0.22 + late, vibrato=(5 + late * 30, 30))

    def sized(*formant: float) -> tuple[float, ...]:
        return tuple(size * point for point in formant)

    return _throat(hoo, sized(340, 380), sized(820, 1000)) + _throat(
        ray, sized(420, 700, 640, 560, 440, 360), sized(1150, 1750, 1900, 2050, 2250, 2350)
    )


def _chime(notes: str, gap: float, volume: float = 0.16, length: float = 0.22) -> Sound:
    return phrase(notes, gap, Voice("triangle", length=length, volume=volume))


def _rubble(cutoff: tuple[float, ...], length: float, volume: float) -> Voice:
    return Voice("noise", length=length, volume=volume, filter="lowpass", cutoff=cutoff)


_HOORAY = (
    hiss((900, 1100), 0.1, 0.1),
    *_cheerer(165, 0, 0.95),
    *_cheerer(247, 0.025, 1.08),
    *_cheerer(311, 0.05, 1.18),
)

SOUNDS: dict[str, Sound] = {
    "door": (
        Voice("square", (110, 60), 0.07, 0.12),
        replace(hiss((500, 2600, 4200, 1400), 0.7, 0.34, delay=0.04), attack=0.12, sustain=0.5),
        Voice("sawtooth", (70, 150, 170), 0.62, 0.12, 0.1, 0.7, 0.05, "lowpass", (600,)),
        Voice("sine", (130, 45), 0.2, 0.3, delay=0.7),
    ),
    "pew": (
        Voice("sawtooth", (1900, 760, 380, 220), 0.16, 0.13, filter="lowpass", cutoff=(6000, 1500)),
        Voice("sine", (2500, 1000, 480, 260), 0.14, 0.16),
    ),
    "miss": (hiss((3200, 1400), 0.09, 0.2),),
    "bounce": (Voice("sine", (700, 1500, 1200), 0.2, 0.2, vibrato=(34, 160)),),
    "chip": (hiss((1900, 900), 0.07, 0.3), Voice("triangle", (330, 200), 0.06, 0.2)),
    "break": (
        _rubble((3600, 400), 0.3, 0.3),
        Voice("triangle", (190, 60), 0.16, 0.26),
        hiss((1500, 900), 0.06, 0.16, delay=0.13),
    ),
    "creak": (
        Voice("sawtooth", (38, 55, 34, 70), 0.6, 0.45, 0.03, 0.7, 0, "bandpass", (600, 1000), 3),
    ),
    "crash": (_rubble((2200, 200), 0.4, 0.32), Voice("sine", (130, 40), 0.25, 0.3)),
    "clang": (
        Voice("square", (620,), 0.25, 0.1),
        Voice("sine", (1710,), 0.4, 0.14),
        _rubble((2500, 400), 0.2, 0.25),
    ),
    "fuse": (hiss((4000, 7000), 0.16, 0.25),),
    "blast": (_rubble((4000, 700, 120), 0.75, 0.36), Voice("sine", (120, 30), 0.5, 0.3)),
    "jam": (
        replace(hiss((6000, 3000), 0.9, 0.2), attack=0.05),
        Voice("square", (420, 110), 0.3, 0.08),
    ),
    "click": (Voice("square", (170, 120), 0.03, 0.1),),
    "ready": _chime("A5 E6", 0.05, 0.1, 0.08),
    "step": (_rubble((900, 300), 0.045, 0.14),),
    "beat": (Voice("sine", (880,), 0.06, 0.12),),
    "alarm": (Voice("square", (392,), 0.22, 0.11, sustain=0.6, filter="lowpass", cutoff=(2000,)),),
    "rumble": (
        replace(_rubble((140, 420), 3.1, 0.45), attack=1.2, sustain=0.55),
        Voice("sawtooth", (36, 58), 3.1, 0.13, 1.2, 0.55, 0, "lowpass", (300,), vibrato=(11, 90)),
    ),
    "slam": (_rubble((1800, 300, 80), 0.9, 0.34), Voice("sine", (100, 42, 28), 0.6, 0.34)),
    "relic": _chime("D5 A5 D6 F#6", 0.05),
    "bank": _chime("A6 D7 A6 D7 F#7", 0.06, 0.08, 0.1),
    "leave": (Voice("triangle", (200, 420, 1500), 0.6, 0.18, 0.03, 0.5, vibrato=(18, 70)),),
    "select": (Voice("pulse", (660, 880), 0.05, 0.12),),
    "upgrade": _chime("D4 A4 D5 E5 A5 D6", 0.055),
    "boot": (
        Voice("sine", (90, 1800), 0.22, 0.14),
        *(replace(note, delay=note.delay + 0.22) for note in _chime("A5 D6", 0.09)),
    ),
    "hooray": _HOORAY,
    "win": _HOORAY + _chime("D5 F#5 A5 D6 A5 D6", 0.11, 0.08, 0.35),
    # A squish: a thud, a wet squelch that closes up, and the bubbles afterwards.
    "lose": (
        Voice("sine", (150, 40), 0.14, 0.3),
        replace(hiss((500, 2400, 900, 1700, 300), 0.36, 0.6), resonance=6, sustain=0.5),
        Voice(
            "sawtooth", (240, 55), 0.32, 0.2, 0.01, 0.4, 0.02, "lowpass", (2200, 250), 9, (31, 500)
        ),
        *(
            Voice("sine", (pitch, pitch * 2.4), 0.05, 0.16, delay=delay)
            for pitch, delay in ((310, 0.24), (220, 0.34), (400, 0.41), (170, 0.55))
        ),
    ),
    "voice-m": _blip(260, 1100),
    "voice-s": (hiss((5200,), 0.05, 0.1),),
    **{f"voice-{vowel}": _blip(*formants) for vowel, formants in _VOWELS.items()},
}

KICK = Voice("sine", (130, 42), 0.16, 0.13)
SNARE = hiss((1800, 1200), 0.12, 0.09)
HAT = Voice("noise", length=0.03, volume=0.04, filter="highpass", cutoff=(7000,))
TOM = Voice("triangle", (180, 85), 0.14, 0.12)
BASS = Voice(
    "sawtooth", volume=0.078, sustain=0.5, filter="lowpass", cutoff=(700, 220), resonance=3
)
LEAD = Voice(
    "pulse",
    volume=0.064,
    attack=0.015,
    sustain=0.6,
    filter="lowpass",
    cutoff=(2400,),
    vibrato=(5.5, 16),
)
ORGAN = Voice("triangle", volume=0.042, attack=0.15, sustain=0.8)
BELL = Voice("square", volume=0.034, filter="lowpass", cutoff=(3000,))


# Doom is in D Phrygian: the flat second leans on the root like a ceiling. Eighth notes.
_D, _EB, _C = "D2 D3 Eb2 A3 D4 F4 A4", "Eb2 Eb3 D2 Bb3 Eb4 G4 Bb4", "C2 C3 Eb2 G3 C4 Eb4 G4"
_G, _BB, _A = "G2 G3 A2 Bb3 D4 G4 Bb4", "Bb1 Bb2 A1 Bb3 D4 F4 Bb4", "A1 A2 C#2 A3 C#4 E4 A4"
_VERSE = (_D, _D, _EB, _D, _D, _BB, _C, _D)
_CHORDS = (*_VERSE, *_VERSE[:6], _EB, _A, _G, _G, _D, _D, _EB, _BB, _A, _A)
_DOOM_MELODY = """
    D4 - - - A4 - - G4 | F4 - Eb4 - D4 - - . | Eb4 - - F4 G4 - Bb4 - | A4 - - - - - . . |
    D4 - - - A4 - - C5 | D5 - - C5 Bb4 - F4 - | G4 - - F4 Eb4 - C4 - | D4 - - - - - . . |
    D5 - - - A4 - D5 Eb5 | F5 - Eb5 - D5 - - . | Eb5 - - D5 Bb4 - G4 - | A4 - - - - - . A4 |
    D5 - - - F5 - - G5 | F5 - - Eb5 D5 - Bb4 - | Eb5 - D5 - Bb4 - G4 - | A4 - - - C#5 - E5 - |
    G5 - - - - - D5 G5 | Bb5 - A5 - G5 - D5 - | F5 - - - - - D5 F5 | A5 - G5 - F5 - D5 - |
    G5 - - F5 Eb5 - Bb4 - | F5 - - Eb5 D5 - Bb4 - | A4 - Bb4 - C#5 - E5 - | A4 - G4 - F4 - Eb4 - |
"""

# Daylight is the same tune, let out into D major.
_I, _IV, _V, _VI = "D2 A2 D4 F#4 A4", "G2 D3 D4 G4 B4", "A2 E3 C#4 E4 A4", "B1 F#2 D4 F#4 B4"
_OPEN_AIR = (_I, _I, _IV, _V, _I, _VI, _V, _I, _IV, _IV, _I, _I, _IV, _VI, _V, _V)
_DAYLIGHT_MELODY = """
    D4 - - - A4 - - G4 | F#4 - E4 - D4 - - . | E4 - - F#4 G4 - B4 - | A4 - - - - - . . |
    D4 - - - A4 - - C#5 | D5 - - C#5 B4 - F#4 - | G4 - - F#4 E4 - C#4 - | D4 - - - - - . . |
    G5 - - - - - D5 G5 | B5 - A5 - G5 - D5 - | F#5 - - - - - D5 F#5 | A5 - G5 - F#5 - D5 - |
    G5 - - F#5 E5 - B4 - | F#5 - - E5 D5 - B4 - | A4 - B4 - C#5 - E5 - | A5 - - - - - . . |
"""

TUNES = {
    "doom": Tune(
        240,
        (
            Track(LEAD, _DOOM_MELODY),
            Track(BASS, vamp("0 . 0 0 1 0 2 0", *_CHORDS)),
            Track(ORGAN, vamp("3 - - - - - - -", *_CHORDS)),
            Track(KICK, "x . . x x . . . | x . . x x . . x"),
            Track(SNARE, ". . . . . . x . | . . x . . . x ."),
            Track(HAT, ". x . x . x x x", energy=1),
            Track(BELL, vamp("4 5 6 5 4 6 5 6", *_CHORDS), energy=2),
            Track(TOM, "x x . x x x . x | x . x x . x x x", energy=3),
        ),
    ),
    "daylight": Tune(
        232,
        (
            Track(replace(LEAD, wave="triangle", volume=0.085), _DAYLIGHT_MELODY),
            Track(BASS, vamp("0 - - 1 0 - 1 -", *_OPEN_AIR)),
            Track(BELL, vamp("2 3 4 3 2 3 4 3", *_OPEN_AIR)),
            Track(KICK, "x . . . x . . ."),
            Track(HAT, ". . x . . . x x"),
        ),
    ),
}
