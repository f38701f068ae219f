"""Puts built games, the runtime and the pages together as one static site."""

import base64
import hashlib
import io
import json
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
import jinja2.ext
from PIL import Image

from ..art import PALETTE
from ..art.picture import image_of
from ..headless.loader import GameError
from . import archive, atlas, brand, icons, rounds
from .built import BuiltGame
from .game import stamped
from .identity import Identity

_WEB = Path(__file__).parent.parent / "_web"
_SHEETS = ("game-page.css", "catalogue-page.css")
_KEPT_ONCE_USED = re.compile(r"/(preview|decoder|icon)\.")
_PIPCADE = Identity()
_ICON_SIZES = (192, 512)
# What a page's script is told of each mode.
_FOR_SCRIPTS = (
    "key mode mode_title opens_at endless rules_version size buttons swipes tap_grid levels"
    " level_word levels_word options awards exports spans_levels"
)


def assemble(
    games: Sequence[BuiltGame],
    broken: Mapping[str, str] = {},
    live: bool = False,
    identity: Identity = _PIPCADE,
    party: bool = False,
) -> dict[str, bytes]:
    """The site's files by path. With `live`, pages reload on a save and keep nothing offline."""
    files: dict[str, bytes] = {"licences.txt": _built("licences.txt")}
    for game in games:
        files |= game.files
    scripts = rounds.SCRIPTS + (rounds.PARTY_SCRIPTS if party else ())
    contents = _shared() | rounds.assets() | {name: _built(name) for name in scripts}
    posters = [game.files[f"{game.name}/{game.manifest['files']['poster']}"] for game in games]
    contents["preview.png"] = contents["logo.png"] if live else atlas.png(brand.preview(posters))
    solo = games[0] if identity.only and len(games) == 1 and not broken else None
    site = identity.title or (solo.manifest["title"] if solo else "Pipcade")
    if games and (solo or identity.title):
        contents |= _own_art(site, games, posters)
    if solo:
        contents["forward.js"] = _built("forward.js")
    if any(mode["extras"] for game in games for mode in game.manifest["modes"]):
        contents["extras.js"] = _built("extras.js")
    named = {
        "site": site,
        "renamed": bool(identity.title),
        "address": identity.address,
        "solo": bool(solo),
    }
    themes = (
        _templates()
        .get_template("themes.css")
        .render(named, games=[game.manifest for game in games])
    )
    for sheet in _SHEETS:
        contents[sheet] += themes.encode()
    if live:
        contents |= {"live.js": _built("live.js"), "live.css": _built("live-sheet.css")}
    assets = _stamp_all(contents)
    files |= dict(assets.values())
    paths = {name: path for name, (path, _) in assets.items()}

    manifest = [_for_script(game, games, paths) for game in games]
    pages: dict[str, tuple[str, dict[str, Any]]] = {
        "index.html": ("catalogue.html", {"root": "", "script": manifest, "broken": broken})
    }
    if solo:
        pages["index.html"] = ("forward.html", {"root": "", "game": solo.manifest})
    for game, script in zip(games, manifest, strict=True):
        pages[f"{game.name}/index.html"] = ("game.html", {"game": game.manifest, "script": script})
    for name, error in broken.items():
        pages[f"{name}/index.html"] = ("broken.html", {"name": name, "error": error})
    pages |= rounds.pages(games, paths, party)
    licences = files["licences.txt"].decode()
    pages["licences.html"] = ("licences.html", {"root": "", "text": licences})
    common = {"root": "../", "assets": paths, "live": live, "games": [g.manifest for g in games]}
    for path, (template, values) in pages.items():
        files[path] = (
            _templates().get_template(template).render(common | named | values, path=path).encode()
        )
    files["manifest.webmanifest"] = _web_manifest(games, paths, site, solo)
    return files if live else _with_worker(files)


def _with_worker(files: dict[str, bytes]) -> dict[str, bytes]:
    """Mark each page with the build, and add the service worker that keeps that build offline."""
    digest = hashlib.sha256(_built("sw.js"))
    for path in sorted(files):
        digest.update(path.encode() + files[path])
    build = digest.hexdigest()[:12]
    # Not a comment, which a host's minifier would drop.
    mark = f'<meta name="pipcade-site" content="{build}">\n</head>'.encode()
    for path in files:
        if path.endswith(".html"):
            files[path] = files[path].replace(b"</head>", mark, 1)
    kept = sorted(path for path in files if not _KEPT_ONCE_USED.search(path))
    heading = f"const BUILD={json.dumps({'id': build, 'files': kept})};\n"
    return files | {"sw.js": heading.encode() + _built("sw.js")}


@cache
def _shared() -> dict[str, bytes]:
    """What every site has in its assets folder, whatever its games."""
    built = ("game.js", "catalogue.js", "runtime.js", "decoder.js", "micropython.wasm", "text.woff")
    markup = json.dumps(_templates().get_template("menus.html").render())
    return {
        "menus.js": f"var MENU_MARKUP={markup};\n".encode() + _built("menus.js"),
        "menus.css": _built("menus-sheet.css"),
        **{name: _built(name) for name in (*built, "share.js", *_SHEETS)},
        **{f"icon-{size}.png": atlas.png(brand.app_icon(size)) for size in _ICON_SIZES},
        "plain.js": _built("plain.js"),
        "engine.bin": archive.of_engine(),
        "logo.png": atlas.png(image_of(brand.logo())),
        "sky.png": atlas.png(image_of(brand.sky())),
    }


def _stamp_all(contents: dict[str, bytes]) -> dict[str, tuple[str, bytes]]:
    """Each asset's path and content. Style sheets are pointed at the stamped names."""
    assets = {}
    for name, content in contents.items():
        if name.endswith(".css"):
            for used in (name for name in contents if name.endswith((".woff", ".png"))):
                content = content.replace(used.encode(), stamped(used, contents[used]).encode())
        assets[name] = (f"assets/{stamped(name, content)}", content)
    return assets


def _for_script(
    game: BuiltGame, games: Sequence[BuiltGame], paths: dict[str, str]
) -> dict[str, Any]:
    shared = {"runtime": "runtime.js", "wasm": "micropython.wasm", "engine": "engine.bin"}
    shared |= {"decoder": "decoder.js", "share": "share.js"}
    shared |= {"menus": "menus.js", "menus_sheet": "menus.css"}
    urls = {key: f"../{paths[name]}" for key, name in shared.items()}
    if any(mode["extras"] for mode in game.manifest["modes"]):
        urls["extras"] = f"../{paths['extras.js']}"
    return {
        **{key: game.manifest[key] for key in ("name", "title", "daily_modes")},
        "modes": [
            {key: mode[key] for key in _FOR_SCRIPTS.split()}
            | {"archive": mode["files"]["game"]}
            | ({"pointer": True} if mode["pointer"] is not None else {})
            for mode in game.manifest["modes"]
        ],
        "keys": [mode["key"] for other in games for mode in other.manifest["modes"]],
        "urls": urls | {"game": game.manifest["files"]["game"], "maps": game.manifest["maps"]},
    }


def _web_manifest(
    games: Sequence[BuiltGame], paths: dict[str, str], site: str, solo: BuiltGame | None
) -> bytes:
    manifest = {
        "name": site,
        "short_name": site,
        "description": solo.manifest["tagline"] if solo else "A pocket arcade.",
        "start_url": f"{solo.name}/index.html" if solo else "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": PALETTE["ink"],
        "theme_color": PALETTE["ink"],
        "icons": [
            {
                "src": paths[f"icon-{size}.png"],
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for size in _ICON_SIZES
            for purpose in ("any", "maskable")
        ],
        "shortcuts": [
            {"name": game.manifest["title"], "url": f"{game.name}/index.html"} for game in games
        ],
    }
    return json.dumps(manifest, indent=1).encode()


def _built(name: str) -> bytes:
    try:
        return (_WEB / name).read_bytes()
    except FileNotFoundError:
        raise GameError(f"{_WEB / name} has not been built: run scripts/play") from None


class _Unindent(jinja2.ext.Extension):
    """A template's indentation is for its readers, and need not be downloaded."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^\s+", "", source)


@cache
def _templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        extensions=[_Unindent],
        autoescape=jinja2.select_autoescape(["html"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.policies["json.dumps_kwargs"] = {"sort_keys": True, "separators": (",", ":")}
    environment.globals |= {"icon": icons.icon, "award": icons.award, "early": _early_script()}
    return environment


def _early_script() -> dict[str, str]:
    """The one inline script, less its comments, and the hash by which the policy allows it."""
    source = (Path(__file__).parent / "templates" / "early.js").read_text("utf-8")
    text = "".join(line.strip() for line in source.splitlines() if not line.startswith("//"))
    digest = base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
    return {"text": text, "hash": f"sha256-{digest}"}


def _own_art(title: str, games: Sequence[BuiltGame], posters: list[bytes]) -> dict[str, bytes]:
    """Icons and a preview for a site with a name of its own, in the place of Pipcade's."""
    art = {"preview.png": atlas.png(brand.preview(posters, atlas.headline(title, "gold", 280)))}
    if game := next((game for game in games if "icon" in game.manifest["files"]), None):
        content = game.files[f"{game.name}/{game.manifest['files']['icon']}"]
        with Image.open(io.BytesIO(content)) as icon:
            for size in _ICON_SIZES:
                art[f"icon-{size}.png"] = atlas.png(
                    icon.resize((size, size), Image.Resampling.NEAREST)
                )
    return art
