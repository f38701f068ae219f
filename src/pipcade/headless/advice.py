"""Adds what to write to the errors that learners meet most, from either Python."""

import ast
import builtins
import re
from collections.abc import Iterator
from pathlib import Path

from .. import engine, plain
from ..plain.mistakes import closest

# What users of Pygame Zero and Pyxel will try.
_ELSEWHERE = {
    "animate": "change it a little in each update()",
    "btn": "write keyboard.left",
    "btnp": "write pressed.space",
    "cls": 'write screen.fill("navy")',
    "frame_count": "write clock.ticks",
    "keys": "write keyboard.left, or pressed.space",
    "sounds": 'write play("name")',
}
_ATTRIBUTES = {
    "center": "use pos",
    "centerx": "use x",
    "centery": "use y",
    "collidelist": "write any(thing.colliderect(other) for other in others)",
    "schedule": "count down in a variable, or use clock.every(2)",
    "schedule_interval": "in update(), write `if clock.every(2):`",
    "schedule_unique": "count down in a variable, or use clock.every(2)",
}
_OURS = (engine.Pen, engine.Effects, engine.Pad(), plain.Actor, plain.TileMap, plain.clock)


def explain(kind: str, message: str, path: Path, line: int) -> str:
    """An error as one line, with advice if there is any."""
    if kind == "Mistake":  # one of our own, which has its advice already
        return message
    try:
        tree = ast.parse(path.read_bytes())
    except (OSError, SyntaxError, ValueError):
        tree = ast.Module([], [])
    advice = next(_advice(kind, message, tree, line), "")
    return f"{kind}: {message}" + (f": {advice}" if advice else "")


def _advice(kind: str, message: str, tree: ast.Module, line: int) -> Iterator[str]:
    quoted = re.findall(r"'(\w+)'", message)
    name = quoted[-1] if quoted else ""
    if "local variable" in message:
        yield from _needs_global(tree, line)
    elif kind == "NameError":
        yield from _unknown_name(name, tree)
    elif kind == "AttributeError" and "did you mean" not in message:
        if name in _ATTRIBUTES:
            yield _ATTRIBUTES[name]
        if "'NoneType'" in message:
            yield "a function with no `return` gives None"
        known = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
        known |= {one for owner in (*_OURS, plain.mouse) for one in dir(owner) if one[0] != "_"}
        yield from _close(name, known | _names_in(tree))
    elif kind == "TypeError" and name == "color":
        yield "write colour"
    elif kind == "MemoryError":
        yield "look for a list that grows for ever, or a loop that cannot end"
    elif "recursion" in message or "pystack" in message:
        yield "a function calls itself for ever"


def _needs_global(tree: ast.Module, line: int) -> Iterator[str]:
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef) and line in _lines(function):
            names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
            changed = {node.id for node in names if isinstance(node.ctx, ast.Store)}
            here = {node.id for node in names if node.lineno == line}
            if lacking := sorted(here & changed & _at_the_top(tree) - _globals_of(function)):
                yield f"write `global {', '.join(lacking)}` at the top of {function.name}()"


def _unknown_name(name: str, tree: ast.Module) -> Iterator[str]:
    is_plain = "GAME" not in _at_the_top(tree)
    if is_plain and name in _ELSEWHERE:
        yield _ELSEWHERE[name]
    if name in ("math", "random"):
        yield f"write `import {name}` at the top"
    module = plain if is_plain else engine
    if name in module.__all__:
        yield f"write `from {module.__name__} import {name}` at the top"
    yield from _close(name, _names_in(tree))
    yield from _close(name, {*module.__all__, *dir(builtins)})
    yield f"give it a value first, as in `{name} = 0` at the top"


def _close(name: str, known: set[str]) -> Iterator[str]:
    if close := closest(name, known - {name}):
        yield f"did you mean {close!r}?"


def _lines(node: ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def _globals_of(function: ast.FunctionDef) -> set[str]:
    nodes = ast.walk(function)
    return {name for node in nodes if isinstance(node, ast.Global) for name in node.names}


def _at_the_top(tree: ast.Module) -> set[str]:
    lines = [one for one in tree.body if not isinstance(one, ast.FunctionDef | ast.ClassDef)]
    return _names_in(ast.Module(lines, []))


def _names_in(tree: ast.Module) -> set[str]:
    """All that it defines or imports."""
    names = set()
    for node in ast.walk(tree):
        match node:
            case (
                ast.Name(id=name, ctx=ast.Store())
                | ast.FunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.arg(arg=name)
                | ast.alias(name=name)
            ):
                names.add(name)
    return names
