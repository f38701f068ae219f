import pytest

from pipcade.build import worker
from pipcade.headless.loader import GameError
from tests.commands import write_game


def build_game(tmp_path, third_line):
    folder = write_game(tmp_path, change=("from pipcade", f"{third_line}\nfrom pipcade"))
    return result_of(folder)


def result_of(folder):
    builder = worker.BuildWorker()
    builder.submit(folder, quick=True)
    if isinstance(result := builder.result(), GameError):
        raise result
    return result


def test_what_a_game_prints_reaches_the_terminal_and_spoils_nothing(tmp_path, capfd):
    assert build_game(tmp_path, "print('hello')").name == "tap"
    assert capfd.readouterr().err == "hello\n"


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("raise SystemExit(3)", r"game\.py:3: SystemExit: 3"),
        ("input()", r"game\.py:3: EOFError"),
        ("import os; os._exit(0)", "Python stopped while loading it"),
    ],
)
def test_a_game_that_stops_python_is_only_broken(tmp_path, line, error):
    with pytest.raises(GameError, match=error):
        build_game(tmp_path, line)


def test_text_that_no_page_could_hold_is_the_games_fault(tmp_path):
    with pytest.raises(GameError, match="title must be some text"):
        result_of(write_game(tmp_path, change=('title="Tap"', 'title=b"Tap"')))


def test_an_endless_loop_is_named_by_its_line(tmp_path, monkeypatch):
    monkeypatch.setattr(worker, "QUICK_TIMEOUT", 2)
    with pytest.raises(GameError, match=r"game\.py:3: still running after 2 s"):
        build_game(tmp_path, "while True: __import__('time').sleep(1)")
