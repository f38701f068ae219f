"""The screens, and what moves the player between them.

    title -> instructions -> title
    title -> (intro) -> (countdown) -> playing <-> paused -> won | lost

A link, or a run kept from the last visit, first passes through "loading" while it is re-run.
"""

from typing import Any

from . import _scores
from ._booking import Booking
from ._buttons import ACTION
from ._contract import LOST, WON, Game, Setup
from ._controls import Controls
from ._effects import Effects
from ._locker import Device, Locker
from ._pen import Pen
from ._replay import Replay, ReplayError, decode, encode, unknown_game
from ._run import Run
from ._show import Show

COUNT_TICKS = 24  # for each of 3, 2, 1 and go
RETRY_TICKS = 24  # before the end screen takes a press
MASH_TICKS = 18  # presses closer together than this are mashing, and keep it shut
KEEP_TICKS = 120  # between copies of the run in play, for a tab that dies without warning
CHECK_TICKS = 60  # re-run in one call: the browser collects garbage only between calls
DEMO_REST_TICKS = 90

MENUS = ("title", "instructions")
IN_PLAY = ("intro", "countdown", "playing")


class Flow:
    def __init__(self, game: Game[Any], package: str, device: Device, demos: list[str]) -> None:
        self.game = game
        self.locker = Locker(device, game.name)
        self.controls = Controls(game)
        self.effects = Effects()
        self.screen = "title"
        self.watching = False  # the run on show came from a link, and saves nothing
        self.result: dict[str, Any] | None = None
        self.shut_for = 0  # ticks until the end screen takes a press
        self.paused_from = ""
        self.calm = False  # the player asked for less motion
        self.intro_pen = Pen("intro")
        self.booking = Booking(game, package, device, self.locker)
        self._device = device
        self._demos = demos
        self._demos_shown = 0
        self._intro_due = game.intro is not None
        self.show = self._watched = self._next_demo()

    # Arriving.

    def visit(self, seed: int, level: int, date: str, link: str) -> None:
        """The address that the page was opened with."""
        self.booking.follow_address(seed, level, date)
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
            raise unknown_game(replay.game)
        run = self.booking.load(replay)
        self.keep()
        if self.locker.kept_run():
            self.locker.notices.append("You have a run unfinished. Racing this one replaces it.")
        self._enter("loading", Show(run), watching=True)

    def _take_up_kept_run(self) -> None:
        if show := self.booking.kept_run():
            self._intro_due = False
            self._enter("loading", show)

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
                self.locker.keep_run(None)
            self.booking.choose_level(self.booking.level)
            self._enter("title", self._next_demo())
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
        self.booking.choose_level(level)
        self._begin()

    def play_daily(self, date: str) -> None:
        if self.booking.choose_day(date):
            self._begin()

    def watch(self) -> None:
        if self.watching and self.result:
            self._watched = self.show
            run = self.booking.load(self.show.run.recording())
            self._enter("playing", Show(run), watching=True)

    def stop(self) -> None:
        """Leave a replay for the result that it was started from."""
        if self.watching and self.screen in ("playing", "paused"):
            self._enter("loading", self._watched, watching=True)

    def beat(self) -> None:
        if self.watching and self.result:
            self._race(self.show.run.recording(), self.result["score"])

    def race_best(self, board: str) -> None:
        best = (self.locker.mine["logs"].get(board) or [{}])[0]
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
            self.booking.keep(self.show.run)

    # Time.

    def tick(self) -> None:
        screen, show = self.screen, self.show
        if screen in ("paused", "loading") or (self.calm and screen in MENUS):
            return
        show.clock += 1
        if screen == "playing" and self.watching:
            if show.replay(self.effects):
                self._finish(_scores.summary(show.run))
        elif screen == "playing":
            self._play_tick()
        elif screen == "countdown":
            self._count_down()
        elif screen == "intro":
            self._intro_tick()
        elif self.result:
            show.after += 1
            self.shut_for = max(0, self.shut_for - 1)
        elif self._demos and show.replay(self.effects):
            show.after += 1
            if show.after > (DEMO_REST_TICKS if show.run.outcome else 0):
                self.show = self._next_demo()

    def check(self) -> None:
        """Re-run a little more of what is loading."""
        run = self.show.run
        try:
            before = run.tick
            done = run.replay(CHECK_TICKS)
        except ReplayError:
            watching = self.watching
            self.home()
            if watching:
                raise
            self.booking.drop_kept_run()
            return
        self.show.follow(run.tick - before)
        if done and self.watching:
            self.screen, self.result = run.outcome or LOST, _scores.summary(run)
        elif done and run.outcome:
            self.home()
            self.booking.drop_kept_run()
        elif done:
            self.screen, self.paused_from = "paused", "playing"

    def pen(self, screen: str) -> Pen:
        pen = Pen(screen, self.show.clock, self.show.after if screen in (WON, LOST) else 0)
        pen.calm = self.calm
        pen._totals = self.locker.mine["counts"]
        return pen

    def take_effects(self) -> list[tuple[Any, ...]]:
        effects, self.effects._list = self.effects._list, []
        return effects

    def _play_tick(self) -> None:
        run = self.show.run
        if (speed := self.locker.setting("speed", 100)) < run.speed:
            run.speed = max(50, speed)
        level, first = run.level, len(self.effects._list)
        held, tap = self.controls.next_tick()
        self.show.play(held, tap, self.effects)
        counted = False
        for effect in self.effects._list[first:]:
            if effect[0] == "count":
                self.locker.count(effect[1], effect[2])
                counted = True
        if run.outcome:
            self._finish(_scores.log(run, self.locker, self.booking.began, self._device.now()))
            self.locker.keep_run(None)
            self.shut_for = RETRY_TICKS
            return
        if run.level != level:
            _scores.reach(run, self.locker)
        # Keeping the run with each total means that a reload cannot count anything twice.
        if counted or run.tick % KEEP_TICKS == 0:
            self.keep()

    def _intro_tick(self) -> None:
        intro, clock = self.game.intro, self.show.clock
        self.intro_pen = self.pen("intro")
        if not (intro and intro(clock - 1, self.intro_pen, self.effects)):
            self._after_intro()

    def _count_down(self) -> None:
        self.controls.next_tick()  # a button held through the countdown is held when it ends
        beat, along = divmod(self.show.clock - 1, COUNT_TICKS)
        if beat == 4:
            self.screen = "playing"
        elif along == 0:
            self.effects.sound("go" if beat == 3 else "count")

    # Runs.

    def _in_run(self) -> bool:
        return self.screen in ("playing", "paused") and not self.watching and self.show.run.tick > 0

    def _overtaken(self) -> bool:
        """Whether another tab has stored a run since this one was paused."""
        kept = self.locker.kept_run() if self.screen == "paused" else {}
        return bool(kept) and kept.get("run") != encode(self.show.run.recording())

    def _give_up(self) -> None:
        """A run that has gone on from level to level is too long to lose its score."""
        run = self.show.run
        if self._in_run() and run.level > run.setup.level:
            _scores.log(run, self.locker, self.booking.began, self._device.now())

    def _begin(self) -> None:
        self._give_up()
        self._enter("intro", self.booking.new_run())
        if self._intro_due:
            self._intro_due = False
            self.tick()
        else:
            self._after_intro()

    def _after_intro(self) -> None:
        self.screen = "countdown" if self.game.countdown else "playing"
        self.show.clock = 0
        self.effects._list.append(("hush",))

    def _race(self, replay: Replay, score: int) -> None:
        self.booking.choose_rival(replay, score)
        self._intro_due = False
        self._begin()

    def _finish(self, result: dict[str, Any]) -> None:
        self.screen, self.result = result["outcome"] or LOST, result
        self.controls.let_go()
        self.effects.sound("win" if self.screen == WON else "lose")

    def _next_demo(self) -> Show:
        if not self._demos:
            return Show(Run(self.game, Setup(1, self.booking.level)))
        self._demos_shown += 1
        demo = self._demos[(self._demos_shown - 1) % len(self._demos)]
        return Show(self.booking.load(decode(demo)))

    def _enter(self, screen: str, show: Show, watching: bool = False) -> None:
        self.screen, self.show, self.watching = screen, show, watching
        self.result, self.shut_for = None, 0
        self.controls.let_go()
        self.effects._list = [("wipe",)]
