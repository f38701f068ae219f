"""What all the runs of one plain game share: its source, and the names of its files."""

from typing import Any

from .mistakes import Mistake, raise_at


class Program:
    def __init__(self, sources: dict[str, str], given: dict[str, Any], module: str = "") -> None:
        """`sources` has each module's text. headless/plain_source.py says what is `given`."""
        self.sources = sources
        self.module = module
        self.name: str = given.get("name", "game")
        self.sizes: dict[str, tuple[int, int]] = given.get("sizes", {})
        self.colours = set(given.get("colours", ()))
        self.sounds = set(given.get("sounds", ()))
        self.tunes = set(given.get("tunes", ()))
        # Where draw() is known to change nothing, a run that nobody sees can leave it out.
        self.draw_only_looks: bool = given.get("draw_only_looks", False)
        self._folder: str = given.get("folder", "")
        self._compiled: dict[str, Any] = {}

    def code(self, name: str) -> Any:
        if name not in self._compiled:
            self._compiled[name] = compile(self.sources[name], f"{self._folder}{name}.py", "exec")
        return self._compiled[name]

    def mentions(self, words: str) -> bool:
        """Outside of the lines that are comments."""
        return any(
            words in line and line.lstrip()[0] != "#"
            for source in self.sources.values()
            if words in source
            for line in source.split("\n")
        )

    def blame(self, name: str, problem: str) -> None:
        """Raise a Mistake at the line of game.py that first sets a name."""
        line = 1
        for at, text in enumerate(self.sources["game"].split("\n")):
            head = text[4:].split("(")[0] if text.startswith("def ") else text.rpartition("=")[0]
            if name in head.replace(",", " ").replace("=", " ").split() and text[0] not in " #":
                line = at + 1
                break
        raise_at(self._folder + "game.py", line, Mistake(problem))
