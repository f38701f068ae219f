import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pipcade.party import hall
from pipcade.party.store import Store, StoreError, token_hash
from tests import commands

VERSION_1 = Path(__file__).parent / "version-1.sql"


def test_a_database_of_version_1_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old")) as db:
        db.executescript(VERSION_1.read_text("utf-8"))
    with closing(Store(tmp_path / "old")) as store:
        room, fame = store.last_room(), hall.hall_of_fame(store)
        assert (room.code, room.cup.phase, room.seats[token_hash("b")]) == ("BCDF", "playing", 2)
        assert [(entry.player, entry.score) for entry in room.cup.entries] == [(2, 6)]
        assert [(one["name"], one["points"]) for one in fame["winners"]] == [("Zoë", 100)]
        assert [run["score"] for run in fame["runs"]] == [5, 3]
        assert len(hall.as_csv(store, "").splitlines()) == 3


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("CREATE TABLE recipes (name)", "not a party's database"),
        (VERSION_1.read_text("utf-8") + "PRAGMA user_version = 99", "newer version"),
        (None, "not a database"),
    ],
    ids=["another's", "newer", "text"],
)
def test_a_file_that_cannot_be_used_is_named_and_left_as_it_was(tmp_path, script, cause):
    path = tmp_path / "file"
    if script:
        with closing(sqlite3.connect(path)) as db:
            db.executescript(script)
    else:
        path.write_text("name,score\n" * 50)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=f"file.*{cause}"):
        Store(path)
    assert path.read_bytes() == before


def test_two_parties_cannot_share_a_file(tmp_path):
    with closing(Store(tmp_path / "one")), pytest.raises(StoreError, match="another party"):
        Store(tmp_path / "one")


@pytest.mark.parametrize(
    ("option", "cause"), [("--url=example.org", "--url must be like"), ("--data=.", "--data")]
)
def test_the_command_names_a_bad_option(tmp_path, option, cause):
    quiet = ("--host=127.0.0.1", "--port=0", "--no-open", "--data=party")
    done = commands.run("party", *quiet, option, cwd=tmp_path)
    assert done.returncode == 1 and cause in done.stderr and "Traceback" not in done.stderr
