"""Share's QR code, picture and name, and the script that it fetches."""

from pathlib import Path

import pytest
from PIL import Image

from pipcade.art.palette import rgba
from pipcade.engine import ACTION, DOWN, RIGHT
from pipcade.replay.link import decode, encode
from tests.browser.devices import GAMEPAD, Gamepad
from tests.browser.test_links import probe_run
from tests.browser.test_result import end_probe

READER = Path(__file__).parents[2] / "web/node_modules/jsqr/dist/jsQR.js"
SCAN = """() => {
  const code = document.getElementById("share-code"), size = 4 * code.width;
  const ink = new OffscreenCanvas(size, size).getContext("2d");
  ink.imageSmoothingEnabled = false;
  ink.drawImage(code, 0, 0, size, size);
  return jsQR(ink.getImageData(0, 0, size, size).data, size, size).data;
}"""
SHARE_SHEET = """
  navigator.canShare = (data) => ALLOWED;
  navigator.share = async (data) => { window.sent = data.files?.[0].type ?? data.text; };
"""


def share(tab):
    end_probe(tab.start(), 100, won=True)
    tab.click("Share")
    tab.page.wait_for_selector("#share-text")
    return tab


def link_in(tab):
    return tab.page.input_value("#share-text").split()[-1]


def test_a_gamepad_shows_a_qr_code_that_another_reader_takes_for_the_link(probe):
    tab = share(probe(init=GAMEPAD))
    Gamepad(tab).press(RIGHT, ACTION, DOWN)
    assert tab.page.is_visible("#share-code")
    tab.page.evaluate(READER.read_text("utf-8"))
    assert tab.page.evaluate(SCAN) == tab.snapshot()["link"]


def test_a_link_too_long_for_a_qr_code_says_so_and_can_still_be_copied(probe):
    tab = probe().visitor.open("probe", "#run=" + encode(probe_run(6000).recording()))
    tab.click("Share")
    tab.page.wait_for_selector("text=It is too long for a QR code.")
    assert tab.button("Copy").is_visible() and not tab.button("QR code").is_visible()


def test_the_picture_is_saved_with_the_board_in_it(probe):
    tab = share(probe())
    with tab.page.expect_download() as download:
        tab.click("Save picture")
    assert download.value.suggested_filename == "probe-100.png"
    with Image.open(download.value.path()) as picture:
        assert picture.size == (1200, 630)
        assert picture.convert("RGBA").getpixel((147, 299)) == rgba("gold")  # the probe's square


@pytest.mark.parametrize(
    ("allowed", "offered"),
    [("false", []), ("!data.files", ["Send"]), ("true", ["Send", "Send picture"])],
)
def test_sending_is_offered_only_as_far_as_the_browser_allows(probe, allowed, offered):
    tab = share(probe(init=SHARE_SHEET.replace("ALLOWED", allowed)))
    with tab.page.expect_download():  # by now the picture has been made
        tab.click("Save picture")
    assert tab.page.get_by_role("button", name="Send").all_inner_texts() == offered
    for button, sent in zip(offered, (tab.snapshot()["link"], "image/png"), strict=False):
        tab.click(button)
        assert tab.page.evaluate("sent").endswith(sent)


def test_a_name_goes_only_if_chosen_and_stays_text_through_a_race_and_a_reload(probe):
    name = "<b>Zoë & co.</b>."
    tab = share(probe())
    plain = tab.snapshot()["link"]
    assert link_in(tab) == plain
    tab.page.get_by_label("Add my name").check()
    tab.page.get_by_label("Your name").fill(f" {name}\u202e")
    link = link_in(tab)
    assert link.startswith(plain + "&by=") and link[-1].isalnum()
    assert decode(link) == decode(plain)
    tab.page.get_by_label("Add my name").uncheck()
    assert link_in(tab) == plain

    friend = tab.visitor.goto(link)
    assert friend.text("#end-message").startswith(f"{name} scored 100 and won")
    friend.start("Beat it").frames(5)
    assert friend.reload().text("#versus") == f"{name}: 100"
    friend.click("Resume")
    end_probe(friend, 50, won=True)
    assert friend.text("#end-note").endswith(f"50 behind {name}")
    friend.click("Scores")
    friend.start("Race your best")  # which has the same score, and is nobody else's
    assert friend.text("#versus") == "Ghost: 100"


@pytest.mark.parametrize(
    ("by", "who"), [("", "Your friend"), ("%E0%A4", "\ufffd"), ("x" * 999, "x" * 20)]
)
def test_a_bad_name_never_spoils_a_link(probe, by, who):
    tab = probe().visitor.open("probe", f"#run={encode(probe_run(9).recording())}&by={by}")
    assert tab.text("#end-message").startswith(f"{who} scored 50")


def test_its_script_is_fetched_when_first_wanted_and_a_failure_offers_retry(probe, probe_files):
    tab = probe()
    assert tab.page.evaluate("typeof fillShare") == "undefined"
    tab.page.route("**/share.*.js", lambda route: route.abort(), times=1)
    end_probe(tab.start(), 100, won=True)
    tab.click("Share")
    tab.page.wait_for_selector("text=Share could not load")
    tab.visitor.problems.remove("Failed to load resource: net::ERR_FAILED")
    tab.page.keyboard.press("Enter")
    assert link_in(tab) == tab.snapshot()["link"]
    assert b"assets/share." in probe_files["sw.js"] and b"lean-qr" in probe_files["licences.txt"]
