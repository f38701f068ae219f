"""A party in a process of its own, on a clock that moves only when told to.

python -m tests.party.hosting FOLDER PORT URL [GAME...]
"""

import re
import subprocess
import sys
from pathlib import Path

from tests.commands import ROOT

NOON = 1_800_000_000_000


class Server:
    def __init__(self, folder, *games, url=""):
        self.folder, self.games, self.url = folder, games, url
        self.port, self.now = 0, NOON
        self.wait(0)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        arguments = map(str, (self.folder, self.port, self.url, *self.games))
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", __name__, *arguments],
                cwd=ROOT,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        said = "".join(self.process.stdout.readline() for _ in range(3))
        assert "Players join" in said, self.log
        self.port = int(said.split()[0])
        self.host_address, self.join_address = re.findall(r"https?://\S+", said)
        self.site = self.join_address.split("join")[0]
        self.secret, self.code = self.host_address.split("#")[1], self.join_address[-4:]

    def kill(self):
        self.process.kill()
        self.process.communicate()

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def wait(self, seconds):
        self.now += round(1000 * seconds)
        (self.folder / "next").write_text(str(self.now))
        (self.folder / "next").replace(self.folder / "clock")


def main(folder, port, url, *games):
    from pipcade.party import command
    from pipcade.serve import server

    listen = server.listen_on

    def listen_and_tell(address, port):
        listener = listen(address, port)
        print(listener.getsockname()[1], flush=True)
        return listener

    def clock():
        return int(Path(folder, "clock").read_text())

    server.listen_on = listen_and_tell
    data = Path(folder, "party.sqlite")
    command.host([*map(Path, games)], "127.0.0.1", int(port), data, url or None, False, clock)


if __name__ == "__main__":
    main(*sys.argv[1:])
