"""What the games write must hold on any device, with any key bindings."""

import ast
import re
from pathlib import Path

from pipcade import games

NOT_FOR_EVERYONE = re.compile(
    r"\b(Space|Enter|WASD|[WSD]|arrow keys?|[Cc]lick|[Tt]ap|[Ss]wipe|ticks?)\b|\b[Pp]ress (?!{)"
)


def sentences(path):
    """The text in a module that has words in it, less docstrings."""
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    texts = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
    return [text for text in texts if isinstance(text, str) and re.search(r" [a-z]{2}", text)]


def test_no_sentence_names_a_key_a_gesture_or_ticks():
    paths = [
        path
        for path in Path(games.__file__).parent.rglob("*.py")
        if not {"art", "sound.py", "page_api.py"} & set(path.parts[-2:])  # no player reads these
    ]
    said = [text for path in paths for text in sentences(path)]
    assert len(said) > 200
    assert [text for text in said if NOT_FOR_EVERYONE.search(text)] == []
