"""A party's database: the room as it stands, and every result. docs/formats.md has the schema."""

import hashlib
import json
import secrets
import sqlite3
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..engine import from_plain, to_plain
from ..rounds import rules
from ..rounds.cup import PODIUM, RECORDS, RESULTS, Cup
from ..rounds.points import places

_APPLICATION = 0x50495043  # "PIPC"
# Each takes the database to the next version. Only append.
_MIGRATIONS = (
    """
    CREATE TABLE host (secret TEXT NOT NULL);
    CREATE TABLE rooms (
        id INTEGER PRIMARY KEY, code TEXT NOT NULL, cup TEXT NOT NULL, saved INTEGER NOT NULL);
    CREATE TABLE players (
        room INTEGER, id INTEGER, name TEXT NOT NULL, look INTEGER NOT NULL, token_hash TEXT,
        PRIMARY KEY (room, id));
    CREATE TABLE results (
        room INTEGER, serial INTEGER, player INTEGER, round INTEGER, ended INTEGER, key TEXT,
        level INTEGER, score INTEGER, place INTEGER, points INTEGER, speed INTEGER, run TEXT,
        PRIMARY KEY (room, serial, player));
    CREATE TABLE podiums (
        room INTEGER, serial INTEGER, player INTEGER, ended INTEGER, place INTEGER, points INTEGER,
        PRIMARY KEY (room, serial, player));
    """,
)


class StoreError(OSError):
    """The text names the file and the cause."""


@dataclass(frozen=True)
class SavedRoom:
    id: int
    code: str
    cup: Cup
    saved: int
    seats: dict[str, int]  # players by the hash of their token


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Store:
    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)  # it holds the host's secret
        try:
            self._db = sqlite3.connect(path, timeout=1)
            self._db.row_factory = sqlite3.Row
            self._prepare(path)
        except sqlite3.Error as error:
            busy = error.sqlite_errorname == "SQLITE_BUSY"
            cause = "another party is using it" if busy else str(error)
            raise StoreError(f"{path}: {cause}. Choose another with --data") from None
        self.secret: str = self._db.execute("SELECT secret FROM host").fetchone()[0]

    def close(self) -> None:
        self._db.close()

    def rows(self, query: str) -> list[dict[str, Any]]:
        return [dict(row) for row in self._db.execute(query)]

    def last_room(self) -> SavedRoom | None:
        for row in self.rows("SELECT * FROM rooms ORDER BY id DESC LIMIT 1"):
            query = "SELECT token_hash, id FROM players WHERE room = ? AND token_hash NOT NULL"
            seats = dict(self._db.execute(query, (row["id"],)).fetchall())
            cup = from_plain(json.loads(row["cup"]), *RECORDS)
            return SavedRoom(row["id"], row["code"], cup, row["saved"], seats)
        return None

    def save(self, room: SavedRoom) -> None:
        """All of it or none. Saving the same again changes nothing."""
        cup, now = room.cup, room.saved
        tokens = {player: token for token, player in room.seats.items()}
        with self._db as db:
            db.execute(
                "REPLACE INTO rooms VALUES (?, ?, ?, ?)",
                (room.id, room.code, json.dumps(to_plain(cup)), now),
            )
            db.execute("UPDATE players SET token_hash = NULL WHERE room = ?", (room.id,))
            db.executemany(
                "REPLACE INTO players VALUES (?, ?, ?, ?, ?)",
                [(room.id, p.id, p.name, p.look, tokens.get(p.id)) for p in cup.players],
            )
            for table, rows in (("results", _results(cup, now)), ("podiums", _podium(cup, now))):
                # Once, so that who joins or leaves afterwards changes nobody's place.
                held = f"SELECT 1 FROM {table} WHERE room = ? AND serial = ?"
                if rows and not db.execute(held, (room.id, cup.serial)).fetchone():
                    insert = f"INSERT INTO {table} VALUES (?, ?{', ?' * len(rows[0])})"
                    db.executemany(insert, [(room.id, cup.serial, *row) for row in rows])

    def _prepare(self, path: Path) -> None:
        db = self._db
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
        version, owner, tables = db.execute(
            "SELECT * FROM pragma_user_version, pragma_application_id,"
            " (SELECT count(*) FROM sqlite_master)"
        ).fetchone()
        if tables and owner != _APPLICATION:
            raise StoreError(f"{path} is not a party's database. Choose another with --data")
        if version > len(_MIGRATIONS):
            raise StoreError(f"{path} is from a newer version of Pipcade. Update to use it")
        # A commit then outlives the process without waiting for the disk.
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
        for number, script in enumerate(_MIGRATIONS[version:], version + 1):
            marks = f"PRAGMA user_version = {number}; PRAGMA application_id = {_APPLICATION}"
            db.executescript(f"BEGIN; {script} {marks}; COMMIT")
        with db:
            first = "INSERT INTO host SELECT ? WHERE NOT EXISTS (SELECT 1 FROM host)"
            db.execute(first, (secrets.token_hex(16),))


def _results(cup: Cup, now: int) -> list[tuple[Any, ...]]:
    if cup.phase != RESULTS or cup.void:
        return []
    scores, gains, planned = rules.scores(cup), rules.gains(cup), cup.plan[cup.number]
    runs = {entry.player: (entry.speed, entry.run) for entry in cup.entries}
    played = (cup.number + 1, now, planned.key, planned.level)
    return [
        (player, *played, scores[player], place, gains[player], *runs.get(player, (100, "")))
        for player, place in places(scores).items()
    ]


def _podium(cup: Cup, now: int) -> list[tuple[Any, ...]]:
    totals = {total.player: total.points for total in cup.totals if cup.phase == PODIUM}
    return [(player, now, place, totals[player]) for player, place in places(totals).items()]
