"""`pipcade new`: a folder with a small, complete game in it."""

import json
import re
import unicodedata
from pathlib import Path

from .headless.loader import RESERVED, GameError, built_in_by_name

TEMPLATE = Path(__file__).parent / "_template"

_LONGEST_NAME = 32


def new(name: str, style: str = "plain") -> Path:
    """Write the starter game into a new folder, and return the folder.

    The last part of `name` gives the title and the folder: "games/My Game" is games/my-game.
    """
    asked = Path(name.strip()).expanduser()
    slug = _slug(asked.name)
    folder = asked.parent / slug
    try:
        if folder.is_symlink() or (folder.exists() and not _is_empty_folder(folder)):
            raise GameError(f"{folder} already exists, and is left as it is: choose another name")
        folder.mkdir(parents=True, exist_ok=True)
        starter = TEMPLATE / style
        for source in sorted([*starter.glob("*.py"), *starter.glob("images/*.png")]):
            content = source.read_bytes()
            if source.suffix == ".py":
                text = content.decode().replace('name="starter"', f'name="{slug}"')
                content = text.replace('"Starter"', _literal(_title(asked.name))).encode()
            target = folder / source.relative_to(starter)
            target.parent.mkdir(exist_ok=True)
            with target.open("xb") as file:
                file.write(content)
    except OSError as error:
        raise GameError(f"cannot write {folder}: {error.strerror}") from None
    return folder


def _slug(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    slug = "-".join(re.findall(r"[a-z0-9]+", plain.replace("'", "")))
    if not slug[:1].isalpha():
        raise GameError(
            f"{name!r} cannot name a game: start it with a letter from a to z, as in 'my-game'"
        )
    if len(slug) > _LONGEST_NAME:
        raise GameError(f"that name has {len(slug)} characters: keep it to {_LONGEST_NAME}")
    if slug in built_in_by_name():
        raise GameError(f"the arcade already has a game called {slug}: choose another name")
    if RESERVED.fullmatch(slug):
        raise GameError(f"a site cannot have a folder called {slug}: choose another name")
    return slug


def _title(name: str) -> str:
    """As typed if it has capitals, so that "UFO Dash" stays so."""
    if name != name.lower():
        return " ".join(name.replace("_", " ").split())
    return " ".join(word.capitalize() for word in re.split(r"[-_\s]+", name) if word)


def _literal(text: str) -> str:
    return json.dumps("".join(filter(str.isprintable, text)), ensure_ascii=False)


def _is_empty_folder(path: Path) -> bool:
    return path.is_dir() and not any(path.iterdir())
