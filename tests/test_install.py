"""From the source archive to a wheel, and from the wheel alone to a running arcade."""

import os
import re
import subprocess
import sys
import tarfile
import venv
import zipfile
from urllib.parse import urljoin

from tests.commands import BUILT_IN, ROOT, playing, run


def python(*arguments):
    command = [sys.executable, "-m", *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_wheel_serves_every_game_from_outside_the_checkout_with_no_node(tmp_path):
    python("hatchling", "build", "--target", "sdist", "--directory", tmp_path)
    (sdist,) = tmp_path.glob("*.tar.gz")
    with tarfile.open(sdist) as archive:
        assert not [name for name in archive.getnames() if re.search("node_modules|/_web/", name)]

    # The archive has no bundle, so this runs the build hook from nothing.
    python(
        "pip", "wheel", "--no-deps", "--no-build-isolation", "--no-cache-dir", "-w", tmp_path, sdist
    )
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert "pipcade/py.typed" in names
    assert [name for name in names if name.endswith(".dist-info/licenses/LICENSE")]
    assert [name for name in names if re.match(r"pipcade/_web/.*(licen|notice)", name, re.I)]
    assert [name for name in names if re.match(r"pipcade/check/.*\.mjs", name)]

    home = tmp_path / "my ärcade"
    venv.create(home, symlinks=os.name != "nt")
    scripts = home / ("Scripts" if os.name == "nt" else "bin")
    python("pip", "--python", home, "install", "--no-compile", "-c", "constraints.txt", wheel)
    outside = {
        "command": [scripts / "pipcade"],
        "cwd": tmp_path,
        "PATH": str(scripts),
        "PYTHONPATH": "",
        "PIPCADE_CACHE": str(tmp_path / "cache"),
    }

    assert run("new", "mine", **outside).returncode == 0
    with playing("play", "mine", "--no-open", **outside) as arcade:
        assert not [line for line in arcade.lines if "broken" in line]
        for name in (*BUILT_IN, "mine"):
            page = arcade.get(f"/{name}/").text
            assert 'id="stage"' in page
            needs = set(re.findall(r"[\w./-]+\.[0-9a-f]{8}\.\w+", page))
            assert {"js", "css", "wasm", "bin"} <= {path.rsplit(".")[-1] for path in needs}
            for path in needs:
                assert arcade.get(urljoin(f"/{name}/", path)).status_code == 200, path
    quiet = ("--no-open", "--host=127.0.0.1", "--data=party.sqlite")
    with playing("party", "mine", *quiet, **outside) as party:
        assert '"key":"mine"' in party.get("/join").text
        assert party.interrupt() == 0 and not [line for line in party.lines if "Traceback" in line]
