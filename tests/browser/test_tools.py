"""What an author has under `pipcade play`."""

from tests.browser.driver import SMALL_WINDOW
from tests.commands import playing, write_game
from tests.plain.games import marked, write

STUCK = """
    score += 1
    if pressed.space:
        print("Zoë at", score)
    while keyboard.left:  # here
        for step in [1, 2]:
            score -= step
"""
NO_RETURN = ("    return state\n", "    if pad.held == 99: return id(state)\n")


def saved(tab, save):
    """Wait for the page to come back after a save."""
    with tab.page.expect_event("domcontentloaded"):
        save()
    return tab.ready()


def reason(tab, start):
    tab.page.locator("#error-reason", has_text=start).wait_for()
    return tab.text("#error-reason")


def test_print_step_a_stuck_loop_and_a_pure_games_slips(visit, tmp_path):
    folder = write(tmp_path / "mine", top='NAME = "tap"', update=STUCK)
    source = folder / "game.py"
    text = source.read_text("utf-8")
    source.write_text("def update(:")
    with playing("play", folder, "--no-open") as arcade:
        source.write_text(text, "utf-8")
        arcade.says("Built tap")
        tab = visit(f"{arcade.origin}/", size=SMALL_WINDOW).goto(arcade.address).start()
        assert "/mine/" in arcade.address and "/tap/" in tab.page.url

        tab.press("Space")
        assert arcade.says("Zoë") == "Zoë at 1"
        tab.page.locator("#tools .output", has_text="Zoë at 1").wait_for()
        tab.press(",", 9)
        tab.press(".", 9)
        assert (tab.text("#tools .variables"), tab.snapshot()["tick"]) == ("score = 3", 3)
        tab.page.get_by_role("button", name="Freeze").click()

        tab.press("ArrowLeft")
        line = marked(folder).rsplit(":")[-1]
        assert "write `if` for `while`" in reason(tab, f"game.py:{line}: this loop never ends")
        assert marked(folder) in arcade.says("never ends")
        tab.press("Space")
        assert tab.page.is_visible("#error-screen")

        saved(tab, lambda: write_game(folder, title="Змейка", change=NO_RETURN))
        assert tab.text("#title-screen .wordmark") == "Змейка"
        tab.start().frames(1)
        assert "`return`" in reason(tab, "game.py:12: step gave None")
        assert f"{source}:15: id() differs" in arcade.says("Warning")
        tab.page.locator("#tools .warnings", has_text="game.py:15: id()").wait_for()

        slip = ("pen: None", "pen: state.score and pen.rect(0, 0, 1, 1, 'blak')")
        saved(tab, lambda: write_game(folder, change=slip)).start().press("Space")
        assert "did you mean 'black'?" in reason(tab, "game.py:28: ")
        tab.page.close()
