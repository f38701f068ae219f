"""Source that runs everywhere, but does not do what its author will expect."""

import ast
import re
from collections.abc import Iterator

from .findings import Finding
from .source import Source, Spot

_ENGLISH_ONLY = ("upper", "lower", "isalpha", "isupper", "islower", "center")
_BY_BYTES = re.compile(r"(.?[<^>]\d+)?(\.\d+)?s?")  # a format that pads or cuts text


def judge_habits(source: Source) -> Iterator[Finding]:
    foreign = _foreign_names(source)
    for spot in source.spots:
        if problem := _mangled(spot.node, foreign):
            yield Finding("portable", problem, spot.place)
        if _same_roll(spot, source):
            message = (
                "this Dice has the same keys on every tick, so it always gives the same roll:"
                " add something that changes, as in Dice(state.seed, state.tick)"
            )
            yield Finding("determinism", message, spot.place, advice=True)


def _same_roll(spot: Spot, source: Source) -> bool:
    call = spot.node
    if not (isinstance(call, ast.Call) and spot.file.full_name(call.func).endswith(".Dice")):
        return False
    fixed = all(isinstance(key, ast.Constant) or _is_states_seed(key) for key in call.args)
    return fixed and any(map(_is_states_seed, call.args)) and source.in_step(spot)


def _is_states_seed(node: ast.expr) -> bool:
    return isinstance(node, ast.Attribute) and node.attr == "seed"


def _mangled(node: ast.AST, foreign: set[str]) -> str:
    match node:
        case ast.Call(func=ast.Attribute(value=text, attr=method)) if method in _ENGLISH_ONLY:
            if _is_foreign(text, foreign):
                return (
                    f"the browser's .{method}() knows only English letters, and this text has"
                    " others: write it out as it should look"
                )
        case ast.FormattedValue(
            value=text, format_spec=ast.JoinedStr(values=[ast.Constant(value=str(spec))])
        ):
            if _BY_BYTES.fullmatch(spec) and _is_foreign(text, foreign):
                return (
                    "the browser counts bytes here, which breaks an accented letter: write text[:3]"
                )
    return ""


def _foreign_names(source: Source) -> set[str]:
    """Variables, fields and parameters that may hold text with letters beyond ASCII."""
    parameters = {
        spot.node.name: [one.arg for one in spot.node.args.args if one.arg != "self"]
        for spot in source.spots
        if isinstance(spot.node, ast.FunctionDef)
    }
    flows = [flow for spot in source.spots for flow in _flows(spot.node, parameters)]
    foreign: set[str] = set()
    while more := {name for name, value in flows if _is_foreign(value, foreign)} - foreign:
        foreign |= more
    return foreign


def _flows(node: ast.AST, parameters: dict[str, list[str]]) -> Iterator[tuple[str, ast.expr]]:
    match node:
        case (
            ast.Assign(targets=[target, *_], value=value)
            | ast.AnnAssign(target=target, value=ast.expr() as value)
            | ast.For(target=target, iter=value)
            | ast.comprehension(target=target, iter=value)
        ):
            for part in getattr(target, "elts", [target]):
                yield getattr(part, "id", "") or getattr(part, "attr", ""), value
        case ast.keyword(arg=str(name), value=value):
            yield name, value
        case ast.Call(func=ast.Name(id=name), args=values):
            yield from zip(parameters.get(name, ()), values, strict=False)


def _is_foreign(node: ast.expr, foreign: set[str]) -> bool:
    """Calls are not followed, but for those that pick from what they are given."""
    match node:
        case ast.Constant(value=str(text)):
            return any(letter.isalpha() and not letter.isascii() for letter in text)
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return name in foreign
        case ast.Subscript(value=owner):
            return _is_foreign(owner, foreign)
        case ast.Call(func=maker) if not ast.unparse(maker).endswith(("choice", "_dict_", "join")):
            return False
        case ast.Compare():
            return False
    parts = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
    return any(_is_foreign(part, foreign) for part in parts)
