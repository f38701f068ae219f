"""The player's save and their unfinished run, kept on the device."""

import json
from binascii import crc32
from typing import Any, Protocol

from . import format
from .file import is_newer
from .format import Save

SAVE_KEY = "pipcade.save"
_RUN_KEY = "pipcade.run."  # and the game's name; the page's controller clears it after an error


class Device(Protocol):
    """What the page does for the engine. Only text, booleans and small integers cross."""

    def read(self, key: str) -> str:
        """The stored text, or "" if there is none."""

    def write(self, key: str, text: str) -> bool:
        """Store text, or remove the key if it is "". False if storage is blocked or full."""

    def tidy(self, text: str) -> str:
        """The text as strict JSON with no lone surrogates, or "" if it is not JSON.

        MicroPython's own parser is too lax.
        """

    def now(self) -> str:
        """The local time, as YYYY-MM-DDTHH:MM:SS."""

    def seed(self) -> int:
        """A fresh random seed."""


class SaveStore:
    """Every change starts from what is stored at that moment, so two tabs lose nothing."""

    def __init__(self, device: Device, game: str) -> None:
        self.save = format.empty()
        self.changed = True  # the page has yet to see this save
        self.notices: list[str] = []
        self._device = device
        self._game = game
        self._key = SAVE_KEY
        self._stored = ""
        self._unsaved = False  # we hold something that storage would not take
        self._hands_off = False  # what is stored is unreadable, and there is no room to copy it
        self._warned = False
        self.refresh()

    @property
    def mine(self) -> Save:
        """This game's part of the save."""
        mine: Save = self.save["games"].get(self._game) or format.empty_game()
        return mine

    def setting(self, key: str, default: Any) -> Any:
        value = self.save["settings"].get(key)
        return value if type(value) is type(default) else default

    def refresh(self) -> None:
        text = self._device.read(self._key)
        if text == self._stored:
            return
        data = self._parse(text)
        found = format.read(data)
        self._hands_off = bool(text) and found != data and not self._set_aside(text, data)
        self.save = format.merge(self.save, found) if self._unsaved else found
        self._stored = text
        self.changed = True
        if is_newer(data) and self._key == SAVE_KEY:
            # A newer version owns that key, and may be open in another tab: we write beside it.
            self._key, self._unsaved, self._hands_off = f"{SAVE_KEY}.{format.VERSION}", True, False
            self.refresh()

    def choose(self, key: str, value: Any) -> None:
        self.refresh()
        if self.save["settings"].get(key) != value:
            self.save["settings"][key] = value
            self._store()

    def add(self, news: Save) -> None:
        """Merge scores and progress, given as part of a game's save, into this game's."""
        self.refresh()
        self.save["games"][self._game] = format.merge_game(self.mine, format.empty_game() | news)
        self._store()

    def count(self, name: str, amount: int) -> None:
        self.refresh()
        self.add({"counts": {name: self.mine["counts"].get(name, 0) + amount}})

    def rename(self, entry_id: str, name: str) -> None:
        self.refresh()
        self.save["settings"]["name"] = name
        for log in self.mine["logs"].values():
            for entry in log:
                if entry["id"] == entry_id:
                    entry["name"] = name
        self._store()

    def merge(self, other: Save) -> None:
        self.refresh()
        self.save = format.merge(self.save, other)
        self._store()

    def clear(self) -> None:
        self.refresh()
        self.save["games"].pop(self._game, None)
        self._store()

    def keep_run(self, run: Save | None) -> None:
        """Remember the run in play, or forget it."""
        if not self._device.write(_RUN_KEY + self._game, json.dumps(run) if run else ""):
            self._warn()

    def kept_run(self) -> Save:
        kept = self._parse(self._device.read(_RUN_KEY + self._game))
        return kept if isinstance(kept, dict) else {}

    def _parse(self, text: str) -> Any:
        tidied = self._device.tidy(text)
        return json.loads(tidied) if tidied else None

    def _store(self) -> None:
        text = json.dumps(self.save)
        self._unsaved = self._hands_off or not self._device.write(self._key, text)
        if self._unsaved:
            self._warn()
        else:
            self._stored = text
        self.changed = True

    def _set_aside(self, text: str, data: Any) -> bool:
        key = f"{SAVE_KEY}.aside.{crc32(text.encode()):08x}"
        if self._device.read(key) == text:
            return True
        cause = "comes from a newer version of Pipcade" if is_newer(data) else "was damaged"
        self.notices.append(
            f"Your save {cause}. What could be read is kept, and the original is set aside."
        )
        return self._device.write(key, text)

    def _warn(self) -> None:
        if not self._warned:
            self._warned = True
            self.notices.append("Storage is blocked or full, so scores last for this visit only.")
