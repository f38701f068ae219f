"""Reads a game's source for what would fail in the browser, or come out differently there."""

import ast
import io
import tokenize
from collections.abc import Iterator

from ..plain import chance, language, maths
from . import dialect
from .findings import Finding
from .source import Source, Spot

_BUILD_TIME = ("art", "sound", "bot")
_CONTAINERS = ("tuple", "list", "dict", "set", "frozenset", "type")
_TYPES = (*_CONTAINERS, "int", "str", "bool", "float", "bytes")
# What a plain game is given in the place of the browser's own.
_GIVEN = {"math": {*maths.names()}, "random": {*chance.NAMES, "Random"}}
_ORDER_BLIND = ("sorted", "sum", "any", "all", "len", "set", "frozenset", "min", "max")


def judge_source(source: Source) -> Iterator[Finding]:
    blind = {
        argument
        for spot in source.spots
        if isinstance(spot.node, ast.Call) and _called(spot.node) in _ORDER_BLIND
        for argument in spot.node.args
    }
    for spot in source.spots:
        problems = [
            *_syntax(spot),
            *_imports(spot, source),
            *_library(spot, source),
            *_records(spot, source),
            *_slices(spot),
        ]
        for problem in problems:
            yield Finding("portable", problem, spot.place)
        for doubt in _order(spot, blind, source.plain) if spot.in_rules else ():
            yield Finding("portable", doubt, spot.place, advice=True)


def _syntax(spot: Spot) -> Iterator[str]:
    node = spot.node
    match node:
        case ast.Match():
            yield "MicroPython has no `match`: use if and elif"
        case ast.Starred(ctx=ast.Load()) if not isinstance(spot.parent, ast.Call):
            yield "MicroPython has no * inside a literal: join with +, as in items + (item,)"
        case ast.Dict(keys=keys) if None in keys:
            yield "MicroPython has no ** inside a dict: write first | second"
        case ast.arguments(posonlyargs=[_, *_]):
            yield "MicroPython has no positional-only parameters: take out the /"
        case ast.TryStar():
            yield "MicroPython has no except*: use except"
        case ast.Subscript(value=ast.Name(id=name)) if name in _CONTAINERS:
            if name not in spot.file.imported and not _is_variable(name, spot):
                yield (
                    f"MicroPython cannot evaluate {name}[...]: keep it to annotations, or put the"
                    " alias under `if TYPE_CHECKING:` with `from __future__ import annotations`"
                )
        case ast.BinOp(op=ast.BitOr(), left=left, right=right):
            sides = [ast.unparse(left), ast.unparse(right)]
            if "None" in sides or all(side in _TYPES for side in sides):
                yield "MicroPython cannot evaluate | on types: in isinstance, write a tuple of them"
        case ast.JoinedStr() if not isinstance(spot.parent, ast.FormattedValue):
            if _joins_braces(ast.get_source_segment(spot.file.text, node) or ""):
                yield "MicroPython reads braces beside an f-string as part of it: join with +"
        case ast.FormattedValue(value=value) if _confuses_f_string(value):
            yield "MicroPython misreads a : or a brace within {...} here: put it in a variable"
    if type(node).__name__ == "TypeAlias" or getattr(node, "type_params", None):
        yield "MicroPython has no `type` statement or [T] parameters: use TypeVar"


def _is_variable(name: str, spot: Spot) -> bool:
    return any(
        getattr(node, "arg", None) == name
        or (isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store))
        for node in ast.walk(spot.file.tree)
    )


def _joins_braces(text: str) -> bool:
    """Whether a plain string with a brace stands next to an f-string."""
    try:
        tokens = list(tokenize.generate_tokens(io.StringIO(f"({text})").readline))
    except (tokenize.TokenError, SyntaxError):
        return False
    depth = 0  # from Python 3.12 on, the strings within an f-string are tokens too
    for token in tokens:
        depth += {"FSTRING_START": 1, "FSTRING_END": -1}.get(tokenize.tok_name[token.type], 0)
        plain = token.type == tokenize.STRING and token.string[0] in "'\"" and not depth
        if plain and {"{", "}"} & set(token.string):
            return True
    return False


def _confuses_f_string(value: ast.expr) -> bool:
    """MicroPython finds the end of a field by counting brackets, and pays no heed to quotes."""
    depth = 0
    for letter in ast.unparse(value):
        depth += (letter in "[{") - (letter in "]}")
        if depth < 0 or (letter == ":" and not depth):
            return True
    return False


def _imports(spot: Spot, source: Source) -> Iterator[str]:
    match spot.node:
        case ast.Import(names=aliases):
            for alias in aliases:
                if alias.name == "collections.abc":
                    yield "write `from collections.abc import ...`: the browser has only that form"
                else:
                    yield from _module(alias.name, source)
        case ast.ImportFrom(module=module, names=aliases, level=0) if module:
            for alias in aliases:
                whole = f"{module}.{alias.name}"
                yield from _module(whole if module == "pipcade" else module, source)
                yield from _member(module, alias.name, source)
                if whole == "dataclasses.dataclass" and alias.asname:
                    yield "keep the name `dataclass`: the build finds records by it"
        case ast.ImportFrom(module=module, names=aliases, level=level):
            if spot.file.path.parents[level - 1] in (source.loaded.folder, source.loaded.home):
                for name in [module.split(".")[0]] if module else [one.name for one in aliases]:
                    if name in _BUILD_TIME:
                        yield (
                            f"{name} is not sent to the browser: move what is needed"
                            f" into a module that {name} imports too"
                        )


def _module(name: str, source: Source) -> Iterator[str]:
    if source.plain and (advice := language.REFUSED_MODULES.get(name.split(".")[0])):
        yield f"{name} cannot be imported: {advice}"
        return
    if source.plain and name in ("pipcade.plain", *(file.path.stem for file in source.files)):
        return
    ours = ("pipcade.engine", "pipcade.extras", source.loaded.root)
    known = {*dialect.MODULES, *dialect.OTHER_MODULES, *dialect.IMPURE_MODULES, "pipcade"}
    if name in known | dialect.HINT_MODULES or name.startswith(ours) or name == "os.path":
        return
    if (source.loaded.home / f"{name}.py").is_file():
        yield f"import your own modules relatively: from .{name} import ..."
    elif (source.loaded.folder / f"{name}.py").is_file():
        yield f"import your own modules relatively: from ..{name} import ..."
    elif name.startswith("pipcade."):
        yield f"{name} is not sent to the browser: rules and scenes use only pipcade.engine"
    else:
        instead = dialect.INSTEAD.get(name, "write it in plain Python, or use pipcade.engine")
        yield f"the browser has no module {name}: {instead}"


def _member(module: str, name: str, source: Source) -> Iterator[str]:
    if source.plain and module in _GIVEN:
        if name not in _GIVEN[module] | {"*"}:
            yield f"the arcade's {module} has no {name}: it has {', '.join(sorted(_GIVEN[module]))}"
    elif module in dialect.HINT_MODULES and name in dialect.HINTS_THAT_RUN:
        yield f"{name} does not work in the browser: {dialect.HINTS_THAT_RUN[name]}"
    elif name != "*" and name not in dialect.MODULES.get(module, {name}):
        instead = dialect.INSTEAD.get(f"{module}.{name}", "write it in plain Python")
        yield f"the browser's {module} has no {name}: {instead}"


def _library(spot: Spot, source: Source) -> Iterator[str]:
    node = spot.node
    whole = spot.file.full_name(node)
    module, _, name = whole.rpartition(".")
    if isinstance(node, ast.Attribute) and module:
        yield from _member(module, name, source)
    if whole == "itertools.chain.from_iterable":
        yield "the browser's chain has no from_iterable: write chain(*groups)"
    # A scene may use these: what it draws is never compared or replayed.
    if spot.in_rules and whole and not (source.plain or isinstance(spot.parent, ast.Attribute)):
        root = whole.split(".")[0]
        if root in dialect.IMPURE_MODULES:
            yield f"rules that use {root} cannot be replayed: {dialect.IMPURE_MODULES[root]}"
        elif module == "math" and name in dialect.INEXACT_MATHS:
            yield (
                f"math.{name} differs in the browser: in rules, use whole numbers and the sin,"
                " cos and isqrt of pipcade.engine"
            )
    if isinstance(node, ast.Call) and not spot.file.full_name(node.func):
        yield from _call(node, spot, source)


def _call(call: ast.Call, spot: Spot, source: Source) -> Iterator[str]:
    name = _called(call)
    if isinstance(call.func, ast.Name) and name not in source.defined:
        if source.plain and name in language.BUILT_INS:
            if name in language.REFUSED_CALLS:
                yield f"{name}() cannot be used: {language.REFUSED_CALLS[name]}"
        elif name in dialect.MISSING_BUILTINS:
            yield f"MicroPython has no {name}(): {dialect.MISSING_BUILTINS[name]}"
        elif name in dialect.POSITIONAL_FUNCTIONS and call.keywords:
            keyword = call.keywords[0].arg
            instead = "leave it out" if name == "zip" else "pass it by position"
            yield f"MicroPython's {name}() takes no {keyword}=: {instead}"
        elif name in ("open", "input"):
            yield f"the browser has nothing to {name}(): keep data in a module, and use the pad"
        elif name in ("hash", "id") and spot.in_rules:
            yield f"{name}() differs in the browser: use Dice or noise from pipcade.engine"
    elif isinstance(call.func, ast.Attribute) and name not in source.methods:
        if name in dialect.MISSING_METHODS:
            yield f"MicroPython has no .{name}(): {dialect.MISSING_METHODS[name]}"
        elif name in dialect.POSITIONAL_METHODS and call.keywords:
            yield f"MicroPython's .{name}() takes no {call.keywords[0].arg}=: pass it by position"


def _records(spot: Spot, source: Source) -> Iterator[str]:
    node = spot.node
    if isinstance(node, ast.ClassDef) and node.name in source.records:
        if any(ast.unparse(base).split(".")[-1] in source.records for base in node.bases):
            yield "records do not inherit fields in the browser: repeat them, or hold the other"
        if any("order=True" in ast.unparse(mark) for mark in node.decorator_list):
            yield "records have no order in the browser: compare tuples of their fields"


def _slices(spot: Spot) -> Iterator[str]:
    match spot.node:
        case ast.Subscript(value=value, slice=ast.Slice(step=step), ctx=context) if step:
            # Lists can be read in steps. Where the type is not plain, the real run decides.
            readable = spot.file.kind(value) not in ("tuple", "str")
            if ast.unparse(step) != "1" and not (readable and isinstance(context, ast.Load)):
                yield "MicroPython takes a step only in reading a list: use reversed() or range()"


def _order(spot: Spot, blind: set[ast.expr], plain: bool) -> Iterator[str]:
    node = spot.node
    if isinstance(node, ast.Call) and _called(node) in ("sorted", "sort") and not plain:
        keys = [keyword.value for keyword in node.keywords if keyword.arg == "key"]
        # A key that is one part of each item will have ties. One that is worked out may not.
        one_part = ast.Attribute | ast.Subscript | ast.Compare
        if keys and (
            ast.unparse(keys[0]) == "len" or isinstance(getattr(keys[0], "body", 0), one_part)
        ):
            yield "MicroPython's sort shuffles ties: use a tuple key that no two items share"
    looped = None
    if isinstance(node, ast.For | ast.comprehension):
        unordered = isinstance(spot.parent, ast.SetComp | ast.DictComp) or spot.parent in blind
        looped = None if unordered else node.iter
    elif isinstance(node, ast.Call) and _called(node) in ("tuple", "list") and node.args:
        looped = None if node in blind else node.args[0]
    match looped:
        case ast.Call(func=ast.Attribute(attr="items" | "keys" | "values", value=owner)):
            looped = owner
    if (kind := spot.file.kind(looped)) in (("set",) if plain else ("dict", "set")):
        yield f"a {kind} has another order in the browser: loop over sorted(...) or over a tuple"


def _called(call: ast.Call) -> str:
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))
