"""The `pipcade` command. Each command imports what it needs, so that none waits for the others."""

import io
import os
import shlex
import sys
from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ._version import VERSION
from .headless import loader
from .headless.links import LIVE_PORT, PARTY_PORT, PORT
from .headless.words import plural

app = typer.Typer(
    help="A pocket arcade whose games are written in Python and played in any browser.",
    epilog="With no command, pipcade plays.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["--help", "-h"]},
)

Target = Annotated[
    str | None,
    typer.Argument(metavar="GAME or PATH", help="A built-in game's name, or a game's folder."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON for programs to read.")]


class Style(StrEnum):
    plain = "plain"
    pure = "pure"


def _show_version(asked: bool) -> None:
    if asked:
        print(f"pipcade {VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


@app.command()
def play(
    target: Target = None,
    port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=65535,
            metavar="N",
            help=f"The port: {PORT} by default, or {LIVE_PORT} with a PATH. 0 takes any free one.",
        ),
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    lan: Annotated[
        bool, typer.Option("--lan", help="Listen on the network, and print a QR code for phones.")
    ] = False,
) -> None:
    """Serve the arcade and open it in a browser.

    Given a PATH, serve that game too, and reload its page whenever you save.
    """
    from .build import arcade
    from .serve import server

    folder = None if target is None else loader.find_folder(target)
    # A built-in game given by its path is being worked on too, so it reloads like any other.
    by_name = target is None or loader.built_in(target)
    if port is None:  # fixed, because browsers keep saves and the offline copy by port
        port = PORT if by_name else LIVE_PORT
    with server.listen(port, lan=lan) as listener:
        port = listener.getsockname()[1]
        if by_name or folder is None:
            site = arcade.build(progress=_note)
            _report(site.broken)
            page = f"{arcade.folder_name(folder)}/" if folder else ""
            _announce(port, page, lan=lan, browser=not no_open)
            server.serve(server.application(server.Files(site.files)), listener)
            return

        from .check.glance import warnings_for
        from .serve.live import LiveSite

        with LiveSite(folder, _note, warnings_for) as live_site:
            _note(f"Watching {folder}: the page reloads when you save.")
            _announce(port, f"{live_site.name}/", lan=lan, browser=not no_open)
            routed = server.application(live_site.files, live_site.routes())
            server.serve(routed, listener, on_stop=live_site.stop)


@app.command()
def build(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the site.")],
    paths: Annotated[
        list[str] | None, typer.Argument(metavar="PATH...", help="Folders of games to add.")
    ] = None,
    zipped: Annotated[
        bool, typer.Option("--zip", help="Also write DIR.zip, laid out for itch.io.")
    ] = False,
    only: Annotated[
        bool, typer.Option("--only", help="No built-in games. With one game, the site opens on it.")
    ] = False,
    title: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The site's name, and the installed app's.")
    ] = None,
    url: Annotated[
        str | None,
        typer.Option("--url", metavar="URL", help="Where it will be, for previews in chat apps."),
    ] = None,
) -> None:
    """Write the arcade as a static site, with any games of your own."""
    from .build import arcade, publish
    from .build.identity import Identity
    from .check.glance import warnings_for

    folder = folder.expanduser()
    if (folder / "game.py").is_file():
        advice = f"name the site's folder first, as in `pipcade build public {folder}`"
        raise loader.GameError(f"{folder} is a game: {advice}")
    if only and not paths:
        raise loader.GameError(
            f"--only needs a game, as in `pipcade build {folder} my-game --only`"
        )
    identity = Identity(only, title, url)
    games = list(dict.fromkeys(loader.find_folder(path) for path in paths or ()))
    site = arcade.build(games, _note, identity)
    for game in games:
        placed = any(why.startswith(f"{game}{os.sep}") for why in site.broken.values())
        for warning in () if placed or game.parent == loader.BUILT_IN else warnings_for(game):
            _note(f"Warning: {warning}")
    if not site.names:  # a site that works must not be replaced by one with nothing to play
        _report(site.broken)
        raise loader.GameError("no game could be built, so nothing was written")
    archive = publish.archive_path(folder) if zipped else None
    for kept in publish.publish(site.files, folder, archive):
        _note(f"Kept {kept}: the site no longer needs it, but it has been edited.")
    size = sum(map(len, site.files.values())) / 1e6
    print(f"Wrote {folder}: {', '.join(site.names)} ({len(site.files)} files, {size:.1f} MB)")
    if archive:
        print(f"Wrote {archive}")
    _report(site.broken)
    raise typer.Exit(1 if site.broken else 0)


@app.command()
def party(
    paths: Annotated[
        list[str] | None, typer.Argument(metavar="PATH...", help="Folders of games to add.")
    ] = None,
    host: Annotated[
        str,
        typer.Option(
            metavar="ADDRESS", help="Where to listen. 127.0.0.1 keeps it to this machine."
        ),
    ] = "0.0.0.0",
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="The port. 0 takes any free one.")
    ] = PARTY_PORT,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    data: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The database, if not the usual one.")
    ] = None,
    url: Annotated[
        str | None,
        typer.Option("--url", metavar="URL", help="The players' address, behind a reverse proxy."),
    ] = None,
) -> None:
    """Host a party: a big screen here, and everyone playing on their phones."""
    from .party import command

    folders = [loader.find_folder(path) for path in paths or ()]
    command.host(folders, host, port, data, url, browser=not no_open)


@app.command("list")
def list_games() -> None:
    """List the built-in games and their modes."""
    from .build import arcade

    rows, broken = [], {}
    for folder in loader.built_in_folders():
        try:
            game = loader.load(folder).game
        except loader.GameError as error:
            broken[arcade.folder_name(folder)] = str(error)
            continue
        count = len(game.levels)
        levels = f"{count} {plural(game.level_word) if count > 1 else game.level_word}"
        modes = f"Modes: {', '.join(game.modes)}" if game.modes else ""
        rows.append((game.name, game.title, levels, game.tagline, modes))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    _report(broken)
    raise typer.Exit(1 if broken else 0)


@app.command()
def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="Such as star-catcher.")],
    style: Annotated[
        Style, typer.Option(help="Variables that change, or pure functions of a frozen state.")
    ] = Style.plain,
) -> None:
    """Start a game of your own, in a new folder."""
    from . import _scaffold

    folder = _scaffold.new(name, style.value)
    if folder.is_relative_to(Path.cwd()):
        folder = folder.relative_to(Path.cwd())
    path = f'"{folder}"' if os.name == "nt" else shlex.quote(str(folder))
    print(f"Made {folder}. Next:")
    print(f"  pipcade play {path}                 # play it; the page reloads when you save")
    print(f"  pipcade check {path}                # check that it plays the same everywhere")
    print(f"  pipcade build public {path} --only  # write a site for any static host")


@app.command()
def check(
    target: Target = None,
    seeds: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="How many seeds to try on each level.")
    ] = None,
    mode: Annotated[
        str | None, typer.Option(metavar="NAME", help="Check only this mode of the game.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Check that a game is portable, fair and well paced.

    With no game, check every built-in one.
    """
    from .check import command

    raise typer.Exit(command.check(target, seeds, as_json, mode))


@app.command()
def replay(
    source: Annotated[str, typer.Argument(metavar="LINK-or-FILE", help="Shared runs.")],
    as_json: AsJson = False,
) -> None:
    """Play shared runs again from their inputs, and print the results."""
    from .check import command

    raise typer.Exit(command.replay(source, as_json))


def _note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _report(broken: Mapping[str, str]) -> None:
    for name, error in broken.items():
        _note(f"{name} is broken: {error}")


def _announce(port: int, page: str, *, lan: bool, browser: bool) -> None:
    from .serve import invite

    address = f"http://127.0.0.1:{port}/{page}"
    print(f"Pipcade is at {address} (Ctrl+C stops it)", flush=True)
    if lan:
        invite.phones(port, page, sys.stdout)
    if browser:
        invite.browser(address)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a path may not fit the encoding
    arguments = sys.argv[1:]
    if not arguments or arguments[0].partition("=")[0] in ("--port", "--no-open", "--lan"):
        arguments = ["play", *arguments]
    try:
        app(arguments, prog_name="pipcade")
    except loader.GameError as error:
        sys.exit(f"pipcade: {error}")
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else error
        sys.exit(f"pipcade: {cause}")
