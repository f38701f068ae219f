"""Whether a plain game's draw() only looks, or may change something too.

In the second case it must run on every tick of every run, seen or not, or a replay would differ. So
whatever cannot be shown to be harmless counts as a change.
"""

import ast
from collections import defaultdict

_FUNCTIONS = (
    "abs all any bool chr divmod enumerate float int isinstance len list max min ord range repr"
    " reversed round sorted str sum tuple zip Rect"
)
_METHODS = (
    "angle_to at blit camera circle collidepoint colliderect count distance_to draw every fill find"
    " format get index items join keys line lower rect say split stat text touching upper values"
)
_CHANGES = (ast.Global, ast.Nonlocal, ast.Delete, ast.Import, ast.ImportFrom)
# What these make is changed by being read, or called with no name to follow.
_UNTRACEABLE = (ast.Yield, ast.YieldFrom)
_LAZY = {"iter", "map", "filter", "zip", "enumerate", "reversed", "property", "setattr", "exec"}


def only_looks(trees: list[ast.Module]) -> bool:
    nodes = [node for tree in trees for node in ast.walk(tree)]
    functions: dict[str, list[ast.FunctionDef]] = defaultdict(list)
    for node in nodes:
        if isinstance(node, ast.FunctionDef):
            functions[node.name].append(node)
    rebound = {name for node in nodes if (name := _stored(node))}
    if "draw" in rebound or any(map(_is_untraceable, nodes)):
        return False
    methods = {
        name
        for node in nodes
        if isinstance(node, ast.ClassDef)
        for line in node.body
        if (name := getattr(line, "name", ""))
    }
    harmless = ({*_FUNCTIONS.split(), *functions} - rebound, {*_METHODS.split(), *functions})
    waiting = ["draw", *(name for name in methods if name[:2] == "__" and name != "__init__")]
    assigned = {node.attr for node in nodes if _is_stored_attribute(node)}  # type: ignore[attr-defined]
    while waiting:
        for function in functions.pop(waiting.pop(), ()):
            for node in ast.walk(function):
                if _changes(node, harmless[0], harmless[1] - assigned):
                    return False
                waiting.append(getattr(node, "id", "") or getattr(node, "attr", ""))
    return True


def _stored(node: ast.AST) -> str:
    match node:
        case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
            return name
        case ast.alias(asname=str(name)):
            return name
    return ""


def _is_stored_attribute(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)


def _is_untraceable(node: ast.AST) -> bool:
    match node:
        case ast.Assign(value=ast.GeneratorExp()) | ast.Return(value=ast.GeneratorExp()):
            return True
        case ast.Assign(value=ast.Call(func=ast.Name(id=name))) if name in _LAZY:
            return True
        case ast.alias(name=name) | ast.ImportFrom(module=name) if name in _STATEFUL:
            return True
        case ast.FunctionDef(decorator_list=marks):
            return any(ast.unparse(mark).split(".")[-1] not in _PLAIN_MARKS for mark in marks)
    return isinstance(node, _UNTRACEABLE)


_STATEFUL = ("itertools", "defaultdict", "collections")
_PLAIN_MARKS = ("property", "setter", "staticmethod", "classmethod")


def _changes(node: ast.AST, functions: set[str], methods: set[str]) -> bool:
    match node:
        case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
            return True
        case ast.AugAssign(op=op, value=value):  # it may be another name for a list
            number = isinstance(value, ast.Constant) and not isinstance(op, ast.Mult)
            return not number
        case ast.keyword(arg="key", value=value):
            return not isinstance(value, ast.Lambda)
        case ast.Call(func=ast.Name(id=name)):
            return name not in functions
        case ast.Call(func=ast.Attribute(value=owner, attr=name)):
            module = getattr(owner, "id", "")
            return module == "random" or (module != "math" and name not in methods)
        case ast.Call():
            return True
    return isinstance(node, _CHANGES)
