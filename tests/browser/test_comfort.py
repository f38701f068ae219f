"""Reduced motion, flashing, high contrast and screen readers."""

from itertools import pairwise

# The colour of one pixel of the board on each of some frames.
WATCH = """([frames, x, y]) => Array.from({ length: frames }, () => {
  runFrames(1);
  const canvas = document.getElementById("canvas"), scale = canvas.width / 200;
  return canvas.getContext("2d").getImageData(x * scale, y * scale, 1, 1).data[0];
})"""


def test_a_game_that_asks_for_a_flash_every_tick_gets_two_a_second(probe):
    tab = probe(level=2).start()
    tab.frames(1)
    tab.page.keyboard.down("ArrowDown")
    reds = tab.page.evaluate(WATCH, [120, 100, 30])
    assert 2 <= sum(after > before for before, after in pairwise([0, *reds])) <= 4


def test_reduced_motion_follows_the_system_until_the_player_chooses(probe):
    tab = probe(level=2, reduced_motion="reduce").start()
    tab.page.keyboard.down("ArrowDown")
    assert len(set(tab.page.evaluate(WATCH, [20, 25, 97]))) == 1  # the corner of the gold square
    tab.page.keyboard.up("ArrowDown")
    tab.click("Settings")
    tab.page.get_by_label("Motion").select_option("full")
    tab.reload().start("Reset")
    tab.page.keyboard.down("ArrowDown")
    assert len(set(tab.page.evaluate(WATCH, [20, 25, 97]))) > 1


def test_high_contrast_dims_the_scenery_and_not_what_matters(probe):
    def scenery_and_hero():
        return [tab.page.evaluate(WATCH, [1, x, 94])[0] for x in (100, 14)]

    tab = probe(level=2).start()
    scenery, hero = scenery_and_hero()
    tab.click("Settings")
    tab.page.get_by_label("High contrast").check()
    tab.reload().start("Reset")
    assert scenery_and_hero()[0] < scenery
    assert scenery_and_hero()[1] == hero
    assert (
        tab.page.eval_on_selector("#hud", "(e) => getComputedStyle(e).backgroundColor")
        == "rgb(0, 0, 0)"
    )


def test_announcements_do_not_flood_and_the_result_gets_through(probe):
    tab = probe().start()
    tab.page.evaluate(
        """window.heard = [];
        const listen = (changes) => heard.push(...changes.map((c) => c.addedNodes[0].textContent));
        const region = document.querySelector("[aria-live]");
        new MutationObserver(listen).observe(region, { childList: true })"""
    )
    tab.press("d", 360)
    assert 3 <= len(tab.page.evaluate("heard")) <= 5
    tab.press("Space")
    tab.ticks(200)
    assert any(
        text.startswith("You Win. Well played! Score 50") for text in tab.page.evaluate("heard")
    )
