from pathlib import Path

from pipcade.api import play


def test_the_bot_wins_and_an_idler_hits_a_rock() -> None:
    assert play(Path(__file__).parent).outcome == "won"
    assert play(Path(__file__).parent, policy=lambda state: 0).outcome == "lost"
