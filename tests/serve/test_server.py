import asyncio
import gzip
import mimetypes
import threading
from pathlib import Path

import brotli
import httpx
import pytest

from pipcade.serve import compression, server

PAGE = b"<p>Hello</p>" * 100
SITE = {
    "index.html": PAGE,
    "toro/index.html": b"toro",
    "assets/main.0123abcd.js": b"play();" * 100,
    "assets/python.0123abcd.wasm": b"\0asm",
    "sw.js": b"",
    "manifest.webmanifest": b"{}",
}


def ask(path, method="GET", files=None, **headers):
    app = server.application(files or server.Files(SITE))

    async def request():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), verify=False) as client:
            named = {name.replace("_", "-"): value for name, value in headers.items()}
            return await client.request(method, f"http://127.0.0.1{path}", headers=named)

    return asyncio.run(request())


def test_a_folder_address_serves_its_page():
    assert ask("/").content == PAGE
    assert ask("/toro/?seed=4").content == ask("/toro/index.html").content == b"toro"


def test_a_missing_slash_is_added_and_the_query_kept():
    assert ask("/toro").headers["Location"] == "/toro/"
    assert ask("/toro?seed=4&level=2").headers["Location"] == "/toro/?seed=4&level=2"


@pytest.mark.parametrize(
    "path", ["/nothing", "/assets/", "/pyproject.toml", "/%2e%2e/LICENSE", "/%00", "/_live/builds"]
)
def test_all_else_is_a_plain_not_found(path):
    answer = ask(path)
    assert (answer.status_code, answer.text) == (404, "Not found")


def test_only_reading_is_allowed():
    assert ask("/", "POST").status_code == ask("/_live/error", "POST").status_code == 405


def test_media_types_ignore_the_systems_table(monkeypatch):
    mimetypes.init()
    for ending in (".js", ".wasm", ".webmanifest"):
        monkeypatch.setitem(mimetypes.types_map, ending, "text/plain")
    types = {path: ask(f"/{path}").headers["Content-Type"] for path in SITE}
    assert types["sw.js"] == "text/javascript; charset=utf-8"
    assert types["assets/python.0123abcd.wasm"] == "application/wasm"
    assert types["manifest.webmanifest"] == "application/manifest+json"


def test_hashed_names_are_kept_for_ever_and_the_rest_are_checked():
    assert "immutable" in ask("/assets/main.0123abcd.js").headers["Cache-Control"]
    for path in ("/", "/sw.js", "/manifest.webmanifest"):
        assert ask(path).headers["Cache-Control"] == "no-cache"


def test_a_page_is_sent_again_only_when_it_has_changed():
    files = server.Files(SITE)
    tag = ask("/", files=files).headers["ETag"]
    assert ask("/", files=files, If_None_Match=tag).status_code == 304
    files.replace({"index.html": b"new"})
    assert ask("/", files=files, If_None_Match=tag).content == b"new"


@pytest.mark.parametrize(
    ("offer", "encoding"),
    [("gzip, br", "br"), ("br;q=0, GZIP; q=0.5", "gzip"), ("gzip;q=0", None), ("identity", None)],
)
def test_an_encoding_goes_to_those_who_take_it(offer, encoding):
    answer = ask("/", Accept_Encoding=offer)
    assert (answer.headers.get("Content-Encoding"), answer.content) == (encoding, PAGE)


def test_brotlis_best_takes_the_place_of_its_quick_answer():
    body, before = compression.Body(Path(server.__file__).read_bytes()), set(threading.enumerate())
    body.encoded("br")
    for thread in set(threading.enumerate()) - before:
        thread.join()
    assert body.encoded("br") == ("br", brotli.compress(body.plain, quality=11))


def test_without_brotli_gzip_is_sent(monkeypatch):
    monkeypatch.setattr(compression, "brotli", None)
    assert ask("/", Accept_Encoding="br, gzip").headers["Content-Encoding"] == "gzip"


def test_a_file_is_compressed_once_even_across_rebuilds(monkeypatch):
    compressed, real = [], gzip.compress
    monkeypatch.setattr(gzip, "compress", lambda body, **_: compressed.append(body) or real(body))
    files = server.Files(SITE)
    ask("/", files=files)
    files.replace(SITE | {"sw.js": b"new"})
    ask("/", files=files)
    assert compressed == [PAGE]


def test_it_listens_on_loopback_unless_asked():
    with server.listen(0, lan=False) as private, server.listen(0, lan=True) as shared:
        assert private.getsockname()[0] == "127.0.0.1"
        assert shared.getsockname()[0] == "0.0.0.0"
