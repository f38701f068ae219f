"""What the Depths adds to the temple's sounds, and its five tunes."""

from dataclasses import replace

from pipcade.sound import Sound, Track, Tune, Voice, hiss, phrase, vamp

from ..sound import BASS, BELL, HAT, KICK, LEAD, ORGAN, SNARE, TOM

SOUNDS: dict[str, Sound] = {
    "thump": (
        Voice("sawtooth", (900, 260, 90), 0.24, 0.16, filter="lowpass", cutoff=(4000, 500)),
        Voice("sine", (220, 50), 0.2, 0.28),
    ),
    "charge": (Voice("triangle", volume=0.14, vibrato=(24, 40)),),
    "warn": phrase("B5 B5", 0.09, Voice("square", length=0.06, volume=0.09, sustain=0.6)),
    "ouch": (
        Voice("sawtooth", (420, 520, 180), 0.3, 0.4, 0.01, 0.5, 0, "bandpass", (900, 500), 4),
        Voice("sine", (160, 50), 0.15, 0.3),
    ),
    "splat": (
        replace(hiss((700, 2200, 400), 0.2, 0.5), resonance=4),
        Voice("sine", (300, 90), 0.1, 0.2),
    ),
    "whoosh": (hiss((300, 1600, 600), 0.6, 0.5, attack=0.06),),
    "slide": (hiss((260, 420), 0.18, 0.45, attack=0.03),),
    "winch": phrase("C4 D4 E4 G4 A4 C5", 0.05, Voice("square", length=0.03, volume=0.1)),
    "roar": (
        Voice(
            "sawtooth",
            (70, 110, 90, 45),
            1.1,
            0.3,
            0.08,
            0.6,
            0,
            "lowpass",
            (500, 1100, 300),
            5,
            (27, 260),
        ),
        hiss((400, 900, 200), 1.0, 0.3, attack=0.1),
    ),
}

_FLUTE = Voice("triangle", volume=0.085, attack=0.04, sustain=0.7, vibrato=(5, 20))
_WOOD = Voice("sine", volume=0.06)
_GLASS = Voice("sine", volume=0.085, attack=0.005, sustain=0.2)
_HORN = replace(LEAD, wave="sawtooth", volume=0.085, cutoff=(1700,))
_ANVIL = Voice("square", (1870,), 0.07, 0.022)

# The Roots: a flute in E Dorian over a marimba.
_EM, _A, _G, _D = "E2 B2 E4 G4 B4", "A2 E3 E4 A4 C#5", "G2 D3 D4 G4 B4", "D2 A2 D4 F#4 A4"
_ROOTS = (_EM, _EM, _A, _EM, _G, _D, _A, _EM, _G, _D, _EM, _A, _G, _D, _A, _A)
_ROOTS_MELODY = """
    E4 - G4 A4 B4 - - . | D5 B4 A4 - B4 - - . | C#5 - A4 - E4 - F#4 A4 | G4 - F#4 - E4 - - . |
    G4 - B4 D5 E5 - D5 - | F#5 - E5 D5 A4 - - . | C#5 - B4 A4 F#4 - A4 - | E4 - - - - - . . |
    B4 - D5 - G5 - - F#5 | F#5 - E5 - D5 - A4 - | B4 - E5 - G5 - F#5 E5 | E5 - C#5 - A4 - - . |
    D5 - B4 - G4 - A4 B4 | A4 - F#4 - D4 - E4 F#4 | E4 - A4 - C#5 - E5 - | C#5 - B4 - A4 - F#4 - |
"""

# The Drowned Vault: a slow waltz of drips, in C minor.
_CM, _AB, _FM, _G7 = "C2 G3 C4 Eb4 G4", "Ab1 Ab3 C4 Eb4 Ab4", "F2 Ab3 C4 F4 Ab4", "G2 G3 B3 D4 F4"
_VAULT = (_CM, _CM, _AB, _AB, _FM, _CM, _G7, _G7, _AB, _AB, _CM, _CM, _FM, _FM, _G7, _G7, _CM, _CM)
_VAULT_MELODY = """
    G5 - - Eb5 - D5 | C5 - - G4 - - | C5 - Eb5 Ab5 - G5 | Eb5 - - - - . | F5 - - Ab5 - F5 |
    Eb5 - - G5 - C5 | D5 - F5 B4 - D5 | G4 - - - - . | C6 - - Bb5 - Ab5 | Eb5 - - Ab5 - - |
    G5 - - F5 - Eb5 | C5 - - - - . | Ab4 - C5 F5 - G5 | Ab5 - - F5 - C5 | B4 - D5 G5 - F5 |
    D5 - - B4 - - | C5 - - - - - | . . . G4 C5 Eb5 |
"""

# The Forge: a march for hammers, in A harmonic minor.
_AM, _F, _DM, _E = "A1 A2 A3 C4 E4", "F1 F2 A3 C4 F4", "D2 D3 A3 D4 F4", "E2 E3 G#3 B3 E4"
_FORGE = (_AM, _AM, _F, _E) * 2 + (_DM, _DM, _AM, _AM, _F, _DM, _E, _E, _AM, _F, _E, _E)
_FORGE_MELODY = """
    A3 . A3 C4 E4 - D4 C4 | B3 C4 A3 - - - . . | F4 . F4 E4 F4 - A4 F4 | E4 - G#3 - B3 - . . |
    A4 . A4 C5 E5 - D5 C5 | B4 C5 A4 - - - . . | F5 . F5 E5 D5 - C5 A4 | B4 - G#4 - E4 - . . |
    D5 - - F5 A5 - F5 - | D5 E5 F5 - D5 - . . | C5 - - E5 A5 - E5 - | C5 D5 E5 - A4 - . . |
    A4 - C5 - F5 - E5 - | D5 - F5 - A5 - F5 - | G#5 - - F5 E5 - D5 - | B4 - G#4 - E4 - . . |
    A4 . A4 . E5 - - . | A4 . A4 . F5 - - . | E5 D5 C5 B4 G#4 - B4 - | E4 - - - - - . . |
"""

# A guardian: the temple's flat second, at a gallop.
_I, _II, _VI = "D2 D3 D4 F4 A4", "Eb2 Eb3 Eb4 G4 Bb4", "Bb1 Bb2 D4 F4 Bb4"
_V = "A1 A2 C#4 E4 A4"
_FIGHT = (_I, _I, _II, _I, _I, _I, _VI, _V) * 2 + (_VI, _VI, _II, _II, _V, _V)
_FIGHT_THEME = """
    D5 . D5 . A4 D5 Eb5 D5 | F5 - Eb5 D5 A4 - . . |
    Eb5 . Eb5 . Bb4 Eb5 G5 Eb5 | D5 - A4 - D4 - . . |
    D5 . D5 . F5 G5 A5 F5 | G5 F5 Eb5 D5 F5 - . . |
    Bb5 - A5 G5 F5 - D5 F5 | E5 - C#5 - A4 - . . |
"""
_FIGHT_BRIDGE = """
    D5 - - - F5 - - - | Bb5 - - - A5 - F5 - | G5 - - - Bb5 - - - | G5 - F5 - Eb5 - Bb4 - |
    A4 Bb4 C#5 D5 E5 F5 G5 E5 | A5 - A5 - A5 . . . |
"""

# NAN's music box plays the Vault's waltz in the major.
_MAJOR = str.maketrans("", "", "b")

TUNES = {
    "roots": Tune(
        224,
        (
            Track(_FLUTE, _ROOTS_MELODY),
            Track(BASS, vamp("0 . . 1 . 0 1 .", *_ROOTS)),
            Track(_WOOD, vamp("2 4 3 . 4 2 . 3", *_ROOTS)),
            Track(TOM, "x . . x . . x . | x . . x . x x .", energy=1),
            Track(HAT, ". x x . x x . x", energy=2),
            Track(SNARE, ". . x . . . x x", energy=3),
        ),
    ),
    "vault": Tune(
        200,
        (
            Track(_GLASS, _VAULT_MELODY),
            Track(BASS, vamp("0 - - - - .", *_VAULT)),
            Track(ORGAN, vamp("1 2 3 4 3 2", *_VAULT)),
            Track(KICK, "x . . . . x", energy=1),
            Track(HAT, ". . x . x x", energy=2),
            Track(TOM, "x x . x x x", energy=3),
        ),
    ),
    "forge": Tune(
        264,
        (
            Track(_HORN, _FORGE_MELODY),
            Track(BASS, vamp("0 0 1 0 0 1 0 1", *_FORGE)),
            Track(_ANVIL, ". . x . . . x x"),
            Track(KICK, "x . . . x x . .", energy=1),
            Track(BELL, vamp("2 3 4 3 2 3 4 3", *_FORGE), energy=2),
            Track(SNARE, ". x x . . x x x", energy=3),
        ),
    ),
    "guardian": Tune(
        312,
        (
            Track(LEAD, _FIGHT_THEME * 2 + _FIGHT_BRIDGE),
            Track(BASS, vamp("0 0 1 0 0 1 0 1", *_FIGHT)),
            Track(KICK, "x . . x x . . ."),
            Track(SNARE, ". . x . . . x ."),
            Track(HAT, "x x . x", energy=1),
            Track(BELL, vamp("2 3 4 3", *(chord for chord in _FIGHT for _ in (0, 1))), energy=2),
            Track(TOM, "x x . x x x . x", energy=3),
        ),
    ),
    "lullaby": Tune(
        180,
        (
            Track(replace(_GLASS, volume=0.11), _VAULT_MELODY.translate(_MAJOR)),
            Track(_WOOD, vamp("1 2 3 4 3 2", *(chord.translate(_MAJOR) for chord in _VAULT))),
        ),
    ),
}
