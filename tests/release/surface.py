"""Describes all that is public, as plain values that one release can be held to by the next."""

import importlib
import inspect

import typer

from pipcade.cli import app

MODULES = ("engine", "extras", "art", "sound", "api", "games.rope_swing.river")


def public_surface():
    """By dotted name: a callable's parameters, a constant's value, or a command's arguments."""
    surface = {}
    for path in MODULES:
        module = importlib.import_module(f"pipcade.{path}")
        for name in module.__all__:
            surface |= _describe(f"{path}.{name}", getattr(module, name))
    for name, command in typer.main.get_command(app).commands.items():
        surface[f"pipcade {name}"] = [
            [option, "required" if one.required else None]
            for one in command.params
            for option in (one.opts if one.param_type_name == "option" else ["argument"])
        ]
    return surface


def _describe(name, value):
    if not callable(value) or hasattr(value, "__origin__"):
        return {name: value if isinstance(value, int | str | dict) else None}
    if not inspect.isclass(value):
        return {name: _parameters(value)}
    if issubclass(value, Exception):
        return {name: None}
    described = {name: _parameters(value)}
    for member in sorted(vars(value)):
        if member[0] != "_" and member not in getattr(value, "__dataclass_fields__", ()):
            described |= _describe(f"{name}.{member}", getattr(value, member))
    return described


def _parameters(function):
    """[name, default], where a name is marked if it is not passed by position or keyword alike."""
    marks = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**", "KEYWORD_ONLY": "="}
    return [
        [marks.get(one.kind.name, "") + one.name, _default(one)]
        for one in inspect.signature(function).parameters.values()
    ]


def _default(parameter):
    return "required" if parameter.default is parameter.empty else repr(parameter.default)
