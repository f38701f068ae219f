"""The pictures and sounds in a plain game's folder, which it knows by their names."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ..art import Picture
from ..art.picture import read_picture
from ..sound import Sample
from .errors import GameError

PICTURES = (".png",)
SOUNDS = (".wav", ".mp3", ".ogg")
LARGEST_PICTURE = 1024  # pixels each way
MOST_PIXELS = 4 * LARGEST_PICTURE**2  # in all
MOST_SOUND_BYTES = 20_000_000

_FOLDERS = ("", "images", "sounds", "music")  # as in Pygame Zero
_OTHER_KINDS = {
    "a PNG": ".ase .aseprite .bmp .gif .jpeg .jpg .psd .svg .tif .tiff .webp .xcf",
    "WAV, MP3 or OGG": ".aac .aif .aiff .flac .m4a .mid .midi .oga .opus .wma",
}


@dataclass
class GameFiles:
    pictures: dict[str, Picture] = field(default_factory=dict)
    sounds: dict[str, Sample] = field(default_factory=dict)


def read_files(folder: Path, source: str) -> GameFiles:
    """Raises GameError for one that cannot be used, or is of another kind and named in `source`."""
    found, others = GameFiles(), []
    for path in _paths(folder):
        kind = path.suffix.lower()
        if kind not in PICTURES + SOUNDS:
            others.append(path)
        elif path.stem in (found.pictures if kind in PICTURES else found.sounds):
            raise GameError(f"{path}: another file is called {path.stem!r} too: rename one")
        else:
            _add(found, path)
    for path in others:
        named = any(f"{mark}{name}{mark}" in source for mark in "'\"" for name in _names(path))
        if named and path.stem not in found.pictures | found.sounds:
            for wanted, kinds in _OTHER_KINDS.items():
                if path.suffix.lower() in kinds.split():
                    raise GameError(
                        f"{path}: this kind of file cannot be used: save it as {wanted}"
                    )
    return found


def _names(path: Path) -> tuple[str, str]:
    return path.stem, path.name


def _paths(folder: Path) -> Iterator[Path]:
    for name in _FOLDERS:
        if (folder / name).is_dir():
            paths = sorted((folder / name).iterdir())
            yield from (path for path in paths if path.is_file() and path.name[0] != ".")


def _add(found: GameFiles, path: Path) -> None:
    try:
        if path.suffix.lower() in PICTURES:
            found.pictures[path.stem] = read_picture(path, LARGEST_PICTURE)
        else:
            found.sounds[path.stem] = Sample(path)
    except (OSError, ValueError) as error:
        raise GameError(str(error)) from None
    if sum(one.width * one.height for one in found.pictures.values()) > MOST_PIXELS:
        raise GameError(f"{path}: with this, the pictures pass {MOST_PIXELS:,} pixels in all")
    if sum(len(one.content) for one in found.sounds.values()) > MOST_SOUND_BYTES:
        raise GameError(f"{path}: with this, the sounds pass {MOST_SOUND_BYTES // 10**6} MB in all")
