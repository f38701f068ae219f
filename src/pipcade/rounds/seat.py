"""One board of a round: a player's own tries, or somebody else's run as it arrives."""

import json

from ..engine import TICKS_PER_SECOND, Setup
from ..engine.contract import default_options
from ..replay.link import decode, encode
from ..replay.run import Run
from ..runtime import host
from ..runtime.device import Device

NEAR = 2 * TICKS_PER_SECOND  # further behind a stream than this, a board catches up unseen
LAG = 3 * TICKS_PER_SECOND // 4  # and this far behind, it has the next part before it needs it
CATCH_UP = 20  # ticks a call


class Host(host.Host):
    def __init__(self, package: str, device: Device, arcade: str) -> None:
        super().__init__(package, device, arcade)
        self._unseen_until = 0
        self._whole = False
        self.commands |= {"enter": self._enter, "follow": self._follow}

    def frame(self, ticks: int, commands: str) -> str:
        flow = self.flow
        for command in json.loads(commands) if commands else ():
            self.commands[command[0]](*command[1:])
        run = flow.view.run
        if flow.watching and run.tick < self._unseen_until:
            run.replay(min(CATCH_UP, self._unseen_until - run.tick))
            return '{"behind":true}'
        if flow.watching and not run.outcome:
            # A stream that has run dry is waited for, where a link's replay would end.
            ticks = min(ticks, run.recorded_ticks - run.tick - (0 if self._whole else 1))
        return super().frame(max(0, ticks), "")

    def _enter(self, level: int, seed: int, ghost: str, score: int, counted: bool) -> None:
        """Begin a try. If the round's countdown has `counted` for it, it needs none of its own."""
        flow = self.flow
        start = Run(flow.game, Setup(seed, level, default_options(flow.game)))
        flow.race(ghost or encode(start.recording()), score)
        if not ghost:
            flow.view.rival = flow.selection.rival = None
        if counted:
            flow.screen = "playing"

    def _follow(self, link: str, whole: bool, last: int) -> None:
        """Show a run that may be still growing. Of a new one, only the `last` ticks if not 0."""
        flow, replay = self.flow, decode(link)
        self._whole = whole
        if last or not (flow.watching and not flow.result and flow.view.run.extend(replay)):
            flow.open(link)
            flow.screen = "playing"
            self._unseen_until = 0
        if last:
            self._unseen_until = replay.ticks - last
        elif replay.ticks - flow.view.run.tick > NEAR or self._unseen_until > flow.view.run.tick:
            self._unseen_until = replay.ticks - LAG
