"""A game with a journey and an endless mode, through all that the arcade gives a game."""

import json
from dataclasses import replace

import pytest

from pipcade.art.palette import rgba
from pipcade.engine import Setup
from pipcade.headless import loader
from pipcade.headless.links import link_to
from pipcade.replay.daily import daily_setup
from pipcade.replay.link import decode, encode
from tests.browser.devices import TREK, trek_run
from tests.browser.driver import SMALL_WINDOW
from tests.browser.hosting import static_host

IN_2027 = """window.Date = class extends Date {
  constructor(...given) { super(...(given.length ? given : ["2027-01-05T12:00"])); }
};"""
# How many of the board's pixels have this colour.
PIXELS = """(colour) => {
  const canvas = document.getElementById("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(data.buffer).filter((pixel) => pixel === colour).length;
}"""


def pixels(tab, colour):
    return tab.page.evaluate(PIXELS, int.from_bytes(bytes(rgba(colour)), "little"))


@pytest.fixture
def visitor(visit, trek_site):
    return visit(trek_site, size=SMALL_WINDOW, init=IN_2027)


def test_a_mode_has_its_own_board_buttons_and_download(visitor):
    archives = []
    visitor.context.on("request", lambda r: "/trek/game." in r.url and archives.append(r.url))
    first = visitor.open("trek")
    assert (first.snapshot()["mode"], first.stage_buttons()) == (
        "stroll",
        ["Instructions", "Start"],
    )
    assert len(set(archives)) == 1
    dash = visitor.open("trek", mode="dash")
    box = dash.page.locator("#canvas").bounding_box()
    assert (dash.snapshot()["mode"], round(box["width"] / box["height"], 1)) == ("dash", 1.5)
    assert len(set(archives)) == 2
    dash.click("Instructions")
    assert "Press Up or W to jump, for ever." in dash.text("#stage")


@pytest.mark.parametrize(("mode", "ticks"), [("long-way", None), ("dash", 300)])
def test_a_modes_run_is_resumed_logged_shared_and_raced(visitor, mode, ticks):
    run = trek_run(mode, ticks)
    tab = visitor.open("trek", mode=mode, seed=1).start()
    half = tab.play(run, until=200)
    tab.page.close(run_before_unload=True)
    tab = visitor.open("trek")  # a returning player carries on
    assert (tab.screen, tab.snapshot()["mode"]) == ("paused", mode)
    assert 0 < tab.snapshot()["tick"] <= half["tick"]
    tab.click("Resume")
    end = tab.play(run)
    assert (end["screen"], end["score"]) == (run.outcome, run.state.score)
    assert list(tab.saved()["games"]) == [f"trek:{mode}"]

    # Without its query the link must still find its mode.
    friend = visitor.goto(end["link"].replace(f"?mode={mode}", ""), wait=False)
    friend.page.wait_for_url(f"**/index.html?mode={mode}#run=*")
    assert friend.ready().snapshot() == end
    assert friend.start("Beat it").play(run)["hash"] == end["hash"]


def test_play_again_starts_from_the_checkpoint_and_its_link_does_too(visitor):
    lost = trek_run("long-way", 300)
    tab = visitor.open("trek", mode="long-way", seed=1).start()
    assert tab.play(lost)["state"]["passed"] == 3
    tab.settle()
    assert tab.start("Play again").snapshot()["state"]["passed"] == 3
    end = tab.play(trek_run("long-way", setup=Setup(1, 1, (), 3)))
    assert (end["screen"], decode(end["link"]).checkpoint) == ("won", 3)
    assert visitor.goto(end["link"]).snapshot() == end
    tab.settle()
    assert tab.start("Play again").snapshot()["state"]["passed"] == 0


def test_the_best_distance_is_marked_in_the_world_and_a_lost_ghost_is_pointed_to(visitor):
    short, long = trek_run("dash", 100), trek_run("dash", 500)
    tab = visitor.open("trek", mode="dash", seed=1).start()
    tab.play(short)
    assert pixels(tab, "red") == 0
    tab.settle()
    tab.start("Play again").play(long, until=short.tick)
    assert pixels(tab, "red") > 0  # the flag, from this mode's own art

    racer = visitor.goto(link_to(short, visitor.site)).start("Beat it")
    edge = PIXELS.replace("canvas.width, canvas.height", "canvas.width / 12, canvas.height")
    ice = 0xFFF7E6B0
    racer.play(long, until=short.tick)
    beside = racer.page.evaluate(edge, ice)
    racer.play(long, until=short.tick + 60)
    assert racer.page.evaluate(edge, ice) > beside + 40


def test_the_daily_is_in_the_mode_named_for_its_day(visitor):
    assert visitor.open("trek", daily="2026-12-31").snapshot()["mode"] == "stroll"
    tab = visitor.open("trek", daily="").start()
    setup = daily_setup(loader.load(TREK).mode("long-way").game, 20270105)
    end = tab.play(trek_run("long-way", setup=setup))
    assert (end["mode"], end["screen"]) == ("long-way", "won")
    assert tab.saved()["games"]["trek"]["daily"]["2027-01-05"]["on_time"]


def test_every_modes_scores_travel_in_an_export(visit, visitor, trek_site):
    for mode, ticks in (("stroll", None), ("dash", 300)):
        tab = visitor.open("trek", mode=mode, seed=1).start()
        tab.play(trek_run(mode, ticks))
        tab.settle()
    tab.click("Settings")
    with tab.page.expect_download() as download:
        tab.click("Export")
    assert list(json.loads(download.value.path().read_bytes())["games"]) == ["trek", "trek:dash"]
    friend = visit(trek_site, size=SMALL_WINDOW).open("trek")
    friend.page.set_input_files("[data-reads=save] + input", download.value.path())
    friend.page.wait_for_selector("text=Imported")
    assert friend.saved() == tab.saved()


def test_a_mode_never_opened_plays_offline(visit, trek_files):
    with static_host(trek_files) as site:
        visitor = visit(site, size=SMALL_WINDOW, service_workers="allow")
        visitor.open("trek").page.evaluate("navigator.serviceWorker.ready")
    run = trek_run("dash", 200)
    assert visitor.open("trek", mode="dash", seed=1).start().play(run)["score"] == run.state.score


def test_an_unknown_mode_in_an_address_or_a_link_is_named(visitor):
    tab = visitor.open("trek", mode="<b>swim")
    assert 'no mode "<b>swim". It has stroll, long-way, dash.' in tab.text("#refusal-reason")
    line = encode(replace(trek_run("stroll").recording(), game="trek:swim"))
    assert 'unknown mode: trek here has no "swim"' in visitor.open("trek", f"#run={line}").text(
        "#refusal-reason"
    )


def test_a_mode_that_fails_to_download_offers_retry_and_the_first_mode(visitor):
    shared = visitor.open("trek").page.evaluate("JSON.parse(manifest.textContent).urls.game")
    visitor.context.route(
        lambda url: "/trek/game." in url and shared not in url, lambda route: route.abort()
    )
    tab = visitor.open("trek", mode="dash", wait=False)
    tab.button("Retry").wait_for()
    assert tab.page.get_by_role("link", name="Play Stroll").is_visible()
    visitor.context.unroute_all()
    with tab.page.expect_navigation():
        tab.click("Retry")
    assert tab.ready().start().snapshot()["mode"] == "dash"
    visitor.problems.clear()  # the browser logs the failed request
