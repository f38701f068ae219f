"""Takes a round's runs from the phones, through the referees, into the cup."""

from collections import defaultdict
from typing import TYPE_CHECKING

from ..replay.link import decode
from ..rounds import rules
from ..rounds.cup import PLAYING, SETTLING, Entry
from ..rounds.seating import RefusedError
from . import limits, messages, screening
from .judging import Case, Judging
from .referee import GameFailedError, Verdict

if TYPE_CHECKING:
    from .room import Room


class Scoring:
    def __init__(self, room: "Room", judging: Judging) -> None:
        self._room, self._judging = room, judging
        self._begin()
        # After a restart there is no knowing who still has a run to hand in.
        self._awaited = {player.id for player in room.cup.players}

    async def work(self) -> None:
        await self._judging.work(self._admit, self._report)

    def take(self, player: int, message: messages.Run) -> None:
        room, now = self._room, self._room.venue.clock()
        replay = screening.screen(room.cup, message.serial, message.run, now)
        if room.cup.phase == SETTLING and rules.is_due(room.cup, now):
            raise RefusedError("That run came after the round had closed.")
        self._judging.submit(Case(player, message.serial, message.run, replay, message.receipt))
        self._awaited.add(player)

    def hear_done(self, player: int, serial: int) -> None:
        if serial == self._room.cup.serial:
            self._awaited.discard(player)

    def settle(self, now: int) -> None:
        """Go on to the results, once all is in or the time is up."""
        room = self._room
        seated = rules.scores(room.cup)
        all_in = self._awaited.isdisjoint(seated) or rules.is_due(room.cup, now)
        if all_in and rules.has_rung(room.cup, now) and not self._judging.busy:
            for entry in (entry for entry in self.in_play.values() if entry.player in seated):
                room.cup = rules.record(room.cup, entry)
            room.cup = rules.move_on(room.cup, now)

    def follow_cup(self) -> None:
        cup = self._room.cup
        if cup.serial != self._serial:
            self._begin()
        elif cup.phase not in (PLAYING, SETTLING):
            self.in_play.clear()
        elif cup.phase == PLAYING and not rules.elapsed(cup, self._room.venue.clock()):
            self._awaited |= self._room.phones.keys()

    def resend(self, players: list[int]) -> None:
        for player in players:
            if player in self.in_play:
                self._stream(self.in_play[player], whole=False)

    def _begin(self) -> None:
        cup = self._room.cup
        self._serial = cup.serial
        self.in_play: dict[int, Entry] = {}
        self._awaited = set()
        self._budgets = defaultdict[int, limits.Allowance](
            lambda: limits.Allowance(limits.REFEREED_TICKS)
        )
        self._owners = {screening.fingerprint(decode(e.run)): e.player for e in cup.entries}
        self._judging.clear()

    def _counts(self, case: Case) -> bool:
        cup = self._room.cup
        seated = any(player.id == case.player for player in cup.players)
        return seated and case.serial == cup.serial and cup.phase in (PLAYING, SETTLING)

    def _admit(self, case: Case) -> bool:
        """Asked as a run's turn comes."""
        mark = screening.fingerprint(case.replay)
        if not self._counts(case):
            self._answer(case, "That round is over.")
        elif mark and self._owners.get(mark, case.player) != case.player:
            self._answer(case, "That run is a copy of another player's.")
        elif not self._budgets[case.player].has(self._room.venue.clock()):
            self._answer(case, "That is more play than there has been time for.")
        else:
            return True
        return False

    def _report(self, case: Case, verdict: Verdict | GameFailedError) -> None:
        room = self._room
        if not self._counts(case):
            self._answer(case, "That round is over.")
        elif isinstance(verdict, GameFailedError):
            reason = f"The game's code failed: {verdict}"
            room.venue.note(reason)
            room.cup = rules.call_off(room.cup, reason[:300], room.venue.clock())
            self._answer(case, "The game's code failed.")
        else:
            self._budgets[case.player].spend(verdict.stepped)
            if not verdict.refusal:
                self._accept(case, verdict.score)
            self._answer(case, verdict.refusal)

    def _accept(self, case: Case, score: int) -> None:
        replay = case.replay
        entry = Entry(case.player, score, replay.ticks, replay.speed, case.link)
        if case.receipt:
            self._owners.setdefault(screening.fingerprint(replay), case.player)
            self.in_play.pop(case.player, None)
            self._room.cup = rules.record(self._room.cup, entry)
        else:
            self.in_play[case.player] = entry
        self._stream(entry, whole=bool(case.receipt))

    def _stream(self, entry: Entry, whole: bool) -> None:
        for host in self._room.hosts:
            if entry.player in host.watching:
                # A run's end must not be replaced by the start of the next.
                topic = (entry.player, whole)
                host.tell(topic, "stream", player=entry.player, run=entry.run, whole=whole)

    def _answer(self, case: Case, refusal: str) -> None:
        phone = self._room.phones.get(case.player)
        if phone and refusal:
            phone.reply("refused", reason=refusal, receipt=case.receipt)
        elif phone and case.receipt:
            self._room.confirm(lambda: phone.reply("receipt", receipt=case.receipt))
