import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from pipcade.build import cache

VALUE = {"files": {"a": b"\0" * 100_000}, "facts": [1, None, "é"]}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PIPCADE_CACHE", str(tmp_path / "my cäche"))
    return tmp_path / "my cäche"


def test_what_is_stored_comes_back():
    cache.store("key", VALUE)
    assert (cache.load("key"), cache.load("other")) == (VALUE, None)


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda good: good[:-1], lambda good: good.replace(b"\0\0\0", b"\0\0\1")],
)
def test_a_damaged_entry_is_a_miss_and_can_be_mended(folder, damage):
    cache.store("key", VALUE)
    (entry,) = folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert cache.load("key") is None
    cache.store("key", VALUE)
    assert cache.load("key") == VALUE


def test_a_cache_that_cannot_be_written_is_only_a_miss(folder):
    folder.write_text("a file, not a folder")
    cache.store("key", VALUE)
    assert cache.load("key") is None


def test_readers_never_see_half_of_a_write():
    def store_and_load(_):
        cache.store("key", VALUE)
        return cache.load("key")

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(store_and_load, range(40))) == [VALUE] * 40


def test_pruning_takes_the_least_used_entries_and_no_other_file(folder):
    for number in range(cache.MOST_ENTRIES):
        cache.store(str(number), number)
    (folder / "notes.txt").write_text("mine")
    for path in folder.iterdir():
        os.utime(path, (1, 1))
    cache.load("0")
    for number in range(cache.MOST_ENTRIES - 1):
        cache.store(f"new {number}", number)
    assert (cache.load("0"), cache.load("1")) == (0, None)
    assert len(list(folder.glob("*.pipcade"))) == cache.MOST_ENTRIES
    assert (folder / "notes.txt").exists()


def test_sources_leave_out_what_tools_leave_behind(tmp_path):
    junk = [".git/x", ".game.py.swp", "__pycache__/x.pyc", "env/pyvenv.cfg", "env/lib/x.py"]
    for name in ["game.py", "art/hero.png", *junk]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert list(cache.sources(tmp_path)) == [tmp_path / "game.py", tmp_path / "art" / "hero.png"]
