"""The save format: reading whatever can be read of one, and merging two. See docs/formats.md."""

from typing import Any, Dict  # noqa: UP035

from ...replay.daily import day_of

FORMAT = "pipcade-save"
VERSION = 1
LOG_LENGTH = 10
NAME_LENGTH = 20

_MOST = (1 << 53) - 1  # the largest whole number that JavaScript keeps
# Controls, marks that flip the direction of the text around them, and lone surrogates.
_UNPRINTABLE = ((0, 31), (127, 159), (0x200E, 0x200F), (0x2028, 0x202E), (0x2066, 0x2069))
_SURROGATES = (0xD800, 0xDFFF)

Save = Dict[str, Any]  # noqa: UP006 (MicroPython cannot subscript dict)


def empty() -> Save:
    return {"format": FORMAT, "version": VERSION, "settings": {}, "games": {}}


def empty_game() -> Save:
    return {"reached": 1, "awards": {}, "counts": {}, "logs": {}, "daily": {}}


def clean_name(name: str) -> str:
    """A player's name as it is kept: one line of limited length, and otherwise as typed."""
    letters = ""
    for letter in " ".join(name[: NAME_LENGTH * 8].split()):
        code = ord(letter)
        if 32 <= code < 127 or not any(
            low <= code <= high for low, high in _UNPRINTABLE + (_SURROGATES,)
        ):
            letters += letter
    return " ".join(letters.split())[:NAME_LENGTH].strip()


def read(data: Any) -> Save:
    """All that is sound in any JSON value. It equals the value only if nothing was left out."""
    save = empty()
    for key, value in _items(_field(data, "settings")):
        if type(value) in (bool, str) or _is_count(value):
            save["settings"][key] = value
    for name, game in _items(_field(data, "games")):
        if isinstance(game, dict):
            save["games"][name] = _read_game(game)
    return save


def merge(ours: Save, theirs: Save) -> Save:
    """Both saves in one. No better score is dropped, and our settings stand."""
    save = empty()
    save["settings"] = theirs["settings"] | ours["settings"]
    save["games"] = _unite(ours["games"], theirs["games"], merge_game)
    return save


def merge_game(ours: Save, theirs: Save) -> Save:
    return {
        "reached": max(ours["reached"], theirs["reached"]),
        "awards": _unite(ours["awards"], theirs["awards"], lambda a, b: a | b),
        # Not a sum: importing one file twice must change nothing.
        "counts": _unite(ours["counts"], theirs["counts"], max),
        "logs": _unite(ours["logs"], theirs["logs"], lambda a, b: _ranked(a + b)),
        "daily": _unite(ours["daily"], theirs["daily"], _better_day),
    }


def _better_day(ours: Save, theirs: Save) -> Save:
    score, speed = max((day["score"], day["speed"]) for day in (ours, theirs))
    return _unite(ours, theirs, max) | {"score": score, "speed": speed}


def _unite(ours: Save, theirs: Save, settle: Any) -> Save:
    both = theirs | ours
    for key in ours:
        if key in theirs:
            both[key] = settle(ours[key], theirs[key])
    return both


def _ranked(entries: list[Save]) -> list[Save]:
    """The top ten, each once. Only the best keeps its replay, which keeps saves small."""
    unique: Save = {}
    for entry in entries:
        key = f"{entry['id']} {entry['score']}"
        unique[key] = _unite(entry, unique.get(key, {}), max)
    # The key leaves no ties, because sorting is not stable in the browser.
    log = sorted(unique.values(), key=lambda e: (-e["score"], e["ticks"], e["date"], e["id"]))
    for entry in log[1:]:
        entry.pop("run", None)
    return log[:LOG_LENGTH]


def _read_game(data: Save) -> Save:
    game = empty_game()
    if _is_count(data.get("reached")):
        game["reached"] = max(1, data["reached"])
    for part in ("awards", "counts"):
        game[part] = {key: value for key, value in _items(data.get(part)) if _is_count(value)}
    for key, log in _items(data.get("logs")):
        if isinstance(log, list):
            entries = [_read_entry(e) for e in log if _is_count(_field(e, "score"))]
            game["logs"][key] = _ranked(entries)
    for date, day in _items(data.get("daily")):
        if len(date) == 10 and day_of(date) and _is_count(_field(day, "score")):
            game["daily"][date] = {
                "score": day["score"],
                "speed": _count(day.get("speed"), 100),
                "won": day.get("won") is True,
                "on_time": day.get("on_time") is True,
            }
    return game


def _read_entry(data: Save) -> Save:
    """A score is worth keeping even when all that came with it is lost."""
    entry = {
        "id": _text(data.get("id"))[:16],
        "name": clean_name(_text(data.get("name"))),
        "score": data["score"],
        "ticks": _count(data.get("ticks"), 0),
        "date": data["date"][:19] if day_of(_text(data.get("date"))) else "",
        "speed": _count(data.get("speed"), 100),
        "rules": _count(data.get("rules"), 1),
        "won": data.get("won") is True,
    }
    if _text(data.get("run")):
        entry["run"] = data["run"]
    return entry


def _field(data: Any, key: str) -> Any:
    return data.get(key) if isinstance(data, dict) else None


def _items(data: Any) -> Any:
    return data.items() if isinstance(data, dict) else ()


def _text(value: Any) -> str:
    return value if isinstance(value, str) else ""


def _count(value: Any, otherwise: int) -> Any:
    return value if _is_count(value) else otherwise


def _is_count(value: Any) -> bool:
    return type(value) is int and 0 <= value <= _MOST
