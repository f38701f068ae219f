"""Walks a tab through every screen and dialog of a game, for tests that look at each."""

from pipcade.engine._replay import encode
from tests.browser.devices import short_loss, short_win


def tour(visitor, game):
    """Yields (tab, name of what is showing)."""
    run = short_win(game)
    tab = visitor.open(game, seed=run.setup.seed, level=run.setup.level)
    yield tab, "title"
    tab.click("Instructions")
    yield tab, "instructions"
    tab.click("Go home")
    tab.click("Start")
    if tab.screen != "playing":
        tab.ticks(40)
        yield tab, tab.screen
    tab.start(None).play(run, until=run.tick // 2)
    yield tab, "playing"
    tab.play(run)
    tab.settle()
    yield tab, "won"
    for dialog in ("Share", "Levels", "Scores", "Daily", "Settings"):
        tab.click(dialog)
        yield tab, dialog
        tab.click("Close")
    tab.start("Play again")
    tab.page.evaluate("location.hash = '#run=1.cut.short'")
    tab.page.wait_for_selector("#refusal[open]")
    tab.frames(1)
    yield tab, "refusal"
    tab.click("OK")
    yield tab, "paused"
    loss = short_loss(game)
    tab.page.evaluate(f"location.hash = '#run={encode(loss.recording())}'")
    tab.page.wait_for_selector("body.watching")
    tab.until("lost")
    yield tab, "link"
    tab.click("Watch")
    tab.ticks(20)
    yield tab, "watching"
    tab.click("Stop")
    tab.start("Beat it").play(loss)
    tab.settle()
    yield tab, "lost"
