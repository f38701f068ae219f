"""Puts a guard on each of a game's loops, for `pipcade play`. debug/loops.py is what they call."""

import ast

from ..headless.plain_syntax import Edit, edited


def guarded(source: str) -> str:
    """With every line where it was."""
    edits: list[Edit] = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.While):
            turn, left = (f"{name}({node.lineno})" for name in ("_loop_turn_", "_loop_left_"))
            edits.append((node.test, f"({turn} and {_text(source, node.test)} or {left})"))
        elif isinstance(node, ast.For):
            edits.append((node.iter, f"(_loop_over_({node.lineno}, {_text(source, node.iter)}))"))
    return edited(source, edits)


def _text(source: str, node: ast.expr) -> str:
    """As its author wrote it, since MicroPython reads some other spellings differently."""
    return f"({ast.get_source_segment(source, node)})"
