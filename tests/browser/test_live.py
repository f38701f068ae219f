from tests.commands import playing, write_game

CRASH = ("return replace(state, score=100, outcome=WON)", "return 1 // 0")


def test_a_save_reloads_the_same_run_and_errors_show_in_the_page_and_the_terminal(visit, tmp_path):
    folder = write_game(tmp_path / "my gäme", change=CRASH)
    with playing("play", folder, "--no-open") as arcade:
        visitor = visit(f"{arcade.origin}/")
        tab = visitor.open("tap", level=2).start()
        seed = tab.page.evaluate("document.body.dataset.seed")
        assert seed

        tab.press("Space")
        assert "game.py" in tab.text("#error-screen")
        assert f"{folder / 'game.py'}:14: ZeroDivisionError" in arcade.says("in the browser")
        visitor.problems[:] = [line for line in visitor.problems if "ZeroDivision" not in line]

        write_game(folder, change=("class State:", "class State"))
        tab.page.get_by_text("game.py:7: SyntaxError").wait_for()
        assert f"{folder / 'game.py'}:7: SyntaxError" in arcade.says("tap is broken")

        write_game(folder, name="renamed")
        tab.page.wait_for_url("**/renamed/*")
        tab.ready().start().press("Space")
        assert tab.snapshot()["score"] == 100
        assert tab.snapshot()["level"] == 2
        assert tab.page.evaluate("document.body.dataset.seed") == seed
        tab.page.close()


def test_a_save_in_a_modes_folder_reloads_that_mode_and_its_errors_have_its_lines(visit, tmp_path):
    folder = write_game(tmp_path / "tap", change=("size=", 'modes=("near", "far"), size='))
    source = write_game(folder / "far", name="far", change=CRASH) / "game.py"
    with playing("play", folder, "--no-open") as arcade:
        visitor = visit(f"{arcade.origin}/")
        tab = visitor.open("tap", mode="far").start()
        tab.press("Space")
        assert "far/game.py" in tab.text("#error-screen")
        assert f"{source}:14: ZeroDivisionError" in arcade.says("in the browser")
        visitor.problems[:] = [line for line in visitor.problems if "ZeroDivision" not in line]

        write_game(source.parent, name="far", change=("class State:", "class State"))
        tab.page.get_by_text("game.py:7: SyntaxError").wait_for()
        assert f"{source}:7: SyntaxError" in arcade.says("tap is broken")

        with tab.page.expect_navigation():
            write_game(source.parent, name="far", change=("score=100", "score=250"))
        tab.ready().start().press("Space")
        assert (tab.snapshot()["mode"], tab.snapshot()["score"]) == ("far", 250)
        tab.page.close()
