"""The engine's side of the page: commands come in, and one JSON text a frame goes out.

web/src/protocol.ts describes the same messages from the other side.
"""

import json
from typing import Any

from ._contract import WON, Game
from ._daily import date_of
from ._exports import SaveError, export, open_export
from ._flow import COUNT_TICKS, MENUS, Flow
from ._locker import Device
from ._records import state_hash, to_plain
from ._replay import ReplayError
from ._saves import clean_name

_FLOW_COMMANDS = (
    "visit open instructions start again home pause resume play_level play_daily"
    " watch stop beat race_best press tap"
)
_UNSEEN = ("sound", "announce", "flash", "shake", "freeze")  # left out of the demo


class Host:
    def __init__(self, package: str, device: Device, facts: str) -> None:
        game: Game[Any] = __import__(package + ".game", {}, {}, ["GAME"]).GAME
        given = json.loads(facts)
        self.flow = flow = Flow(game, package, device, given["demos"])
        self._device = device
        self._known_games: list[str] = given["games"]
        self._shown: tuple[Any, ...] = ()
        self._refusal = ""
        # What the page has been sent, and keeps until it is sent another.
        self._parts: list[Any] = []
        self._hud: Any = None
        self._extras: Any = None
        self._commands = {name: getattr(flow, name) for name in _FLOW_COMMANDS.split()} | {
            "release": flow.controls.release,
            "choose": flow.locker.choose,
            "refresh": flow.locker.refresh,
            "clear": flow.locker.clear,
            "calm": self._calm,
            "rename": self._rename,
            "import": self._import,
        }

    def frame(self, ticks: int, commands: str) -> str:
        flow, locker = self.flow, self.flow.locker
        for command in json.loads(commands) if commands else ():
            self._attempt(self._commands[command[0]], command[1:])
        if flow.screen == "loading":
            self._attempt(flow.check, ())
        for _ in range(ticks):
            flow.tick()
        loading, run = flow.screen == "loading", flow.show.run
        frame = {} if loading else self._picture()
        if loading or flow.watching:
            frame["progress"] = 100 * run.tick // max(1, run.recorded_ticks)
        # One demo following another is no news, and must not move the focus.
        show = None if flow.screen in MENUS else flow.show
        shown = (flow.screen, show, flow.shut_for > 0, flow.booking.level, flow.booking.day)
        if shown != self._shown:
            self._shown = shown
            frame["page"] = self._page()
        if locker.changed:
            locker.changed = False
            frame["saved"] = {"settings": locker.save["settings"], "game": locker.mine}
        if locker.notices:
            frame["notices"], locker.notices = locker.notices, []
        if self._refusal:
            frame["refusal"], self._refusal = self._refusal, ""
        return json.dumps(frame, separators=(",", ":"))

    def snapshot(self) -> str:
        flow = self.flow
        run = None if flow.screen in MENUS or flow.screen == "loading" else flow.show.run
        return json.dumps(
            {
                "screen": flow.screen,
                "tick": run.tick if run else 0,
                "level": run.level if run else flow.booking.level,
                "score": run.state.score if run else 0,
                "hash": state_hash(run.state) if run else None,
                "state": to_plain(run.state) if run else None,
            }
        )

    def export(self) -> str:
        self.flow.locker.refresh()
        return json.dumps(export(self.flow.locker.save))

    def call(self, name: str, arguments: str) -> str:
        """One of the game's exports, apart from the run being played."""
        exports = self.flow.game.exports
        assert exports
        return json.dumps(to_plain(exports[1][name](*json.loads(arguments))))

    def _picture(self) -> dict[str, Any]:
        flow = self.flow
        screen = flow.paused_from if flow.screen == "paused" else flow.screen
        effects = flow.take_effects()
        run = flow.show.run
        if screen in MENUS:
            effects = [effect for effect in effects if effect[0] not in _UNSEEN]
            screen = (run.outcome or "playing") if run.recorded_ticks else "title"
        elif flow.result and not run.state.outcome:
            screen = "playing"  # the rules did not end this run, so its scene has no ending
        pen = flow.intro_pen if screen == "intro" else flow.pen(screen)
        ghost = [] if screen == "intro" else flow.show.draw(pen, self._parts)
        if screen == "countdown":
            pen.shift(0, 0)
            beat, along = divmod(max(0, flow.show.clock - 1), COUNT_TICKS)
            width, height = flow.game.size
            pen.sprite("countdown", width // 2, height // 2 - max(0, 4 - along) * 3, beat)
        frame = {"marks": pen._marks, "clock": flow.show.clock}
        if pen._hud != self._hud:
            frame["hud"] = self._hud = pen._hud
        if pen._extras != self._extras:
            frame["extras"] = self._extras = pen._extras
        if ghost:
            frame["ghost"] = ghost
        if effects:
            frame["effects"] = effects
        if flow.controls.cursor and screen == "playing":
            frame["cursor"] = flow.controls.cursor
        return frame

    def _page(self) -> dict[str, Any]:
        flow, game, run = self.flow, self.flow.game, self.flow.show.run
        menu = flow.screen in MENUS
        level = flow.booking.level if menu else run.setup.level
        day = flow.booking.day if menu or not flow.watching else 0
        more = flow.screen == WON and not (flow.watching or game.level_of or day)
        return {
            "screen": flow.screen,
            "watching": flow.watching,
            "shut": flow.shut_for > 0,
            "level": level,
            "seed": None if menu else run.setup.seed,
            "date": date_of(day) if day else "",
            "rival": flow.booking.rival[1] if flow.booking.rival and not flow.watching else None,
            "next": level + 1 if more and level < len(game.levels) else 0,
            "result": flow.result,
        }

    def _attempt(self, action: Any, arguments: Any) -> None:
        try:
            action(*arguments)
        except (ReplayError, SaveError) as refusal:
            self._refusal = str(refusal)

    def _calm(self, calm: bool) -> None:
        self.flow.calm = calm

    def _rename(self, name: str) -> None:
        self.flow.locker.rename((self.flow.result or {}).get("id", "?"), clean_name(name))

    def _import(self, text: str) -> None:
        save = open_export(text, self._device.tidy(text), self._known_games)
        self.flow.locker.merge(save)
        strangers = sorted(name for name in save["games"] if name not in self._known_games)
        notice = "Imported: the scores in the file have joined yours."
        if strangers:
            notice += " Those for games that this arcade lacks are kept too: "
            notice += ", ".join(strangers)[:80] + "."
        self.flow.locker.notices.append(notice)
