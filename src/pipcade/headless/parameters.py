"""What the methods of a pen and of effects take."""

import inspect
from typing import Any

# What a parameter names, by the parameter or by the method and the parameter.
_NAMES = {
    "colour": "colour",
    "colours": "colour",
    "tint": "colour",
    "sprite": "sprite",
    "sprites": "sprite",
    "face": "sprite",
    "sprite.name": "sprite",
    "row.name": "sprite",
    "tile.name": "sprite",
    "layer.name": "sprite",
    "sound": "sound",
    "sound.name": "sound",
    "tune": "tune",
}


def methods(owner: type) -> list[str]:
    names = [name for name, value in vars(owner).items() if callable(value) and name[0] != "_"]
    return [name for name in names if name != "steady"]


def hints(owner: type, method: str) -> dict[str, Any]:
    parameters = list(inspect.signature(getattr(owner, method)).parameters.values())
    return {parameter.name: parameter.annotation for parameter in parameters[1:]}


def names_a(method: str, parameter: str) -> str:
    return _NAMES.get(f"{method}.{parameter}") or _NAMES.get(parameter, "")
