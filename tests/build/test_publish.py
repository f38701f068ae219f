import errno
import json
import os
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipcade.build.publish import LEDGER, archive_path, publish

OLD = {"index.html": b"old", "assets/a.11111111.js": b"a", "gone/index.html": b"gone"}
NEW = {"index.html": b"new", "assets/a.22222222.js": b"b"}


def contents(folder, skip=()):
    found = (path for path in folder.rglob("*") if path.is_file() and path.name not in skip)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def site_in(folder):
    return contents(folder, skip=[LEDGER])


def refused(files, folder, archive=None):
    """The message, having checked that nothing in or beside the folder changed."""
    before = contents(folder.parent)
    with pytest.raises(OSError) as caught:
        publish(files, folder, archive)
    assert contents(folder.parent) == before
    return str(caught.value)


@pytest.fixture
def out(tmp_path):
    folder = tmp_path / "my sïte"
    publish(OLD, folder)
    return folder


def test_a_second_build_removes_its_stale_files_and_leaves_the_users(out):
    (out / "CNAME").write_bytes(b"mine")
    (out / "assets" / "logo.33333333.png").write_bytes(b"mine too")
    assert publish(NEW, out) == []
    assert site_in(out) == NEW | {"CNAME": b"mine", "assets/logo.33333333.png": b"mine too"}
    assert not (out / "gone").exists()


def test_a_users_own_page_is_never_overwritten(tmp_path):
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "index.html").write_bytes(b"my home page")
    assert "index.html is in the way" in refused(NEW, tmp_path / "home")


def test_an_edit_to_a_built_file_makes_it_the_users(out):
    (out / "index.html").write_bytes(b"old, with my banner")
    assert "index.html is in the way" in refused(NEW, out)


def test_an_edited_stale_file_is_kept_and_named(out):
    (out / "gone" / "index.html").write_bytes(b"edited")
    assert publish(NEW, out) == [out / "gone" / "index.html"]
    assert site_in(out) == NEW | {"gone/index.html": b"edited"}


def test_a_users_copy_of_a_file_is_not_taken_over(tmp_path):
    (tmp_path / "same.txt").write_bytes(b"same")
    publish({"same.txt": b"same"}, tmp_path)
    publish({}, tmp_path)
    assert site_in(tmp_path) == {"same.txt": b"same"}


def test_a_deleted_file_is_written_again(out):
    (out / "index.html").unlink()
    publish(OLD, out)
    assert site_in(out) == OLD


@pytest.mark.parametrize("name", ["index.html", "assets", LEDGER])
def test_nothing_is_written_through_a_link(out, name):
    (out / name).rename(out.parent / "elsewhere")
    (out / name).symlink_to(out.parent / "elsewhere")
    assert name in refused(NEW, out)


def test_a_dangling_link_is_in_the_way_too(out):
    (out / "new.txt").symlink_to(out.parent / "nowhere")
    assert "new.txt is in the way" in refused({"new.txt": b"new"}, out)


def test_nothing_is_removed_through_a_link(out):
    (out / "gone").rename(out.parent / "elsewhere")
    (out / "gone").symlink_to(out.parent / "elsewhere")
    publish(NEW, out)
    assert (out / "gone" / "index.html").read_bytes() == b"gone"


def test_the_folder_itself_may_be_a_link(out):
    (out.parent / "link").symlink_to(out)
    publish(NEW, out.parent / "link")
    assert site_in(out) == NEW


def test_a_file_where_a_folder_belongs_and_the_reverse(out):
    (out / "toro").write_bytes(b"mine")
    (out / "sw.js").mkdir()
    assert "toro (and 1 more) is in the way" in refused({"toro/a": b"", "sw.js": b""}, out)
    assert "is not a folder" in refused(NEW, out / "toro")


@pytest.mark.parametrize("text", ["{", "null", "[]", '{"files": 3}', '{"files": {"a": 1}}'])
def test_a_damaged_ledger_stops_the_build(out, text):
    (out / LEDGER).write_text(text)
    assert "is damaged" in refused(NEW, out)


def test_a_ledger_cannot_name_files_outside_its_folder(out):
    (out.parent / "precious").write_bytes(b"old")
    hashes = json.loads((out / LEDGER).read_text())["files"]["index.html"]
    for name in ("../precious", "assets/../../precious", str(out.parent / "precious")):
        (out / LEDGER).write_text(json.dumps({"files": {name: hashes}}))
        assert "is damaged" in refused(NEW, out)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_ledger_saved_again_on_windows_still_counts(out, encoding):
    (out / LEDGER).write_text((out / LEDGER).read_text(), encoding, newline="\r\n")
    publish(NEW, out)
    assert site_in(out) == NEW


def test_a_read_only_folder_is_found_before_anything_is_written(out, monkeypatch):
    # Faked, because root may write anywhere.
    monkeypatch.setattr(os, "access", lambda path, mode: Path(path).name != "assets")
    assert "assets: permission denied" in refused(NEW, out)


def fail_on_call(monkeypatch, method, number):
    real, calls = getattr(Path, method), iter(range(100))

    def failing(*arguments):
        if next(calls) == number:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*arguments)

    monkeypatch.setattr(Path, method, failing)


def test_a_full_disk_leaves_the_old_site_whole(out, monkeypatch):
    fail_on_call(monkeypatch, "write_bytes", 2)
    assert "No space left" in refused(NEW, out)


@pytest.mark.parametrize("renames", range(4))
def test_an_interrupted_build_can_be_run_again(out, monkeypatch, renames):
    fail_on_call(monkeypatch, "replace", renames)
    with pytest.raises(OSError, match="cannot write"):
        publish(NEW, out)
    publish({"index.html": b"newer"}, out)
    assert site_in(out) == {"index.html": b"newer"}


def test_the_archive_has_the_site_alone_with_its_index_at_the_top(out):
    (out / "notes.txt").write_bytes(b"mine")
    archive = archive_path(out)
    publish(OLD, out, archive)
    first = archive.read_bytes()
    publish(NEW, out, archive)
    with zipfile.ZipFile(out.parent / "my sïte.zip") as zipped:
        assert {name: zipped.read(name) for name in zipped.namelist()} == NEW
    publish(OLD, out.parent / "another", archive)
    assert archive.read_bytes() == first


def test_an_archive_that_the_user_added_to_is_theirs(out):
    publish(OLD, out, archive_path(out))
    with zipfile.ZipFile(archive_path(out), "a") as zipped:
        zipped.writestr("credits.txt", "mine")
    assert "my sïte.zip is in the way" in refused(NEW, out, archive_path(out))


def test_the_archive_of_the_current_folder_goes_beside_it(out, monkeypatch):
    monkeypatch.chdir(out)
    assert archive_path(Path()) == out.parent / "my sïte.zip"
    assert archive_path(Path("v1.2")) == Path("v1.2.zip")


SITES = st.dictionaries(st.sampled_from(["a", "b", "d/a", "d/e/a"]), st.sampled_from([b"1", b"2"]))


@settings(max_examples=40)
@given(st.lists(st.tuples(st.booleans(), SITES), max_size=6))
def test_no_order_of_builds_and_edits_loses_a_users_file(tmp_path_factory, steps):
    folder, mine = tmp_path_factory.mktemp("history") / "site", {}
    for by_hand, files in steps:
        if by_hand:
            for name, content in files.items():
                mine[name] = b"mine " + content
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(mine[name])
        elif files.keys() & mine.keys():
            refused(files, folder)
        else:
            publish(files, folder)
            assert site_in(folder) == files | mine
