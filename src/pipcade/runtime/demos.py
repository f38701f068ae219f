"""What plays behind the title: the bot's runs, one after another."""

from ..engine import Effects
from ..replay.link import decode
from .selection import RunSelection
from .view import RunView

_REST_TICKS = 90  # on the ending of one before the next


class Demos:
    def __init__(self, selection: RunSelection, links: list[str]) -> None:
        self._selection = selection
        self._links = links
        self._shown = -1

    def next(self) -> RunView:
        if not self._links:
            return RunView(self._selection.still_run())
        self._shown = (self._shown + 1) % len(self._links)
        return RunView(self._selection.load(decode(self._links[self._shown])))

    def tick(self, view: RunView, effects: Effects) -> RunView:
        if self._links and view.replay(effects):
            view.after += 1
            if view.after > (_REST_TICKS if view.run.outcome else 0):
                return self.next()
        return view
