"""A game's sounds and tunes, with the arcade's own, as the JSON that web/src/audio/ plays."""

from dataclasses import asdict
from typing import Any

from ..headless.loader import GameError, LoadedGame
from ..headless.stock import STOCK
from ..sound import Sample, Sound, Track, Tune, Voice, hertz

__all__ = ["STOCK", "samples_of", "score_sheet", "sounds_of", "tunes_of", "written_out"]


def sounds_of(loaded: LoadedGame, shared: bool = True) -> dict[str, Sound]:
    """The game's own, which are heard in place of stock sounds of the same name."""
    own = loaded.table("sound", "SOUNDS", shared=shared)
    sounds = {name: (made,) if isinstance(made, Voice) else made for name, made in own.items()}
    for name, sound in sounds.items():
        if isinstance(sound, Sample):  # it has no voices: web/src/extras/samples.ts plays it
            sounds[name] = ()
        elif not (isinstance(sound, tuple) and sound and all(isinstance(v, Voice) for v in sound)):
            raise GameError(f"{loaded.folder}: SOUNDS[{name!r}] must be a tuple of Voices")
    return sounds


def tunes_of(loaded: LoadedGame, shared: bool = True) -> dict[str, Tune]:
    tunes = loaded.table("sound", "TUNES", shared=shared)
    return {name: Tune(60, ()) if isinstance(one, Sample) else one for name, one in tunes.items()}


def samples_of(loaded: LoadedGame) -> dict[str, dict[str, Sample]]:
    """The sound files among a mode's `sounds` and its `tunes`."""
    tables = {kind: loaded.table("sound", kind.upper()) for kind in ("sounds", "tunes")}
    return {
        kind: {name: one for name, one in table.items() if isinstance(one, Sample)}
        for kind, table in tables.items()
    }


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
