"""What scripts/play and scripts/test do: set up .venv and the bundle, then play or test.

    python scripts/dev.py play [ARGUMENTS FOR pipcade play]
    python scripts/dev.py play --party [ARGUMENTS FOR pipcade party]
    python scripts/dev.py test [ARGUMENTS FOR pytest]

Only the standard library is used: this runs before anything is installed.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path
from typing import NoReturn

import bundle

ROOT = bundle.ROOT
VENV = ROOT / ".venv"
PYTHON = str(VENV / "Scripts" / "python.exe" if os.name == "nt" else VENV / "bin" / "python")
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")

_FIND_PLAYWRIGHTS_BROWSER = """
import os, sys
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    found = os.path.exists(playwright.chromium.executable_path)
sys.exit(not found)
"""
_LINT_IMPORTS = "from importlinter.cli import lint_imports_command as main; main()"


def say(text: str) -> None:
    print(f"==> {text}", file=sys.stderr, flush=True)


def succeeds(*command: str) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def become(*command: str) -> NoReturn:
    """Hand this process over to a command, so that its signals and exit code are the user's."""
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # the console sends Ctrl+C to the child too
    sys.exit(subprocess.run(command).returncode)


def enter_venv() -> None:
    """Carry on under .venv's Python, making it first if it is missing, half made or orphaned."""
    if Path(sys.prefix).resolve() == VENV.resolve():
        return
    if not succeeds(PYTHON, "-I", "-c", "import pip, tomllib"):
        say("Making .venv")
        if not succeeds(sys.executable, "-c", "import ensurepip"):
            sys.exit("This Python cannot make environments. On Debian: apt install python3-venv")
        # Links that point at a Python that has gone would be kept as they are.
        for link in Path(PYTHON).parent.glob("python*"):
            link.unlink()
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    become(PYTHON, __file__, *sys.argv[1:])


def pip_install(*arguments: str) -> None:
    quiet = ["--quiet", "--disable-pip-version-check"]
    command = [PYTHON, "-m", "pip", "install", *quiet, "-c", "constraints.txt", *arguments]
    subprocess.run(command, cwd=ROOT, check=True)


def ensure_node() -> None:
    if not bundle.system_npm() and not bundle.wheel_node():
        say("Installing Node into .venv")
        pip_install(bundle.NODE_WHEEL)


def ensure_bundle() -> None:
    if not bundle.is_fresh():
        ensure_node()
        say("Building the browser bundle")
        bundle.build()


def ensure_installed(*, dev: bool) -> None:
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    # The install points at this folder and suits this Python, so a change to either is stale too.
    wanted = hashlib.sha256(recipe + bytes(ROOT) + sys.version.encode()).hexdigest()
    stamp = VENV / "pipcade-installed"
    installed = stamp.read_text(encoding="ascii") if stamp.is_file() else ""
    if installed == f"{wanted} dev" or (installed == wanted and not dev):
        return
    say("Installing Python packages into .venv")
    pip_install("hatchling")  # here and not in a throwaway environment, so that it is pinned too
    pip_install("--no-build-isolation", "--editable", ".[dev]" if dev else ".")
    stamp.write_text(f"{wanted} dev" if dev else wanted, encoding="ascii")


def ensure_browser() -> None:
    if os.environ.get("PIPCADE_CHROMIUM") or any(shutil.which(name) for name in BROWSERS):
        return
    if succeeds(PYTHON, "-c", _FIND_PLAYWRIGHTS_BROWSER):
        return
    can_apt = hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")
    # Debian's comes with the system libraries that it needs. Ubuntu's is only a stub for a snap.
    if can_apt and "\nID=debian" in "\n" + Path("/etc/os-release").read_text(encoding="utf-8"):
        say("Installing Debian's headless Chromium")
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "--yes"]
        subprocess.run([*apt, "update"])
        install = [*apt, "--no-install-recommends", "install", "chromium-headless-shell"]
        if not subprocess.run(install).returncode:
            return
    say("Installing Playwright's Chromium")
    libraries = ["--with-deps"] if can_apt else []
    if subprocess.run([PYTHON, "-m", "playwright", "install", *libraries, "chromium"]).returncode:
        sys.exit("No browser could be installed. Install Chromium, or set PIPCADE_CHROMIUM to one.")


def play(arguments: list[str]) -> NoReturn:
    ensure_bundle()
    ensure_installed(dev=False)
    command = ["party", *arguments[1:]] if arguments[:1] == ["--party"] else ["play", *arguments]
    become(PYTHON, "-P", "-m", "pipcade", *command)


def test(arguments: list[str]) -> NoReturn:
    ensure_node()
    npm = bundle.find_npm()
    bundle.install_packages(npm, dev=True)
    ensure_bundle()
    ensure_installed(dev=True)
    ensure_browser()
    in_web = [*npm, "--prefix", "web", "run", "--silent"]
    steps = {
        "ruff check": [PYTHON, "-m", "ruff", "check", "."],
        "ruff format": [PYTHON, "-m", "ruff", "format", "--check", "."],
        "Biome": [*in_web, "lint"],
        "mypy": [PYTHON, "-m", "mypy"],
        "tsc": [*in_web, "types"],
        "import-linter": [PYTHON, "-c", _LINT_IMPORTS, "--no-logo"],
        "pytest": [PYTHON, "-m", "pytest", "-p", "xdist.plugin", "-n", "2", *arguments],
    }
    failed = []
    for name, command in steps.items():
        say(name)
        if subprocess.run(command, cwd=ROOT).returncode:
            failed.append(name)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (whatever Python the wrapper found runs this)
        sys.exit("Pipcade needs Python 3.11 or newer.")
    task = {"play": play, "test": test}.get(sys.argv[1] if sys.argv[1:] else "")
    if task is None:
        sys.exit(__doc__)
    try:
        enter_venv()
        task(sys.argv[2:])
    except subprocess.CalledProcessError as error:
        sys.exit(f"Setting up failed at: {' '.join(map(str, error.cmd))}")
    except OSError as error:
        sys.exit(f"Setting up failed: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
