"""The queue for the referees. Players take turns, so one with many runs delays nobody else."""

import asyncio
import os
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from ..replay.link import Replay
from ..rounds.seating import RefusedError
from . import limits
from .referee import GameFailedError, Referee, Verdict

MOST_REFEREES = 4


@dataclass(frozen=True)
class Case:
    player: int
    serial: int
    link: str
    replay: Replay
    receipt: int  # 0 for a run in play


Report = Callable[[Case, Verdict | GameFailedError], None]


class Judging:
    def __init__(self, folders: Mapping[str, Path]) -> None:
        count = min(MOST_REFEREES, max(2, (os.cpu_count() or 1) - 1))
        self._lines = [_Line(Referee(folders)) for _ in range(count)]

    @property
    def busy(self) -> bool:
        return any(line.waiting or line.judging for line in self._lines)

    def submit(self, case: Case) -> None:
        # Always the same referee, which has the player's run so far.
        self._lines[case.player % len(self._lines)].add(case)

    def clear(self) -> None:
        for line in self._lines:
            line.waiting.clear()

    async def work(self, wanted: Callable[[Case], bool], report: Report) -> None:
        try:
            await asyncio.gather(*(line.work(wanted, report) for line in self._lines))
        finally:
            for line in self._lines:
                line.referee.close()


class _Line:
    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self.waiting: dict[int, deque[Case]] = {}  # by player, in the order of their turns
        self.judging = False
        self._added = asyncio.Event()

    def add(self, case: Case) -> None:
        own = self.waiting.setdefault(case.player, deque())
        if own and not own[-1].receipt:
            own.pop()  # a run in play is out of date as soon as anything follows it
        if len(own) >= limits.WAITING_RUNS:
            raise RefusedError("Too many of your runs are waiting for the referee.")
        own.append(case)
        self._added.set()

    async def work(self, wanted: Callable[[Case], bool], report: Report) -> None:
        while await self._added.wait():
            self._added.clear()
            while self.waiting:
                player = next(iter(self.waiting))
                own = self.waiting.pop(player)
                case = own.popleft()
                if own:
                    self.waiting[player] = own
                if not wanted(case):
                    continue
                self.judging = True
                try:
                    report(case, await self.referee.judge(player, case.replay))
                except GameFailedError as failure:
                    report(case, failure)
                self.judging = False
