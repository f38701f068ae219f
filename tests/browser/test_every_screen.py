"""Every screen of every game is checked with axe-core, and measured at eight sizes."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from tests.browser.devices import GAMES, trek_run
from tests.browser.driver import PHONE
from tests.browser.tour import tour

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
ZOOMED, SQUAT = (320, 256), (568, 260)
SIZES = [ZOOMED, SQUAT, (320, 568), (844, 390), (768, 1024), (1280, 720), (1920, 1080), PHONE]

# What is wrong with the layout, as a list of sentences.
FAULTS = """(mayScroll) => {
  for (const animation of document.getAnimations()) animation.finish();
  const faults = [], dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const shown = (selector) => [...(dialog ?? document).querySelectorAll(selector)]
    .filter((e) => e.checkVisibility({ visibilityProperty: true }));
  const name = (e) => e.id || e.ariaLabel || e.textContent.trim().slice(0, 20) || e.tagName;
  const box = (e) => e.getBoundingClientRect();
  const controls = shown("a:not(.scene), button, input, select, textarea");
  for (const e of controls) {
    if (dialog || mayScroll) e.scrollIntoView({ block: "nearest" });
    const { left, top, right, bottom, width, height } = box(e);
    if (width < 43.9 || height < 43.9) faults.push(`${name(e)} is ${width} by ${height}`);
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
      faults.push(`${name(e)} is off the screen`);
    else if (!e.contains(document.elementFromPoint(left + width / 2, top + height / 2)))
      faults.push(`${name(e)} is covered`);
  }
  const apart = "#stage, aside, #end-figures, #end-screen button, #bar a, #bar button, #pad button";
  const parts = dialog ? [] : shown(apart);
  for (const [at, a] of parts.entries()) for (const b of parts.slice(0, at)) {
    const across = Math.min(box(a).right, box(b).right) - Math.max(box(a).left, box(b).left);
    const down = Math.min(box(a).bottom, box(b).bottom) - Math.max(box(a).top, box(b).top);
    if (across > 1 && down > 1 && !b.contains(a)) faults.push(`${name(a)} overlaps ${name(b)}`);
  }
  const whole = "html, #hud, #talk, .screen, .panel, #end-figures, aside, button";
  for (const e of mayScroll ? [] : shown(whole))
    if (e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 3)
      faults.push(`${name(e)} is cut off`);
  for (const e of shown("html, .body"))
    if (e.scrollWidth > e.clientWidth + 1) faults.push(`${name(e)} scrolls sideways`);
  return faults;
}"""


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("axe.run({ resultTypes: ['violations'] }).then((r) => r.violations)")
    return [f"{v['id']}: {[node['target'] for node in v['nodes']]}" for v in found]


def layout_faults(page, sizes=SIZES, may_scroll=False):
    faults = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{width}x{height}: {fault}" for fault in page.evaluate(FAULTS, may_scroll)]
    return faults


@pytest.mark.parametrize("game", GAMES)
def test_every_screen_is_accessible_and_fits_every_size(visit, game):
    visitor = visit(size=PHONE, has_touch=True)
    faults = {}
    for tab, showing in tour(visitor, game):
        before = tab.snapshot()
        faults[showing] = layout_faults(tab.page) + violations(tab.page)
        assert tab.snapshot() == before  # turning the phone does not disturb the run
    assert len(faults) >= 14
    assert {showing: found for showing, found in faults.items() if found} == {}


# The widest that other modes are offered: two buttons on the title, and one after a run.
OFFER = """(names) => {
  const modes = document.getElementById("modes");
  if (modes.hidden) modes.replaceChildren(...names.map(
    (textContent) => Object.assign(document.createElement("button"), { textContent })));
  modes.hidden = false;
}"""


def test_modes_and_waiting_runs_have_room_on_the_title_and_the_result(visit, trek_site):
    visitor = visit(trek_site, size=PHONE, has_touch=True)
    left = visitor.open("trek", mode="long-way", seed=1).start()
    left.ticks(20)
    left.click("Pause")
    tab = visitor.open("trek", mode="dash", seed=1)
    tab.page.evaluate(OFFER, ["Stroll", "The Long Way"])
    assert tab.text("#title-mode") == "Dash" and "Resume" in tab.text("#waiting")
    assert tab.button("Levels").is_visible()  # this mode has one level, but there are others
    assert layout_faults(tab.page) + violations(tab.page) == []
    assert tab.button("Start").bounding_box()["y"] > PHONE[1] * 2 / 3
    tab.start().play(trek_run("dash", 300))
    tab.settle()
    tab.page.evaluate(OFFER, ["The Long Way Home"])
    assert layout_faults(tab.page) + violations(tab.page) == []


@pytest.mark.parametrize("game", GAMES)
def test_the_board_can_be_played_in_a_window_zoomed_far_in(visit, game):
    tab = visit(size=ZOOMED).open(game).start()
    for width, height in (ZOOMED, SQUAT):
        tab.page.set_viewport_size({"width": width, "height": height})
        assert tab.page.locator("#canvas").bounding_box()["height"] >= 0.6 * height


def test_with_forced_colours_meters_sliders_switches_and_buttons_are_seen(visit):
    tab = visit(size=PHONE, forced_colors="active").open("toro", seed=1).start()

    def look(selector):
        shot = tab.page.locator(selector).first.screenshot()
        return Image.open(BytesIO(shot)).convert("RGB")

    page_colour = look("#bar-left").getpixel((150, 4))
    assert page_colour not in [colour for _, colour in look(".meter dd").getcolors()]
    tab.click("Settings")
    for control, key in (("[type=range]", "ArrowLeft"), ("[type=checkbox]", "Space")):
        tab.page.locator(control).last.focus()
        before = look(f"{control} >> nth=-1")
        tab.page.keyboard.press(key)
        assert look(f"{control} >> nth=-1").tobytes() != before.tobytes()
    assert look("#export").getpixel((0, 20)) != look("#export").getpixel((4, 20))


def test_a_phones_bar_has_labels_and_only_what_the_moment_needs(probe):
    tab = probe(size=(320, 568), has_touch=True)

    def bar():
        return tab.page.locator(".side > :visible").all_inner_texts()

    assert bar() == ["Arcade", "Levels", "Scores", "Daily", "Mute", "Full", "Settings"]
    tab.start()
    assert bar() == ["Reset", "Pause", "Mute"]
    tab.page.touchscreen.tap(300, 26)
    assert bar() == ["Arcade", "Levels", "Reset", "Pause", "Mute", "Full", "Settings"]
    tab.page.touchscreen.tap(300, 26)  # Pause has not moved
    assert tab.screen == "playing"


def test_the_error_screen_is_accessible_and_fits_every_size(probe):
    tab = probe(level=3).start()
    tab.press("Space")
    assert tab.page.is_visible("#error-screen")
    assert layout_faults(tab.page) + violations(tab.page) == []


def test_these_checks_notice_a_bad_button(probe):
    page = probe().page
    page.eval_on_selector(
        "#title-screen .main", "(e) => { e.textContent = ''; e.style.scale = 0.5; }"
    )
    assert any(" by " in fault for fault in layout_faults(page, [PHONE]))
    assert any("button-name" in violation for violation in violations(page))


def test_the_catalogue_is_accessible_and_fits_every_size(visit):
    visitor = visit()
    page = visitor.goto(visitor.site + "index.html", wait=False).page
    assert layout_faults(page, may_scroll=True) + violations(page) == []


@pytest.mark.parametrize("game", GAMES)
def test_the_stage_fills_a_phones_width_and_a_desktops_height(visit, game):
    tab = visit(size=PHONE).open(game).start()
    assert tab.page.locator("#canvas").bounding_box()["width"] >= 0.9 * PHONE[0]
    tab.page.set_viewport_size({"width": 1280, "height": 720})
    assert tab.page.locator("#canvas").bounding_box()["height"] >= 0.7 * 720
    assert layout_faults(tab.page, [(1280, 720)]) + violations(tab.page) == []


def test_with_text_twice_the_size_and_a_notch_every_control_is_in_reach(visit):
    faults = {}
    for tab, showing in tour(visit(size=PHONE, has_touch=True), "toro"):
        if showing == "title":
            session = tab.page.context.new_cdp_session(tab.page)
            session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
            session.send(
                "Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47, "bottom": 34}}
            )
            assert (
                tab.page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
            )
            assert tab.button("Mute").bounding_box()["y"] >= 47
        faults[showing] = layout_faults(tab.page, [PHONE], may_scroll=True)
    assert {showing: found for showing, found in faults.items() if found} == {}
