import pytest

from pipcade.check import parity


@pytest.fixture
def no_node(monkeypatch):
    """Leaves out the run under MicroPython, which is most of the cost of checking a tiny game."""

    def missing():
        raise parity.Unavailable("it needs Node")

    monkeypatch.setattr(parity, "find_node", missing)
