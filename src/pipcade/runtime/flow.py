"""The screens, and what moves the player between them.

    title -> instructions -> title
    title -> (intro) -> (countdown) -> playing <-> paused -> won | lost

A link, or a run kept from the last visit, first passes through "loading" while it is re-run.
"""

from typing import Any

from ..engine.buttons import ACTION
from ..engine.contract import LOST, WON, Game
from ..engine.effects import Effects
from ..engine.frame import effects_of, give_totals
from ..engine.pen import Pen
from ..replay.link import OtherGameError, Replay, ReplayError, decode
from . import scores
from .controls import Controls
from .demos import Demos
from .recorder import Recorder
from .saves.store import Device, SaveStore
from .selection import RunSelection
from .view import RunView

COUNT_TICKS = 24  # for each of 3, 2, 1 and go
RETRY_TICKS = 24  # before the end screen takes a press
MASH_TICKS = 18  # presses closer together than this are mashing, and keep it shut
CHECK_TICKS = 60  # re-run in one call: the browser collects garbage only between calls

MENUS = ("title", "instructions")
IN_PLAY = ("intro", "countdown", "playing")


class Flow:
    def __init__(self, game: Game[Any], package: str, device: Device, demos: list[str]) -> None:
        self.game = game
        self.store = SaveStore(device, game.name)
        self.controls = Controls(game)
        self.effects = Effects()
        self.screen = "title"
        self.watching = False  # the run on show came from a link, and saves nothing
        self.result: dict[str, Any] | None = None
        self.shut_for = 0  # ticks until the end screen takes a press
        self.paused_from = ""
        self.calm = False  # the player asked for less motion
        self.intro_pen = Pen("intro")
        self.selection = RunSelection(game, package, device, self.store)
        self._recorder = Recorder(device, self.store, self.selection)
        self._demos = Demos(self.selection, demos)
        self._intro_due = game.intro is not None
        self.view = self._watched = self._demos.next()

    # Arriving.

    def visit(self, seed: int, level: int, date: str, link: str) -> None:
        """The address that the page was opened with."""
        self.selection.follow_address(seed, level, date)
        try:
            if link:
                self.open(link)
        finally:
            if not self.watching:
                self._take_up_kept_run()

    def open(self, text: str) -> None:
        """Check the run in a link or file. Whatever is in play stays until it has been read."""
        replay = decode(text)
        if replay.game != self.game.name:
            raise OtherGameError(replay)
        run = self.selection.load(replay)
        self.keep()
        if self.store.kept_run():
            self.store.notices.append("You have a run unfinished. Racing this one replaces it.")
        self._enter("loading", RunView(run), watching=True)

    def _take_up_kept_run(self) -> None:
        if view := self.selection.kept_run():
            self._intro_due = False
            self._enter("loading", view)

    # The buttons.

    def instructions(self) -> None:
        if self.screen == "title":
            self.screen = "instructions"

    def start(self) -> None:
        if self.screen == "title":
            self._begin()

    def again(self) -> None:
        """Play again, and Reset."""
        if not self.watching and self.screen not in MENUS and self.screen != "loading":
            self._begin()

    def home(self) -> None:
        if self.screen == "instructions":
            self.screen = "title"
        elif self.screen != "title":
            watching = self.watching
            if not (watching or self.result or self.screen == "loading" or self._overtaken()):
                self._give_up()
                self.store.keep_run(None)
            self.selection.choose_level(self.selection.level)
            self._enter("title", self._demos.next())
            if watching:
                self._take_up_kept_run()

    def pause(self) -> None:
        self.keep()
        if self.screen in IN_PLAY:
            self.paused_from, self.screen = self.screen, "paused"
        self.controls.let_go()

    def resume(self) -> None:
        if self.screen == "paused":
            self.screen = self.paused_from

    def play_level(self, level: int) -> None:
        self.selection.choose_level(level)
        self._begin()

    def play_daily(self, date: str) -> None:
        if self.selection.choose_day(date):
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
            self._race(self.view.run.recording(), self.result["score"])

    def race_best(self, log: str) -> None:
        best = (self.store.mine["logs"].get(log) or [{}])[0]
        if "run" in best:
            self._race(decode(best["run"]), best["score"])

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

    def keep(self) -> None:
        """Store the run in play, so that it outlives the page."""
        if self._in_run() and not self._overtaken():
            self.selection.keep(self.view.run)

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
            watching = self.watching
            self.home()
            if watching:
                raise
            self.selection.drop_kept_run()
            return
        self.view.follow(run.tick - before)
        if done and self.watching:
            self.screen, self.result = run.outcome or LOST, scores.summary(run)
        elif done and run.outcome:
            self.home()
            self.selection.drop_kept_run()
        elif done:
            self.screen, self.paused_from = "paused", "playing"

    def pen(self, screen: str) -> Pen:
        pen = Pen(screen, self.view.clock, self.view.after if screen in (WON, LOST) else 0)
        pen.calm = self.calm
        give_totals(pen, self.store.mine["counts"])
        return pen

    def _play_tick(self) -> None:
        run, effects = self.view.run, effects_of(self.effects)
        level, first = run.level, len(effects)
        held, tap = self.controls.next_tick()
        self.view.play(held, tap, self.effects)
        if result := self._recorder.follow(run, level, effects[first:]):
            self._finish(result)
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
        return self.screen in ("playing", "paused") and not self.watching and self.view.run.tick > 0

    def _overtaken(self) -> bool:
        return self.screen == "paused" and self._recorder.overtaken(self.view.run)

    def _give_up(self) -> None:
        if self._in_run():
            self._recorder.give_up(self.view.run)

    def _begin(self) -> None:
        self._give_up()
        self._enter("intro", self.selection.new_run())
        if self._intro_due:
            self._intro_due = False
            self.tick()
        else:
            self._after_intro()

    def _after_intro(self) -> None:
        self.screen = "countdown" if self.game.countdown else "playing"
        self.view.clock = 0
        effects_of(self.effects).append(("hush",))

    def _race(self, replay: Replay, score: int) -> None:
        self.selection.choose_rival(replay, score)
        self._intro_due = False
        self._begin()

    def _finish(self, result: dict[str, Any]) -> None:
        self.screen, self.result = result["outcome"] or LOST, result
        self.controls.let_go()
        self.effects.sound("win" if self.screen == WON else "lose")

    def _enter(self, screen: str, view: RunView, watching: bool = False) -> None:
        self.screen, self.view, self.watching = screen, view, watching
        self.result, self.shut_for = None, 0
        self.controls.let_go()
        effects_of(self.effects)[:] = [("wipe",)]
