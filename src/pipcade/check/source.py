"""A game's portable source as syntax trees, with the few facts that the static checks need."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..build import bytecode
from ..headless.errors import read_source
from ..headless.loader import LoadedGame

_LITERALS: dict[type[ast.AST], str] = {
    ast.List: "list",
    ast.ListComp: "list",
    ast.Dict: "dict",
    ast.DictComp: "dict",
    ast.Set: "set",
    ast.SetComp: "set",
    ast.Tuple: "tuple",
    ast.JoinedStr: "str",
}
_MAKERS = {"sorted": "list", "frozenset": "set"} | {
    name: name for name in ("list", "dict", "set", "tuple", "str", "range")
}


@dataclass(frozen=True)
class Spot:
    """A piece of syntax that runs in the browser."""

    node: ast.AST
    parent: ast.AST
    file: "File"
    in_rules: bool  # `start` or `step` may come here

    @property
    def place(self) -> str:
        line = getattr(self.node, "lineno", None) or getattr(self.parent, "lineno", 1)
        return f"{self.file.path}:{line}"


class File:
    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.text = text
        self.tree = ast.parse(self.text, path)
        self.imported: dict[str, str] = {}  # by its name here, a thing's full name
        self._kinds: dict[str, set[str]] = defaultdict(set)
        for node in ast.walk(self.tree):
            self._note(node)

    def full_name(self, node: ast.AST) -> str:
        """What an imported name stands for, as in "math.sin". Anything else gives ""."""
        if isinstance(node, ast.Attribute) and (owner := self.full_name(node.value)):
            return f"{owner}.{node.attr}"
        return self.imported.get(node.id, "") if isinstance(node, ast.Name) else ""

    def kind(self, node: ast.AST | None) -> str:
        """The built-in type of an expression where the file leaves no doubt, or else ""."""
        match node:
            case ast.Constant(value=str()):
                return "str"
            case ast.Call(func=ast.Name(id=name)):
                return _MAKERS.get(name, "")
            case ast.Name(id=name) | ast.Attribute(attr=name) if len(self._kinds[name]) == 1:
                return next(iter(self._kinds[name]))
            case ast.BinOp(op=ast.Sub() | ast.BitOr() | ast.BitAnd()):
                return "set" if self.kind(node.left) == "set" else ""
        return _LITERALS.get(type(node), "") if node else ""

    def _note(self, node: ast.AST) -> None:
        match node:
            case ast.Import(names=aliases):
                for alias in aliases:
                    root = alias.name.split(".")[0]
                    self.imported[alias.asname or root] = alias.name if alias.asname else root
            case ast.ImportFrom(module=module, names=aliases, level=level):
                for alias in aliases:
                    source = "." * level + (module or "")
                    self.imported[alias.asname or alias.name] = f"{source}.{alias.name}"
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                self._kinds[name].add(self.kind(value))
            case (
                ast.AnnAssign(target=ast.Name(id=name), annotation=hint)
                | ast.arg(arg=name, annotation=hint)
            ):
                head = ast.unparse(hint).split("[")[0] if hint else ""
                self._kinds[name].add(_MAKERS.get(head, head if head in ("Pen", "Effects") else ""))


class Source:
    def __init__(self, loaded: LoadedGame) -> None:
        self.loaded = loaded
        # The mode's own files first, since another mode's may use the same names.
        paths = bytecode.portable_sources(loaded)
        paths.sort(key=lambda path: not path.is_relative_to(loaded.home))
        texts = {path: read_source(path) for path in paths}
        for path in paths:  # what the browser is sent of a plain game is already more portable
            if plain := loaded.plain_at(path):
                texts |= {path.with_stem(name): text for name, text in plain.sources.items()}
        self.files = [File(path, text) for path, text in texts.items()]
        self.plain = loaded.plain is not None
        game, everything = loaded.game, {line for file in self.files for line in file.tree.body}
        rules = everything if self.plain else self._reached_from(game.start, game.step)
        self._stepping = set() if self.plain else self._reached_from(game.step)
        self.spots = [
            Spot(node, parent, file, statement in rules)
            for file in self.files
            for statement in file.tree.body
            for node, parent in _running(statement, file.tree)
        ]
        # Whatever the game defines is not a built-in's namesake.
        self.defined = {name for spot in self.spots for name in _defines(spot.node)}
        self.methods = {
            name
            for spot in self.spots
            if isinstance(spot.node, ast.FunctionDef) and isinstance(spot.parent, ast.ClassDef)
            for name in _defines(spot.node)
        }
        self.records = {
            spot.node.name
            for spot in self.spots
            if isinstance(spot.node, ast.ClassDef)
            and any("dataclass" in ast.unparse(mark) for mark in spot.node.decorator_list)
        }

    def in_step(self, spot: Spot) -> bool:
        """Whether it is in a function that `step` may come to."""
        return any(
            isinstance(statement, ast.FunctionDef) and spot.node in ast.walk(statement)
            for statement in self._stepping
        )

    def can_be_won(self) -> bool:
        """False for a game that only ever ends in a loss, and is played for the score."""
        game = self.loaded.game
        if self.plain:
            nodes = (spot.node for spot in self.spots)
            return any(getattr(node, "id", getattr(node, "attr", "")) == "win" for node in nodes)
        if game.distance_of:
            return False
        return bool(game.level_of) or any(
            spot.in_rules and ast.unparse(spot.node).split(".")[-1] in ("WON", "'won'")
            for spot in self.spots
            if isinstance(spot.node, ast.Name | ast.Attribute | ast.Constant)
        )

    def place_of_field(self, field: str, record: str = "") -> str:
        """Where a record declares a field, or where GAME is given one."""
        for spot in self.spots:
            match spot.node:
                case ast.ClassDef(name=name, body=lines) if name == record:
                    own = [
                        line for line in lines if field in _defines(getattr(line, "target", line))
                    ]
                    return f"{spot.file.path}:{(own or [spot.node])[0].lineno}"
                case ast.Call(func=maker, keywords=keywords) if not record:
                    # A mode may be made from another, with replace().
                    named = "GAME" in _defines(getattr(spot.parent, "targets", [spot.parent])[0])
                    is_game = named or spot.file.full_name(maker).endswith(".Game")
                    if is_game and spot.file.path.parent == self.loaded.home:
                        given = {keyword.arg: keyword.lineno for keyword in keywords}
                        return f"{spot.file.path}:{given.get(field, spot.node.lineno)}"
        return ""

    def place_of_mutation(self) -> str:
        """The first use of any of the ways round a frozen record."""
        ways = ("__setattr__", "__dict__", "setattr", "vars")
        for spot in self.spots:
            if getattr(spot.node, "attr", getattr(spot.node, "id", "")) in ways:
                return spot.place
        return ""

    def _reached_from(self, *functions: object) -> set[ast.stmt]:
        """The top-level statements that these functions lead to, followed by name."""
        by_name = defaultdict(list)
        for file in self.files:
            for statement in file.tree.body:
                targets = getattr(statement, "targets", [getattr(statement, "target", statement)])
                for target in targets:
                    parts = ast.walk(target) if isinstance(target, ast.expr) else [target]
                    for name in (name for part in parts for name in _defines(part)):
                        by_name[name].append((file, statement))
        waiting = [getattr(rule, "__name__", "<lambda>") for rule in functions]
        if not all(name in by_name for name in waiting):
            waiting.append("GAME")  # a lambda or the like: all that GAME mentions may be a rule
        rules: set[ast.stmt] = set()
        while waiting:
            for file, statement in by_name.pop(waiting.pop(), []):
                rules.add(statement)
                own = _locals(statement)
                for node, _ in _running(statement, statement):
                    if name := file.full_name(node):
                        waiting.append(name.split(".")[-1])
                    elif isinstance(node, ast.Name) and node.id not in own:
                        waiting.append(node.id)
        return rules


def _running(node: ast.AST, parent: ast.AST) -> Iterator[tuple[ast.AST, ast.AST]]:
    """Each node with its parent, leaving out annotations and what only type checkers read."""
    yield node, parent
    for field, value in ast.iter_fields(node):
        for_checkers = (
            field == "body"
            and isinstance(node, ast.If)
            and ast.unparse(node.test).endswith("TYPE_CHECKING")
        )
        if field not in ("annotation", "returns") and not for_checkers:
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from _running(child, node)


def _locals(statement: ast.stmt) -> set[str]:
    """The names that a function keeps to itself, whatever else in the game shares them."""
    if not isinstance(statement, ast.FunctionDef):
        return set()
    nodes = list(ast.walk(statement))
    shared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    return {name for node in nodes for name in _defines(node)} - shared


def _defines(node: ast.AST) -> list[str]:
    match node:
        case (
            ast.FunctionDef(name=name)
            | ast.ClassDef(name=name)
            | ast.arg(arg=name)
            | ast.Name(id=name, ctx=ast.Store())
        ):
            return [name]
    return []
