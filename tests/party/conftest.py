import re

import httpx
import pytest

from tests.party.guests import CLICKER, Page
from tests.party.hosting import Server


class Party:
    """A server, its host's socket, and ways to come to a round."""

    def __init__(self, server):
        self.server, self.pages = server, []
        page = httpx.get(f"http://127.0.0.1:{server.port}/join", trust_env=False, timeout=30)
        self.build = re.search(r'pipcade-site" content="(\w+)', page.text)[1]
        self.reconnect()

    def reconnect(self):
        self.host = self.page()
        self.host.host(self.server.secret)

    def page(self, **options):
        self.pages.append(Page(self.server.port, self.build, **options))
        return self.pages[-1]

    def join(self, name):
        page = self.page()
        assert page.join(self.host.scene["code"], name)["type"] == "seated"
        return page

    def play(self, *names, rounds=1):
        """Seat these players, and go 30 s into a round of Clicker. Returns its seed and them."""
        pages = [self.join(name) for name in names]
        self.host.send("plan", rounds=[{"key": "clicker", "level": 1, "seconds": 60}] * rounds)
        self.host.send("start").phase("briefing")
        return self.begin(pages), *pages

    def begin(self, pages):
        self.host.order("next")
        for page in (self.host, *pages):
            page.phase("playing")
        self.server.wait(33)
        return self.host.scene["seed"]

    def results(self):
        self.server.wait(30)
        self.host.until(lambda scene: scene["phase"] in ("settling", "results"))
        self.server.wait(3)
        return self.host.phase("results")

    def close(self):
        for page in self.pages:
            page.socket.close_socket()


@pytest.fixture(scope="session")
def party_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("party"), CLICKER) as server:
        yield server


@pytest.fixture
def party(party_server):
    """An empty room, with every allowance refilled."""
    party_server.wait(1000)
    party = Party(party_server)
    code = party.host.scene["code"]
    party.host.send("new_room").until(lambda scene: scene["code"] != code)
    yield party
    party.close()
    assert party_server.process.poll() is None and "Traceback" not in party_server.log


@pytest.fixture
def own_party(tmp_path):
    with Server(tmp_path, CLICKER) as server:
        party = Party(server)
        yield party
        party.close()
