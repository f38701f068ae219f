"""Walks a tab through every screen and dialog of a game, for tests that look at each."""

from pipcade.engine import Pen
from pipcade.engine.frame import frame_of
from pipcade.replay.link import encode
from pipcade.replay.versions import load
from tests.browser.devices import short_loss, short_win


def _first_choice(run):
    """The first tick in the second half of a run at which cards are offered, if any are."""
    again = load(run.game, "", run.recording())
    again.replay(run.tick // 2)
    while not again.replay(1):
        pen = Pen()
        run.game.draw(again.state, pen)
        if "choice" in frame_of(pen).extras:
            return again.tick
    return None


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
    if tick := _first_choice(run):
        tab.play(run, until=tick)
        assert tab.page.is_visible("#choice")
        yield tab, "choice"
    tab.play(run)
    tab.settle()
    yield tab, "won"
    for dialog in ("Share", "Levels", "Scores", "Daily", "Settings"):
        tab.click(dialog)
        if dialog == "Share":
            tab.click("QR code")
            yield tab, "code"
            tab.click("Picture")
        yield tab, dialog
        if dialog == "Settings":
            tab.click("Clear scores")
            yield tab, "clear"
            tab.click("Keep them")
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
