"""The page's own storage code, run under Node by web/tools/storage-rig.mjs."""

import json
import subprocess
from functools import cache
from pathlib import Path

from pipcade.check.parity import find_node

WEB = Path(__file__).parents[2] / "web"
_START = """
import { build } from "esbuild";
const options = { bundle: true, write: false, platform: "node", format: "esm" };
const { outputFiles } = await build({ entryPoints: ["tools/storage-rig.mjs"], ...options });
await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
"""


@cache
def _node():
    """It ends when its input does, with this process."""
    command = [find_node(), "--input-type=module", "-e", _START]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen(command, cwd=WEB, encoding="utf-8", bufsize=1, **pipes)


class Remote:
    """An object in the rig. The first has the functions of format.ts."""

    def __init__(self, number=0):
        self._number = number

    def __getattr__(self, method):
        def call(*values):
            node = _node()
            print(json.dumps([self._number, method, *values]), file=node.stdin)
            return json.loads(node.stdout.readline())

        return call


FORMAT = Remote()


class Browser(Remote):
    """A profile, whose tabs share its storage and its clock."""

    def __init__(self, stored=()):
        super().__init__(FORMAT.profile())
        self.store(dict(stored))

    def device(self, key):
        return Remote(self.tab(key))

    def fill(self, full=True):
        self.set({"quota": 0 if full else 5 * 1024 * 1024})


def whole_save(stored):
    save = Browser(stored).device("").whole()
    return save if save["settings"] or save["games"] else None
