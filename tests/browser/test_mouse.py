"""A mouse alone, and double clicks and taps."""

import pytest

from pipcade.engine import RIGHT
from tests.browser.devices import NAMES, short_win
from tests.browser.driver import PHONE, SMALL_WINDOW, Tab
from tests.browser.hosting import static_host
from tests.browser.test_every_screen import layout_faults

# A button that gives way to another, as one choice of cards does to the next.
SWAP = """() => {
  window.clicks = 0;
  const add = () => {
    const button = document.body.appendChild(document.createElement("button"));
    button.style.cssText = "position: fixed; inset: 0; width: 100%; z-index: 9";
    button.onclick = () => { clicks++; button.remove(); add(); };
  };
  add();
}"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def on_pad(tab, name):
    return centre(tab.page.locator(f"#pad [data-button={name}]"))


def test_a_double_click_neither_skips_the_intro_nor_lets_go(visit):
    visitor = visit(size=SMALL_WINDOW)
    tab = visitor.open("dungeon", seed=1)
    tab.button("Start").dblclick()
    tab.frames(2)
    assert tab.screen == "intro"

    tab = visitor.open("rope-swing", seed=1).start()
    while tab.snapshot()["state"]["stage"] != "swing":
        tab.ticks(20)
    tab.click("Pause")
    tab.button("Resume").dblclick()
    tab.frames(2)
    assert (tab.screen, tab.snapshot()["state"]["jump"]) == ("playing", None)
    tab.page.mouse.down()
    tab.frames(2)
    assert tab.snapshot()["state"]["jump"]


def test_a_double_click_or_tap_presses_only_the_first_of_two_buttons(probe):
    tab = probe(size=PHONE, has_touch=True)
    page = tab.page
    page.evaluate(SWAP)
    page.mouse.dblclick(100, 100)
    assert page.evaluate("clicks") == 1
    tab.frames(40)
    for _ in range(2):
        page.touchscreen.tap(100, 100)
    assert page.evaluate("clicks") == 2
    tab.frames(20)
    page.touchscreen.tap(100, 100)
    assert page.evaluate("clicks") == 3


def test_a_double_click_on_a_card_that_lingers_picks_once(probe):
    tab = probe().start()
    tab.page.evaluate(
        """window.picks = 0;
        const card = document.getElementById("cards").appendChild(document.createElement("button"));
        card.onclick = () => picks++;
        card.className = "card";
        document.getElementById("choice").hidden = false"""
    )
    tab.page.dblclick(".card")
    assert tab.page.evaluate("picks") == 1


def test_a_mouse_holds_slides_and_double_clicks_on_the_pad_until_a_key_is_used(probe):
    tab = probe(level=2).start()
    mouse = tab.page.mouse
    mouse.dblclick(*on_pad(tab, "right"))
    tab.frames(4)
    assert tab.snapshot()["state"]["presses"] == [RIGHT, RIGHT]
    mouse.down()
    assert tab.snapshot()["held"] == ["right"]
    mouse.move(*on_pad(tab, "up"))
    assert tab.snapshot()["held"] == ["up"]
    mouse.up()
    assert tab.snapshot()["held"] == []
    tab.press("d")
    assert not tab.page.is_visible("#pad")


@pytest.mark.parametrize("game", ["dungeon", "toro"])
def test_the_pad_fits_a_desktop_and_a_mouse_works_each_of_its_buttons(visit, game):
    tab = visit().open(game, seed=1).start()
    tab.page.click("#canvas")
    assert layout_faults(tab.page) == []
    tab.page.set_viewport_size({"width": 1280, "height": 720})
    for button in short_win(game).game.buttons:
        tab.page.mouse.move(*on_pad(tab, NAMES[button.bit]))
        tab.page.mouse.down()
        assert tab.snapshot()["held"] == [NAMES[button.bit]]
        tab.page.mouse.up()


def test_a_release_outside_a_cross_site_iframe_is_heard(visit, probe_files):
    files = probe_files | {"icon.png": b""}
    with static_host(files) as url:
        other = url.replace("127.0.0.1", "localhost")
        files["host.html"] = f"""<link rel=icon href=icon.png>
          <iframe src="{other}probe/index.html?level=2" width=640 height=400></iframe>""".encode()
        visitor = visit(url)
        page = visitor.goto(url + "host.html", wait=False).page
        tab = Tab(page.wait_for_selector("iframe").content_frame()).ready().start()
        page.mouse.move(*on_pad(tab, "right"))
        page.mouse.down()
        assert tab.snapshot()["held"] == ["right"]
        page.mouse.move(900, 600)
        page.mouse.up()
        tab.page.wait_for_selector("#pad [data-button=right]:not(.down)")
        assert tab.snapshot()["held"] == []
    expected = (f"request to {other}", "Blocked autofocusing")
    visitor.problems[:] = [text for text in visitor.problems if not text.startswith(expected)]


def test_only_a_whole_click_on_the_backdrop_closes_a_dialog(probe):
    tab = probe().start()
    tab.press("d")
    tab.press("Space")
    tab.settle()
    tab.click("Share")
    mouse, inside, outside = tab.page.mouse, centre(tab.page.locator("#share-text")), (3, 3)
    still_open = []
    for start, end in ((inside, outside), (outside, inside), (outside, outside)):
        mouse.move(*start)
        mouse.down()
        mouse.move(*end)
        mouse.up()
        still_open.append(tab.page.is_visible("#share-dialog"))
    assert still_open == [True, True, False]
