"""The built site on other people's hosts, on bad connections and on none."""

import io
import json
import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

from pipcade.engine import ACTION, DOWN
from tests.browser.devices import GAMES
from tests.browser.driver import SMALL_WINDOW, Tab
from tests.browser.hosting import site_of, static_host

KEPT_OFFLINE = """navigator.serviceWorker.controller ? true :
  new Promise((done) => { navigator.serviceWorker.oncontrollerchange = () => done(true); })"""


def win(tab):
    tab.press("d")
    tab.press("Space")
    tab.settle()
    return tab.screen == "won"


def test_it_works_under_a_sub_path_on_a_host_with_wrong_media_types(visit, probe_files):
    plain = {".js": "text/plain", ".wasm": "text/plain"}
    with static_host(probe_files, "/html/123/", plain) as url:
        tab = visit(url).goto(url + "index.html", wait=False)
        tab.page.get_by_role("link", name="Play", exact=True).click()
        assert win(tab.ready().start())
        assert tab.snapshot()["link"].startswith(url + "probe/index.html#run=")
        tab.page.get_by_role("link", name="Back to the arcade").click()
        assert tab.text(".best") == "Best 50, level 2 of 3"


def test_in_an_iframe_a_click_gives_it_the_keys_and_the_host_page_stays_still(visit, probe_files):
    outer = """<link rel=icon href=icon.png><input autofocus>
      <iframe src="probe/index.html?level=2" width=600 height=380></iframe>
      <p style="height:300vh">"""
    with static_host(probe_files | {"host.html": outer.encode(), "icon.png": b""}) as url:
        page = visit(url).goto(url + "host.html", wait=False).page
        tab = Tab(page.wait_for_selector("iframe").content_frame()).ready()
        assert not tab.page.evaluate("document.hasFocus()")
        tab.click("Instructions")
        for key in ("ArrowDown", "ArrowUp", "ArrowDown"):
            page.keyboard.press(key)
        tab.click("Go home")
        tab.click("Start")
        page.click("input")
        tab.click("Resume")
        for key in ("ArrowDown", "Space"):
            page.keyboard.press(key)
        tab.frames(4)
        assert tab.snapshot()["state"]["presses"] == [DOWN, ACTION]
        page.screenshot()  # a smooth scroll would have begun by the time this has been painted
        assert page.evaluate("scrollY") == 0


def test_on_plain_http_it_plays_and_share_shows_text_to_copy(visit, probe_site):
    visitor = visit("http://arcade.test/", size=SMALL_WINDOW)
    # The name is never looked up: every request is answered from our own host.
    visitor.context.route(
        "**/*",
        lambda route: route.fulfill(
            response=route.fetch(url=route.request.url.replace(visitor.site, probe_site))
        ),
    )
    tab = visitor.open("probe")
    assert tab.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    assert win(tab.start())
    tab.click("Share")
    tab.click("Copy")
    assert tab.snapshot()["link"] in tab.page.input_value("#share-text")


def test_the_title_works_before_the_runtime_and_an_early_start_is_remembered(visit, probe_site):
    visitor, waiting = visit(probe_site), []
    visitor.context.route("**/*.wasm", lambda route: waiting.append(route))
    tab = visitor.open("probe", wait=False)
    tab.click("Instructions")
    tab.click("Go home")
    tab.click("Mute")
    tab.click("Start")
    assert tab.screen == "loading"
    visitor.context.unroute("**/*.wasm")
    assert (tab.ready().screen, tab.saved()["settings"]) == ("playing", {"muted": True})


@pytest.mark.parametrize("file", ["*.wasm", "runtime.*.js", "engine.*.bin", "game.*.bin"])
def test_a_failed_download_gets_a_message_and_a_retry(visit, probe_site, file):
    visitor = visit(probe_site, size=SMALL_WINDOW)
    visitor.context.route(f"**/{file}", lambda route: route.abort())
    tab = visitor.open("probe", wait=False)
    tab.page.wait_for_selector("text=The game could not load")
    visitor.context.unroute(f"**/{file}")
    tab.click("Retry")
    assert win(tab.ready().start())
    visitor.problems[:] = [text for text in visitor.problems if "Failed to load" not in text]


def test_without_javascript_the_pages_say_what_is_needed(visit, probe_site):
    visitor = visit(probe_site, java_script_enabled=False, hand_clock=False)
    for page in ("index.html", "probe/index.html"):
        assert "JavaScript. Turn it on" in visitor.goto(probe_site + page, wait=False).text("body")


@pytest.mark.parametrize(
    ("key", "reason", "place"),
    [("Space", "the <b>rules</b> are broken", '"game.py", line'), ("w", '"missing"', "SPRITES")],
)
def test_an_error_in_a_game_is_shown_with_a_way_back(probe, key, reason, place):
    tab = probe(level=3).start()
    tab.ticks(130)
    tab.press(key)
    assert reason in tab.text("#error-reason")
    assert place in tab.text("#error-detail")
    tab.click("Go home")
    assert win(tab.start())
    assert tab.reload().screen == "title"


def test_after_one_visit_every_game_plays_with_the_server_gone(visit, site_files):
    with static_host(site_files, "/arcade/") as url:
        visitor = visit(url, size=SMALL_WINDOW, service_workers="allow")
        assert visitor.goto(url + "index.html", wait=False).page.evaluate(KEPT_OFFLINE)
    for game in GAMES:
        tab = visitor.open(game, seed=3).start()
        tab.ticks(20)
        assert tab.snapshot()["tick"] == 20
    assert visitor.goto(url, wait=False).page.locator("article").count() == len(GAMES)


@pytest.fixture(scope="module")
def newer_files(tmp_path_factory):
    folder = shutil.copytree(
        Path(__file__).parent / "probe", tmp_path_factory.mktemp("new") / "probe"
    )
    source = (folder / "game.py").read_text()
    (folder / "game.py").write_text(
        source.replace("(50 if", "(70 if").replace("only listens", "is new")
    )
    return site_of(folder)


def test_it_plays_with_clean_urls_online_and_off(visit, probe_files):
    with static_host(probe_files, "/arcade/", clean_urls=True) as url:
        visitor = visit(url, size=SMALL_WINDOW, service_workers="allow")
        tab = visitor.goto(url + "probe/index.html")
        assert win(tab.start())
        link = tab.snapshot()["link"]
        assert tab.page.evaluate(KEPT_OFFLINE)
        assert visitor.goto(link).screen == "won"
        for name in ("Back to the arcade", "Licences", "Back to the arcade", "Daily"):
            tab.page.get_by_role("link", name=name).click()
            tab.page.wait_for_load_state()
        assert "Daily challenge" in tab.ready().text("#title-level")
    assert visitor.goto(url + "probe?seed=7").start().snapshot()["state"]["seed"] == 7


def test_during_an_upload_it_plays_the_last_whole_build(visit, probe_files, newer_files):
    # This host's minifier drops comments.
    files = {path: re.sub(rb"<!-- .*? -->", b"", body) for path, body in probe_files.items()}
    with static_host(files) as url:
        visitor = visit(url, size=SMALL_WINDOW, service_workers="allow")
        tab = visitor.open("probe")
        tab.page.evaluate(KEPT_OFFLINE)
        for arrived in ("probe/index.html", "index.html", "licences.html", "sw.js"):
            files[arrived] = newer_files[arrived]
            assert tab.reload().text("#tagline") == "It only listens."

        newcomer = visit(url, size=SMALL_WINDOW)
        newcomer.open("probe", wait=False).page.wait_for_selector("text=The site lacks a file")
        newcomer.problems[:] = [text for text in newcomer.problems if "404" not in text]

        files.update(newer_files)
        # On a slow machine the old page may show once more while the new build is fetched.
        assert any(tab.reload().text("#tagline") == "It is new." for _ in range(3))


def test_a_user_agent_that_looks_old_plays_and_each_file_is_fetched_once(visit, probe_site):
    agent = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 CriOS/120 Version/11.1.1 Safari/605.1.15"
    visitor, fetched = visit(probe_site, size=SMALL_WINDOW, user_agent=agent), []
    visitor.context.on("request", lambda request: fetched.append(request.url))
    tab = visitor.open("probe")
    assert win(tab.start())
    assert len([url for url in fetched if url.endswith((".wasm", ".bin"))]) == 3
    assert tab.page.locator("link[as=fetch]").count() == 0  # Safari would fetch it twice


def test_the_styles_suit_the_oldest_browsers(probe_files):
    sheets = [body for path, body in probe_files.items() if path.endswith(".css")]
    adjusting = [sheet for sheet in sheets if b"text-size-adjust" in sheet]
    assert adjusting and all(b"-webkit-text-size-adjust" in sheet for sheet in adjusting)
    assert not any(b":has(" in sheet for sheet in sheets)  # Firefox has it from 121


def test_a_new_build_replaces_the_old_one_whole_and_never_mid_run(visit, probe_files, newer_files):
    files = dict(probe_files)
    with static_host(files, headers=[("Cache-Control", "max-age=600")]) as url:
        visitor = visit(url, size=SMALL_WINDOW, service_workers="allow")
        old = visitor.open("probe", seed=1).start()
        old.page.evaluate(KEPT_OFFLINE)
        old.page.evaluate("caches.open('another app').then((cache) => cache.add('../index.html'))")
        old.page.evaluate(
            "void (window.replaced = new Promise((done) =>"
            " { navigator.serviceWorker.oncontrollerchange = () => done(true); }))"
        )
        files.clear()
        files.update(newer_files)
        visitor.open("probe", seed=2)
        assert old.page.evaluate(
            "navigator.serviceWorker.ready.then((r) => r.update()).then(() => replaced)"
        )
        assert win(old)
        assert old.snapshot()["score"] == 50
    new = visitor.open("probe", seed=2, level=1)
    assert new.text("#tagline") == "It is new."
    assert win(new.start())
    assert new.snapshot()["score"] == 70
    assert "another app" in new.page.evaluate("caches.keys()")


def test_it_can_be_installed(visit, site_files):
    visitor = visit(service_workers="allow")
    page = visitor.goto(visitor.site + "toro/index.html", wait=False).page
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["display"]) == ([], "standalone")
    assert manifest["start_url"] in site_files
    for icon in manifest["icons"]:
        width, height = Image.open(io.BytesIO(site_files[icon["src"]])).size
        assert icon["sizes"] == f"{width}x{height}"
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}


def test_every_page_has_a_strict_policy_a_description_and_a_preview(visit):
    visitor = visit()
    for path in ["index.html", *(f"{game}/index.html" for game in GAMES)]:
        page = visitor.goto(visitor.site + path, wait=False).page
        assert "Pipcade" in page.title()
        assert len(page.get_attribute("meta[name=description]", "content")) > 20
        preview = page.eval_on_selector(
            "[property='og:image']", "(e) => new URL(e.content, location).href"
        )
        assert Image.open(io.BytesIO(page.request.get(preview).body())).size == (1200, 630)
        policy = page.get_attribute("[http-equiv=Content-Security-Policy]", "content")
        scripts = r"script-src 'self' 'wasm-unsafe-eval' 'sha256-[\w+/=]+';"
        assert re.match(f"default-src 'self'; {scripts}", policy)
        page.evaluate(
            "document.head.appendChild(document.createElement('script')).text = 'window.ran = 1'"
        )
        assert page.evaluate("window.ran") is None
    visitor.problems[:] = [text for text in visitor.problems if "inline script" not in text]
