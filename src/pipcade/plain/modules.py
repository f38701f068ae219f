"""Gives each run its own copy of the game's modules, of `random` and of `pipcade.plain`."""

import builtins
from typing import Any

from .language import BUILT_INS, IN_BROWSER, REFUSED_MODULES
from .mistakes import Mistake, closest

_IMPORT = builtins.__import__
OWNER = "_modules_"  # among the globals of a run's files


class Module:
    """A module's face on a dict, since MicroPython cannot make a real one."""

    def __init__(self, name: str, names: dict[str, Any]) -> None:
        object.__setattr__(self, "_inside", (name, names))

    def __getattr__(self, name: str) -> Any:
        module, names = self._inside
        if name in names:
            return names[name]
        public = [one for one in names if one[0] != "_"]
        if name == "__all__":
            return public
        if name == "__name__":
            return module
        close = closest(name, public)
        advice = f": did you mean {close!r}?" if close else ""
        raise AttributeError(f"{module} has no {name!r}{advice}")

    def __setattr__(self, name: str, value: Any) -> None:
        self._inside[1][name] = value


class Modules:
    def __init__(self, program: Any, given: dict[str, dict[str, Any]], extra: dict[str, Any]):
        self.own: dict[str, dict[str, Any]] = {}  # the variables of each file that has been run
        self.built_ins = BUILT_INS | extra | {OWNER: self}
        self._program = program
        self.given = given
        if not IN_BROWSER:
            self.built_ins["__builtins__"] = vars(builtins) | {"__import__": _import}

    def run(self, name: str) -> dict[str, Any]:
        if name not in self.own:
            names = self.own[name] = self.built_ins | {"__name__": self._program.module}
            exec(self._program.code(name), names)
        return self.own[name]

    def find(self, name: str, wanted: Any, level: int) -> Module | None:
        if name == "pipcade" or (name == "pipcade.plain" and not wanted):
            return Module("pipcade", {"plain": self.find("pipcade.plain", True, 0)})
        if level and not name:
            return Module("this folder", {one: self.find(one, (), 0) for one in wanted})
        if name in self.given:
            return Module(name, self.given[name])
        if name in self._program.sources:
            return Module(name, self.run(name))
        if advice := REFUSED_MODULES.get(name.split(".")[0]):
            raise Mistake(f"{name} cannot be imported: {advice}")
        return None


def _import(
    name: str, names: Any = None, local: Any = None, wanted: Any = (), level: int = 0
) -> Any:
    owner = names.get(OWNER) if names else None
    return (owner and owner.find(name, wanted, level)) or _IMPORT(name, names, local, wanted, level)


if IN_BROWSER:  # where a module cannot have built-ins of its own
    builtins.__import__ = _import  # type: ignore[assignment]
