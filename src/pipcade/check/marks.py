"""A pen and effects that refuse what the page could not paint or play."""

import ast
from collections.abc import Callable, Iterator
from typing import Any, cast

from ..art import PALETTE
from ..art.palette import COLOUR_NAMES, HEX
from ..build import atlas, audio, extras, maps
from ..engine import Effects, Pen
from ..headless.loader import LoadedGame
from ..headless.parameters import hints, methods, names_a
from ..headless.turning import TURNED
from ..plain.mistakes import closest
from .findings import Finding, Flaw
from .source import Source

_PLAIN_CALLS = {"Actor": "sprite", "play": "sound", "music": "tune"}
_MAY_BE_EMPTY = ("tint", "face")
_IN_GROUPS_OF = {"points": 2, "lights": 3}
_HOMES = {"sprite": "art.py's SPRITES", "sound": "sound.py's SOUNDS", "tune": "sound.py's TUNES"}

Rule = Callable[["AssetNames", Any], None]


class AssetNames:
    """The names that a game's scene may use."""

    def __init__(self, loaded: LoadedGame) -> None:
        maps.declared_map(loaded)  # a map that does not fit its mode is art that does not load
        self._extras, self._plain = extras.wanted(loaded), loaded.plain is not None
        self.names = {
            "colour": set(COLOUR_NAMES if self._extras else PALETTE),
            "sprite": set(atlas.sprites_of(loaded)) - set(atlas.PAGE_SPRITES),
            "sound": set(audio.STOCK | audio.sounds_of(loaded)),
            "tune": set(audio.tunes_of(loaded)),
        }
        # On the class, because a steady part is drawn with another pen of its kind.
        self.pen = type("Pen", (_StrictPen,), {"assets": self})

    def lacks(self, kind: str, name: Any) -> str:
        """What is wrong with a name, or ""."""
        if isinstance(name, str) and name in self.names[kind]:
            return ""
        if self._extras and isinstance(name, str):
            if kind == "colour" and HEX.fullmatch(name):
                return ""
            if kind == "sprite" and (turned := TURNED.fullmatch(name)):
                return self.lacks(kind, turned[1])
        if kind == "sprite" and name in atlas.PAGE_SPRITES:
            return f"the sprite {name!r} is the page's own: to draw it, give it a second name"
        close = closest(str(name), self.names[kind])
        home = f"add it to {_HOMES[kind]}" if kind in _HOMES else f"use {', '.join(PALETTE)}"
        if self._plain and kind in _HOMES:
            home = f"put {name}.{'png' if kind == 'sprite' else 'wav'} beside game.py"
        return f"there is no {kind} {name!r}: " + (f"did you mean {close!r}?" if close else home)

    def require(self, kind: str, name: Any) -> None:
        if problem := self.lacks(kind, name):
            raise Flaw("assets", problem)


def judge_names(source: Source, assets: AssetNames) -> Iterator[Finding]:
    """Names written out in calls, which finds those on paths that no trial run takes."""
    for spot in source.spots:
        match spot.node:
            case ast.Call(func=ast.Name(id=name), args=[first, *_]) if source.plain:
                kind = "" if name in source.defined else _PLAIN_CALLS.get(name, "")
                for text in _literals(first) if kind else ():
                    if problem := assets.lacks(kind, text):
                        yield Finding("assets", problem, spot.place)
            case ast.Call(func=ast.Attribute(value=ast.Name() as tool, attr=method)) as call:
                by_habit = {"pen": "Pen", "fx": "Effects"}.get(tool.id, "")
                owner = {"Pen": Pen, "Effects": Effects}.get(spot.file.kind(tool) or by_habit)
                if not owner or method not in methods(owner):
                    continue
                if any(isinstance(argument, ast.Starred) for argument in call.args):
                    continue
                given = dict(zip(hints(owner, method), call.args, strict=False))
                given |= {keyword.arg or "": keyword.value for keyword in call.keywords}
                for parameter, value in given.items():
                    for name in _literals(value) if (kind := names_a(method, parameter)) else ():
                        if name and (problem := assets.lacks(kind, name)):
                            yield Finding("assets", problem, spot.place)


def _literals(node: ast.expr) -> list[str]:
    match node:
        case ast.Constant(value=str(text)):
            return [text]
        case ast.Tuple(elts=items):
            return [text for item in items for text in _literals(item)]
        case ast.IfExp(body=either, orelse=other):
            return _literals(either) + _literals(other)
    return []


def _rule(method: str, parameter: str, annotation: Any) -> Rule:
    """The test for one parameter, which follows from its name and its annotation."""
    kind = names_a(method, parameter)
    many = getattr(annotation, "__origin__", None) is tuple
    wanted = annotation.__args__[0] if many else annotation
    types, meaning = {
        int: ((int, bool), "a whole number (use // or round())"),
        bool: ((int, bool), "True or False"),
        str: ((str,), "text (use str() or an f-string)"),
        int | str: ((int, bool, str), "a whole number or text"),
    }.get(wanted, ((tuple,), "a tuple"))
    group = _IN_GROUPS_OF.get(parameter, 1)

    def rule(assets: AssetNames, value: Any) -> None:
        if many and (type(value) not in (tuple, list) or len(value) % group):
            shape = f"a flat tuple of numbers, {group} for each" if group > 1 else "a tuple"
            raise Flaw("scene", f"{method}() needs {parameter} to be {shape}")
        for item in value if many else (value,):
            if kind and (item or parameter not in _MAY_BE_EMPTY):
                assets.require(kind, item)
            elif type(item) not in types:
                raise Flaw("scene", f"{method}() needs {parameter} to be {meaning}, not {item!r}")
            elif parameter == "cards":
                assets.require("sprite", item[0])
            elif (
                method in ("text", "popup")
                and parameter == "text"
                and not (str(item).isascii() and str(item).isprintable())
            ):
                raise Flaw("scene", f"{method}() draws one line of ASCII, not {item!r}")

    return rule


def _strict(owner: type) -> type[Any]:
    """A subclass whose every method tests its arguments first."""

    def guard(method: str) -> Callable[..., Any]:
        plain = getattr(owner, method)
        wanted = hints(owner, method)
        rules = {name: _rule(method, name, hint) for name, hint in wanted.items()}
        # Most arguments are integers where integers belong, and a frame has hundreds.
        numbers = {name for name, hint in wanted.items() if hint is int}

        def guarded(self: Any, *values: Any, **named: Any) -> Any:
            answer = plain(self, *values, **named)
            for name, value in (*zip(rules, values, strict=False), *named.items()):
                if type(value) is not int or name not in numbers:
                    rules[name](self.assets, value)
            return answer

        return guarded

    return type(owner.__name__, (owner,), {method: guard(method) for method in methods(owner)})


class _StrictPen(_strict(Pen)):  # type: ignore[misc]
    def steady(self, draw: Callable[..., None], *values: Any) -> None:
        try:
            hash(values)
        except TypeError:
            advice = "use tuples and frozen records"
            raise Flaw(
                "scene", f"steady() cannot tell when a list or dict changes: {advice}"
            ) from None
        super().steady(draw, *values)

    def camera(self, x: int, y: int) -> None:
        if "screen" not in vars(self):
            raise Flaw("scene", "a steady part cannot move the camera: call camera() in draw")
        super().camera(x, y)

    def __getattr__(self, name: str) -> Any:
        if name in vars(Pen()):
            wanted = "pen.total()" if name == "_totals" else f"pen.{name}"
            raise Flaw("scene", f"a steady part has no {wanted}: pass it to steady() as a value")
        return object.__getattribute__(self, name)


_StrictEffects = _strict(Effects)


def strict_pen(
    assets: AssetNames, screen: str, clock: int, after: int = 0, calm: bool = False
) -> Pen:
    pen = assets.pen(screen, clock, after)
    pen.calm = calm
    return cast(Pen, pen)


def strict_effects(assets: AssetNames) -> Effects:
    effects = _StrictEffects()
    effects.assets = assets
    return cast(Effects, effects)
