from pipcade.build.bytecode import without_type_imports

SOURCE = """\
from .draft import Draft
from .state import (
    Door,
    Mark,
    Passed,
)
def mark(draft: Draft, door: Door) -> Mark:
    return Mark(door.column)
"""


def test_only_names_that_annotations_alone_use_are_dropped_and_lines_keep_their_places():
    lines = without_type_imports(SOURCE).splitlines()
    assert lines[:6] == ["", "from .state import Mark, Passed", "", "", "", ""]
    assert lines[6:] == SOURCE.splitlines()[6:]
