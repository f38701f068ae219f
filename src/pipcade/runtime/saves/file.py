"""A save as a file that the player carries to another device."""

import json
from typing import Any

from ...engine.states import state_hash
from . import format
from .format import Save


class SaveError(ValueError):
    """A file that cannot be imported. The text is written for the player."""


def export(save: Save) -> Save:
    return save | {"check": _check(save)}


def open_export(text: str, tidied: str, known_games: list[str]) -> Save:
    """The save in a file's text. `tidied` is that text as strict JSON, or "" if it is not JSON."""
    not_a_save = SaveError("This file is not a Pipcade save.")
    if not tidied and format.FORMAT in text:
        raise SaveError("This save is cut short or altered, so nothing was imported.")
    if not tidied:
        raise not_a_save if text.strip() else SaveError("This file is empty.")
    data = json.loads(tidied)
    if not isinstance(data, dict) or data.get("format") != format.FORMAT:
        raise not_a_save
    if is_newer(data):
        raise SaveError("This save comes from a newer version of Pipcade. Update to import it.")
    check = data.pop("check", None)
    save = format.read(data)
    if save != data or check not in (None, _check(save)):
        raise SaveError("This save has been altered, so nothing was imported.")
    if save["games"] and not any(name in known_games for name in save["games"]):
        names = ", ".join(sorted(save["games"]))[:80]
        raise SaveError(f"This save is for an unknown game: this arcade has no {names}.")
    return save


def is_newer(data: Any) -> bool:
    version = data.get("version") if isinstance(data, dict) else None
    return type(version) is int and version > format.VERSION


def _check(save: Save) -> str:
    """A hash of the values alone, so that re-saving the file in another style keeps it valid."""
    return state_hash(_ordered([save["settings"], save["games"]]))


def _ordered(value: Any) -> Any:
    if isinstance(value, dict):
        return tuple((key, _ordered(value[key])) for key in sorted(value))
    return tuple(_ordered(item) for item in value) if isinstance(value, list) else value
