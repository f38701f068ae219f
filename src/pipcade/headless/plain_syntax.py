"""Rewrites the syntax that the two Pythons treat differently, with every line where it was.

Both then run the same text. plain/language.py has the functions that it calls.
"""

import ast
import copy
from collections.abc import Iterator
from typing import cast

Edit = tuple[ast.expr | ast.stmt, str]


def portable(source: str) -> str:
    return edited(source, list(_edits(ast.parse(source))))


def edited(source: str, edits: list[Edit]) -> str:
    """With each node's text replaced by one line, and then as many line breaks as it had."""
    lines = [line.encode() for line in source.split("\n")]  # columns count bytes
    for node, text in sorted(edits, key=lambda edit: (-edit[0].lineno, -edit[0].col_offset)):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        whole = text.replace("\0", "\n" * (last - first)).encode()
        whole = lines[first][: node.col_offset] + whole + lines[last][node.end_col_offset :]
        lines[first : last + 1] = whole.split(b"\n")
    return b"\n".join(lines).decode()


def one_line(node: ast.expr) -> str:
    """In brackets, with a mark where `edited` may break the line."""
    return f"({ast.unparse(node)}\0)"


def _edits(node: ast.AST) -> Iterator[Edit]:
    if isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Pow):
        value = _rewritten(ast.BinOp(node.target, node.op, node.value))
        yield node, f"{ast.unparse(_rewritten(node.target))} = {one_line(value)}"
    elif isinstance(node, ast.expr) and _changes(node):
        yield node, one_line(_rewritten(node))
    else:
        for child in ast.iter_child_nodes(node):
            yield from _edits(child)


def _changes(node: ast.expr) -> bool:
    match node:
        case ast.BinOp(op=ast.Pow()) | ast.Dict() | ast.DictComp() | ast.JoinedStr():
            return True
        case ast.List(elts=items, ctx=ast.Load()) | ast.Tuple(elts=items, ctx=ast.Load()):
            return any(isinstance(item, ast.Starred) for item in items)
        case ast.Call(func=ast.Attribute(attr="sort")):
            return True
    return False


def _rewritten(node: ast.expr) -> ast.expr:
    return cast(ast.expr, _Rewriter().visit(copy.deepcopy(node)))


def _call(name: str, *values: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name), list(values), [])


def _joined(items: list[ast.expr]) -> ast.expr:
    """One list of these items, of which some may be starred."""
    parts: list[ast.expr] = []
    for item in items:
        if isinstance(item, ast.Starred):
            parts.append(_call("_list_", item.value))
        elif parts and isinstance(parts[-1], ast.List):
            parts[-1].elts.append(item)
        else:
            parts.append(ast.List([item]))
    whole = parts[0] if parts else ast.List([])
    for part in parts[1:]:
        whole = ast.BinOp(whole, ast.Add(), part)
    return whole


class _Rewriter(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.JoinedStr):
            return self._formatted(node)
        self.generic_visit(node)
        match node:
            case ast.expr() if not _changes(node):
                return node
            case ast.BinOp(left=left, right=right):
                return _call("_power_", left, right)
            case ast.Dict(keys=keys, values=values):
                pairs: list[ast.expr] = [
                    ast.Tuple([key, value])
                    if key
                    else ast.Starred(ast.Call(ast.Attribute(value, "items"), [], []))
                    for key, value in zip(keys, values, strict=True)
                ]
                return _call("_dict_", _joined(pairs))
            case ast.DictComp(key=key, value=value, generators=loops):
                return _call("_dict_", ast.ListComp(ast.Tuple([key, value]), loops))
            case ast.List(elts=items):
                return _joined(items)
            case ast.Tuple(elts=items):
                return _call("_tuple_", _joined(items))
            case ast.Call(func=ast.Attribute(value=owner), args=values, keywords=keywords):
                return ast.Call(ast.Name("_sort_"), [owner, *values], keywords)
        return node

    def _formatted(self, node: ast.JoinedStr) -> ast.expr:
        """MicroPython misreads some f-strings, and has no format()."""
        parts: list[ast.expr] = []
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                value: ast.expr = self.visit(part.value)  # type: ignore[assignment]
                if part.conversion > 0:
                    value = _call("_text_" if part.conversion == ord("s") else "repr", value)
                spec = [self.visit(part.format_spec)] if part.format_spec else []
                part = _call("_format_", value, *spec)  # type: ignore[arg-type]
            parts.append(part)
        return ast.Call(ast.Attribute(ast.Constant(""), "join"), [ast.List(parts)], [])
