"""The screens, and what moves the player between them.

    title -> instructions -> title
    title -> (intro) -> (countdown) -> playing <-> paused -> won | lost

A link, or an unfinished run, first passes through "loading" while it is re-run.
"""

import json
from typing import Any

from ..engine import ACTION, LOST, WON, Effects, Game, Pen
from ..engine.frame import effects_of, give_totals
from ..replay.link import OtherGameError, ReplayError, decode
from ..replay.run import Run
from . import scores
from .controls import Controls
from .demos import Demos
from .device import Device
from .recorder import Recorder
from .selection import RunSelection
from .view import RunView

COUNT_TICKS = 24  # for each of 3, 2, 1 and go
RETRY_TICKS = 24  # before the end screen takes a press
MASH_TICKS = 18  # presses closer together than this are mashing, and keep it shut
CHECK_TICKS = 60  # re-run in one call: the browser collects garbage only between calls

MENUS = ("title", "instructions")
IN_PLAY = ("intro", "countdown", "playing")

_UNREADABLE = (ValueError, TypeError, KeyError, AttributeError)


class Flow:
    def __init__(self, game: Game[Any], package: str, device: Device, demos: list[str]) -> None:
        self.game = game
        self.controls = Controls(game)
        self.effects = Effects()
        self.screen = "title"
        self.watching = False  # the run on show came from a link, and saves nothing
        self.result: dict[str, Any] | None = None
        self.shut_for = 0  # ticks until the end screen takes a press
        self.paused_from = ""
        self.calm = False  # the player asked for less motion
        self.intro_pen = Pen("intro")
        self.notices: list[str] = []
        self.recorder = Recorder(device)
        self.selection = RunSelection(game, package, device, self.recorder.reached)
        self._device = device
        self._best = self.recorder.totals.get(scores.BEST_DISTANCE, 0)
        self._demos = Demos(self.selection, demos)
        self._intro_due = game.intro is not None
        self.view = self._watched = self._demos.next()

    # Arriving.

    def visit(self, seed: int, level: int, date: str, link: str, own: str) -> None:
        """The address that the page was opened with, and the run that its tab last played."""
        self.selection.follow_address(seed, level)
        if date:
            self._choose_day(date)
        try:
            if link:
                self.open(link)
        finally:
            waiting = [] if self.watching else json.loads(self._device.waiting())
            for run_id in [own] if own in waiting else waiting:
                if self._take_up(run_id, run_id == own):
                    break

    def open(self, text: str) -> None:
        """Check the run in a link or file. Whatever is in play stays until it has been read."""
        replay = decode(text)
        if replay.game != self.game.name:
            raise OtherGameError(replay)
        view = RunView(self.selection.load(replay))
        self._put_aside()
        self._enter("loading", view, watching=True)

    def take_up(self, run_id: str) -> None:
        """Go back to an unfinished run."""
        self._put_aside()
        self._to_title()
        self._take_up(run_id, True)

    def _take_up(self, run_id: str, asked: bool) -> bool:
        kept = json.loads(self._device.kept(run_id))
        try:
            if not (kept and (asked or self.selection.wants(kept))):
                return False
            self.recorder.take_up(kept)
            self._enter("loading", self.selection.restore(kept))
        except _UNREADABLE:
            self._unreadable(run_id)
            return False
        self._intro_due = False
        return True

    def _unreadable(self, run_id: str) -> None:
        self._device.fail(run_id)
        self.recorder.id = ""
        self.notices.append("The run that you left unfinished could not be read.")

    # The buttons.

    def instructions(self) -> None:
        if self.screen == "title":
            self.screen = "instructions"

    def start(self) -> None:
        if self.screen == "title":
            self._begin()

    def again(self) -> None:
        """Play again, and Reset."""
        if self.result and not self.watching:
            self._begin(self.view.run)
        elif self._in_run() and self._is_furthest():
            self.recorder.give_up(self.view.run)
            self._begin()

    def home(self) -> None:
        if self.screen == "instructions":
            self.screen = "title"
        elif self.screen != "title":
            if self._in_run() and self._is_furthest():
                self.recorder.give_up(self.view.run)
            self._to_title()

    def pause(self) -> None:
        if self.screen in IN_PLAY:
            self.paused_from, self.screen = self.screen, "paused"
        self.controls.let_go()
        self.refresh()

    def resume(self) -> None:
        if self.screen == "paused" and (self.watching or self._is_furthest()):
            self.screen = self.paused_from

    def refresh(self) -> None:
        """Catch up with other tabs, an import or a clearing of scores."""
        reached = self.recorder.reached
        self.recorder.refresh()
        if self._in_run():
            self._is_furthest()
        elif self.screen in MENUS and self.recorder.reached != reached:
            self.selection.offer(self.recorder.reached)

    def play_level(self, level: int) -> None:
        self._put_aside()
        self.selection.choose_level(level)
        self._begin()

    def play_daily(self, date: str) -> None:
        if self._choose_day(date):
            self._put_aside()
            self._begin()

    def watch(self) -> None:
        if self.watching and self.result:
            self._watched = self.view
            run = self.selection.load(self.view.run.recording())
            self._enter("playing", RunView(run), watching=True)

    def stop(self) -> None:
        """Leave a replay for the result that it was started from."""
        if self.watching and self.screen in ("playing", "paused"):
            self._enter("loading", self._watched, watching=True)

    def beat(self) -> None:
        if self.watching and self.result:
            self.race(self.result["run"], self.result["score"])

    def race(self, link: str, score: int) -> None:
        self.selection.choose_rival(decode(link), score)
        self._put_aside()
        self._intro_due = False
        self._begin()

    def press(self, button: int) -> None:
        if self.screen == "intro" and button == ACTION:
            self._after_intro()
        elif self.screen in ("countdown", "playing") and not self.watching:
            self.controls.press(button)
        elif self.shut_for:
            self.shut_for = max(self.shut_for, MASH_TICKS)

    def tap(self, x: int, y: int) -> None:
        if self.screen == "playing" and not self.watching:
            self.controls.tap(x, y)
        elif self.screen == "intro" or self.shut_for:
            self.press(ACTION)

    # Time.

    def tick(self) -> None:
        screen, view = self.screen, self.view
        if screen in ("paused", "loading") or (self.calm and screen in MENUS):
            return
        view.clock += 1
        if screen == "playing" and self.watching:
            if view.replay(self.effects):
                self._finish(scores.summary(view.run))
        elif screen == "playing":
            self._play_tick()
        elif screen == "countdown":
            self._count_down()
        elif screen == "intro":
            self._intro_tick()
        elif self.result:
            view.after += 1
            self.shut_for = max(0, self.shut_for - 1)
        else:
            self.view = self._demos.tick(view, self.effects)

    def check(self) -> None:
        """Re-run a little more of what is loading."""
        run = self.view.run
        try:
            before = run.tick
            done = run.replay(CHECK_TICKS)
        except ReplayError:
            watching, run_id = self.watching, self.recorder.id
            self._to_title()
            if watching:
                raise
            self._unreadable(run_id)
            return
        self.view.follow(run.tick - before)
        if done and self.watching:
            self.screen, self.result = run.outcome or LOST, scores.summary(run)
        elif done and run.outcome:
            self._unreadable(self.recorder.id)
            self._to_title()
        elif done:
            counting = self.game.countdown and not run.tick
            self.screen, self.paused_from = "paused", "countdown" if counting else "playing"
            self._is_furthest()

    def pen(self, screen: str) -> Pen:
        pen = Pen(screen, self.view.clock, self.view.after if screen in (WON, LOST) else 0)
        pen.calm = self.calm
        pen.best = self._best
        give_totals(pen, self.recorder.totals)
        return pen

    def _play_tick(self) -> None:
        run, effects = self.view.run, effects_of(self.effects)
        level, first = run.level, len(effects)
        held, tap = self.controls.next_tick()
        self.view.play(held, tap, self.effects)
        if not self.recorder.follow(run, level, effects[first:]):
            self._follow_run()
        elif run.outcome:
            self._finish(self.recorder.finish(run))
            self.shut_for = RETRY_TICKS

    def _intro_tick(self) -> None:
        intro, clock = self.game.intro, self.view.clock
        self.intro_pen = self.pen("intro")
        if not (intro and intro(clock - 1, self.intro_pen, self.effects)):
            self._after_intro()

    def _count_down(self) -> None:
        self.controls.next_tick()  # a button held through the countdown is held when it ends
        beat, along = divmod(self.view.clock - 1, COUNT_TICKS)
        if beat == 4:
            self.screen = "playing"
        elif along == 0:
            self.effects.sound("go" if beat == 3 else "count")

    # Runs.

    def _in_run(self) -> bool:
        return bool(self.recorder.id) and self.screen != "loading"

    def _is_furthest(self) -> bool:
        """Keep the run in play. If another tab has taken it further, go where it has gone."""
        if self.recorder.keep(self.view.run):
            return True
        self._follow_run()
        return False

    def _follow_run(self) -> None:
        run_id = self.recorder.id
        self._to_title()
        sequel = (
            "This is where it is now." if self._take_up(run_id, True) else "It has ended there."
        )
        self.notices.append("This run went on elsewhere. " + sequel)

    def _put_aside(self) -> None:
        """Leave the run in play to be resumed."""
        if self._in_run():
            self.recorder.keep(self.view.run)
        self.recorder.id = ""

    def _choose_day(self, date: str) -> bool:
        chosen = self.selection.choose_day(date)
        if not chosen:
            self.notices.append("There is no daily challenge for that date yet.")
        return chosen

    def _to_title(self) -> None:
        self.recorder.id = ""
        self.selection.choose_level(self.selection.level)
        self._enter("title", self._demos.next())

    def _begin(self, after: Run | None = None) -> None:
        self._enter("intro", self.selection.new_run(after))
        self.recorder.begin(self.selection)
        self.recorder.keep(self.view.run)
        if self._intro_due:
            self._intro_due = False
            self.tick()
        else:
            self._after_intro()

    def _after_intro(self) -> None:
        self.screen = "countdown" if self.game.countdown else "playing"
        self.view.clock = 0
        effects_of(self.effects).append(("hush",))

    def _finish(self, result: dict[str, Any]) -> None:
        self.screen, self.result = result["outcome"] or LOST, result
        self.controls.let_go()
        rival = None if self.watching else self.selection.rival
        lead = result["score"] - rival[1] if rival else 0  # a race is won on score
        self.effects.sound("win" if (lead > 0 if lead else self.screen == WON) else "lose")

    def _enter(self, screen: str, view: RunView, watching: bool = False) -> None:
        self.screen, self.view, self.watching = screen, view, watching
        self.result, self.shut_for = None, 0
        self.recorder.refresh()
        self._best = self.recorder.totals.get(scores.BEST_DISTANCE, 0)
        self.controls.let_go()
        effects_of(self.effects)[:] = [("wipe",)]
