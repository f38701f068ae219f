"""Sounds and tunes as data. A game's `sound.py` sets `SOUNDS` and `TUNES` from these.

They are read when the site is built, and the page synthesises them. Only a Sample is downloaded.
"""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from .beside import beside_caller

__all__ = ["Sample", "Sound", "Track", "Tune", "Voice", "hertz", "hiss", "phrase", "vamp"]

_NOTE = re.compile(r"([A-G])([#b]?)([0-8])")
_RECORDING = re.compile(rb"RIFF....WAVE.|OggS.|ID3.|\xff[\xe2-\xff].", re.DOTALL)
_MOST_BYTES = 5_000_000
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def hertz(note: str) -> float:
    """The pitch of a note such as "A4", "F#3" or "Bb5"."""
    match = _NOTE.fullmatch(note)
    if not match:
        raise ValueError(f"{note!r} is not a note: write one like C4, F#3 or Bb5")
    letter, accidental, octave = match.groups()
    semitones = _SEMITONES[letter] + {"#": 1, "b": -1, "": 0}[accidental] + 12 * (int(octave) - 4)
    return round(440 * 2 ** ((semitones - 9) / 12), 2)


@dataclass(frozen=True)
class Voice:
    """One oscillator, or noise, with its envelope and filter. Times are in seconds."""

    wave: Literal["square", "pulse", "triangle", "sine", "sawtooth", "noise"]
    pitch: tuple[float, ...] = (440,)  # hertz, glided through evenly; noise ignores it
    length: float = 0.15
    volume: float = 0.3
    attack: float = 0.004
    sustain: float = 0  # the share of the length held at full volume before it fades
    delay: float = 0
    filter: Literal["", "lowpass", "highpass", "bandpass"] = ""
    cutoff: tuple[float, ...] = (1000,)  # hertz, glided through evenly
    resonance: float = 1
    vibrato: tuple[float, float] = (0, 0)  # (hertz, depth in cents)


Sound = tuple[Voice, ...]


def hiss(
    cutoff: tuple[float, ...], length: float, volume: float, attack: float = 0.004, delay: float = 0
) -> Voice:
    """Noise in a band that glides through `cutoff`: wind, water, dust or a crowd."""
    return Voice("noise", (440,), length, volume, attack, 0, delay, "bandpass", cutoff)


def phrase(notes: str, gap: float, voice: Voice, delay: float = 0, last: float = 0) -> Sound:
    """Notes one after another, `gap` apart. With `last`, the final one lasts that long."""
    voices = [
        replace(voice, pitch=(hertz(note),), delay=delay + gap * place)
        for place, note in enumerate(notes.split())
    ]
    return (*voices[:-1], replace(voices[-1], length=last or voice.length))


def vamp(pattern: str, *chords: str) -> str:
    """A track's notes: one bar of a pattern for each chord. Its digits pick the chord's notes."""
    return " | ".join(
        " ".join(chord.split()[int(word)] if word.isdigit() else word for word in pattern.split())
        for chord in chords
    )


@dataclass(frozen=True)
class Track:
    """One part of a tune. It loops at its own length, so a drum bar is written once.

    `notes` has one word a step: a note, "x" for the voice at its own pitch and length (a drum),
    "-" to hold and "." to rest. Bar lines, "|", are for the reader. A note moves the voice so
    that its first pitch is that note.
    """

    voice: Voice
    notes: str
    energy: int = 0  # silent until the scene asks for this much


@dataclass(frozen=True)
class Tune:
    steps_a_minute: int
    tracks: tuple[Track, ...]


class Sample:
    """A WAV, MP3 or OGG file, in SOUNDS or TUNES. Its path starts from the file that asks."""

    def __init__(self, path: str | Path) -> None:
        path = beside_caller(path)
        with path.open("rb") as file:
            self.content = file.read(_MOST_BYTES + 1)
        if len(self.content) > _MOST_BYTES:
            raise ValueError(f"{path}: it is over 5 MB: shorten it, or save it as an MP3")
        if not _RECORDING.match(self.content):
            raise ValueError(f"{path}: this is no WAV, MP3 or OGG inside: save it again as one")
