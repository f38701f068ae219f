"""The sounds and the theme tune of a party and of Versus."""

from dataclasses import replace

from ..sound import Sound, Track, Tune, Voice, hiss, phrase, vamp

_BRASS = Voice("sawtooth", length=0.14, volume=0.11, sustain=0.6, filter="lowpass", cutoff=(2600,))
_LEAD = Voice("pulse", volume=0.085, sustain=0.55, vibrato=(6, 12))
_BASS = Voice("triangle", volume=0.24, sustain=0.5)
_KICK = Voice("sine", (150, 45), 0.13, 0.3)
_SNARE = Voice("noise", length=0.11, volume=0.13, filter="highpass", cutoff=(1800,))
_HAT = Voice("noise", length=0.03, volume=0.05, filter="highpass", cutoff=(7000,))

SOUNDS: dict[str, Sound] = {
    "show-join": (
        Voice("square", (330, 880), 0.12, 0.12),
        Voice("sine", (1320,), 0.2, 0.14, delay=0.1),
    ),
    "show-lead": phrase("G5 C6 E6", 0.06, Voice("triangle", length=0.1, volume=0.25), last=0.25),
    "show-tick": (Voice("sine", (1200, 900), 0.05, 0.25),),
    "show-bell": tuple(
        Voice("sine", (pitch,), length, volume, delay=delay)
        for delay in (0, 0.22, 0.44)
        for pitch, length, volume in ((1047, 0.9, 0.17), (2830, 0.35, 0.07))
    ),
    "show-fanfare": (
        *phrase("G4 G4 G4 C5 G4 C5 E5 G5", 0.15, _BRASS, last=1.1),
        *phrase("E4 E4 E4 G4 E4 G4 C5 E5", 0.15, _BRASS, last=1.1),
        hiss((900, 1700, 1200), 3, 0.2, attack=0.7, delay=0.6),
    ),
}

_C, _A, _D, _G = "C3 E3 G3 A3", "A2 C#3 E3 G3", "D3 F3 A3 C4", "G2 B2 D3 F3"
_F, _FM, _E, _D7 = "F2 A2 C3 D3", "F2 Ab2 C3 D3", "E2 G#2 B2 D3", "D3 F#3 A3 C4"
_CHORDS = (_C, _A, _D, _G, _C, _E, _F, _G, _F, _FM, _C, _A, _D7, _D7, _G, _G, _C, _A, _D, _G)
_HIGHER = [" ".join(note[:-1] + str(int(note[-1]) + 1) for note in c.split()) for c in _CHORDS]
_TUNE = """
    G4 A4 C5 E5 - C5 G5 - | . E5 C#5 A4 - G5 E5 - | F5 - E5 D5 . A4 D5 F5 | E5 D5 - B4 G4 - . .
    G4 A4 C5 E5 - C5 A5 G5 | G#5 - E5 B4 . D5 E5 - | A5 - F5 C5 . D5 F5 A5 | G5 - - - . G5 G5 G5
    A5 - - F5 A5 - C6 - | Ab5 - - F5 D5 - F5 - | G5 - E5 C5 . E5 G5 A5 | G5 - E5 C#5 - - . .
    D5 E5 F#5 A5 - F#5 D5 . | C6 - A5 F#5 . A5 - . | B5 - G5 D5 . F5 - D5 | G5 . G5 . G5 F5 E5 D5
    E5 - G5 C6 - G5 E5 . | E5 - G5 A5 - G5 E5 . | F5 E5 D5 A4 . D5 - F5 | E5 - D5 - . . . .
"""

TUNES = {
    "show": Tune(
        272,
        (
            Track(_BASS, vamp("0 . 2 0 . 3 2 1", *_CHORDS)),
            Track(replace(_BRASS, volume=0.04), vamp(". 1 . . 1 . . 1", *_HIGHER)),
            Track(replace(_BRASS, volume=0.04), vamp(". 3 . . 3 . . 2", *_HIGHER)),
            Track(_HAT, ". x . x . x x x"),
            Track(_KICK, "x . . x x . . .", energy=1),
            Track(_SNARE, ". . x . . . x . | . . x . . . x x", energy=1),
            Track(_LEAD, _TUNE, energy=1),
            Track(replace(_BRASS, volume=0.05), _TUNE, energy=2),
        ),
    )
}
