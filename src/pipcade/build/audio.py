"""A game's sounds and tunes, with the arcade's own, as the JSON that web/src/audio/ plays."""

from dataclasses import asdict, replace
from typing import Any

from ..headless.loader import GameError, LoadedGame
from ..sound import Sound, Track, Tune, Voice, hertz, phrase


def _arpeggio(notes: str, gap: float, last: float) -> Sound:
    lead = Voice("pulse", length=gap * 1.4, volume=0.15, sustain=0.4)
    body = replace(lead, wave="triangle", volume=0.22)
    return phrase(notes, gap, lead, last=last) + phrase(notes, gap, body, last=last)


# The engine plays the first five by itself. The rest give a new game something to start with.
STOCK: dict[str, Sound] = {
    "win": _arpeggio("C5 E5 G5 C6", 0.1, 0.5),
    "lose": _arpeggio("E4 Eb4 D4 A3", 0.16, 0.55),
    "count": (Voice("square", (440,), 0.12, 0.14, sustain=0.5),),
    "go": (Voice("square", (880,), 0.3, 0.14, sustain=0.5),),
    "select": (Voice("pulse", (660, 990), 0.06, 0.14, sustain=0.3),),
    "coin": _arpeggio("B5 E6", 0.06, 0.2),
    "jump": (Voice("square", (220, 620), 0.14, 0.15, sustain=0.3),),
    "hit": (
        Voice("noise", length=0.2, volume=0.4, filter="lowpass", cutoff=(2400, 200)),
        Voice("triangle", (160, 45), 0.18, 0.35),
    ),
}


def sounds_of(loaded: LoadedGame, shared: bool = True) -> dict[str, Sound]:
    """The game's own, which are heard in place of stock sounds of the same name."""
    own = loaded.table("sound", "SOUNDS", shared=shared)
    sounds = {name: (made,) if isinstance(made, Voice) else made for name, made in own.items()}
    for name, sound in sounds.items():
        if not (isinstance(sound, tuple) and sound and all(isinstance(v, Voice) for v in sound)):
            raise GameError(f"{loaded.folder}: SOUNDS[{name!r}] must be a tuple of Voices")
    return sounds


def tunes_of(loaded: LoadedGame, shared: bool = True) -> dict[str, Tune]:
    return loaded.table("sound", "TUNES", shared=shared)


def score_sheet(loaded: LoadedGame) -> dict[str, Any]:
    return {
        "sounds": written_out(sounds_of(loaded, shared=False)),
        "tunes": written_tunes(tunes_of(loaded, shared=False)),
    }


def written_tunes(tunes: dict[str, Tune]) -> dict[str, Any]:
    return {
        name: {"pace": tune.steps_a_minute, "tracks": [_track(track) for track in tune.tracks]}
        for name, tune in tunes.items()
    }


def written_out(sounds: dict[str, Sound]) -> dict[str, Any]:
    return {name: [_voice(voice) for voice in sound] for name, sound in sounds.items()}


def _voice(voice: Voice) -> list[Any]:
    def rounded(value: Any) -> Any:
        if isinstance(value, tuple | list):
            return [rounded(item) for item in value]
        return round(value, 3) if isinstance(value, float) else value

    return [rounded(value) for value in asdict(voice).values()]


def _track(track: Track) -> list[Any]:
    """[voice, energy, steps], where a step is hertz, 1 for a drum, -1 to hold or 0 to rest."""
    signs = {"x": 1, "-": -1, ".": 0}
    words = track.notes.replace("|", " ").split()
    steps = [signs[word] if word in signs else hertz(word) for word in words]
    return [_voice(track.voice), track.energy, steps or [0]]
