"""The engine's side of the page: commands come in, and one update a frame goes out.

web/src/runtime/protocol.ts is the other side, and tests/runtime/test_protocol.py holds them alike.
"""

import json
from typing import Any

from ..engine.contract import WON
from ..engine.states import state_hash, to_plain
from ..replay.daily import date_of
from ..replay.link import OtherGameError, ReplayError, encode
from ..replay.versions import import_game
from .flow import MENUS, Flow
from .presenter import Presenter
from .saves.file import SaveError, export, open_export
from .saves.format import clean_name
from .saves.store import Device

_FLOW_COMMANDS = (
    "visit open instructions start again home pause resume play_level play_daily"
    " watch stop beat race_best press tap"
)


class Host:
    def __init__(self, package: str, device: Device, arcade: str) -> None:
        given = json.loads(arcade)
        self.flow = flow = Flow(import_game(package), package, device, given["demos"])
        self._device = device
        self._presenter = Presenter(flow)
        self._known_games: list[str] = given["games"]
        self._shown: tuple[Any, ...] = ()
        self._refusal: dict[str, Any] = {}
        self.commands = {name: getattr(flow, name) for name in _FLOW_COMMANDS.split()} | {
            "release": flow.controls.release,
            "choose": flow.store.choose,
            "refresh": flow.store.refresh,
            "clear": flow.store.clear,
            "calm": self._calm,
            "rename": self._rename,
            "import": self._import,
        }

    def frame(self, ticks: int, commands: str) -> str:
        flow, store = self.flow, self.flow.store
        for command in json.loads(commands) if commands else ():
            self._attempt(self.commands[command[0]], command[1:])
        if flow.screen == "loading":
            self._attempt(flow.check, ())
        for _ in range(ticks):
            flow.tick()
        loading, run = flow.screen == "loading", flow.view.run
        update = {} if loading else self._presenter.picture()
        if loading or flow.watching:
            update["progress"] = 100 * run.tick // max(1, run.recorded_ticks)
        # One demo following another is no news, and must not move the focus.
        view = None if flow.screen in MENUS else flow.view
        shown = (flow.screen, view, flow.shut_for > 0, flow.selection.level, flow.selection.day)
        if shown != self._shown:
            self._shown = shown
            update["page"] = self._page()
        if store.changed:
            store.changed = False
            update["saved"] = {"settings": store.save["settings"], "game": store.mine}
        if store.notices:
            update["notices"], store.notices = store.notices, []
        update |= self._refusal
        self._refusal = {}
        return json.dumps(update, separators=(",", ":"))

    def snapshot(self) -> str:
        flow = self.flow
        run = None if flow.screen in MENUS or flow.screen == "loading" else flow.view.run
        return json.dumps(
            {
                "screen": flow.screen,
                "tick": run.tick if run else 0,
                "level": run.level if run else flow.selection.level,
                "score": run.state.score if run else 0,
                "hash": state_hash(run.state) if run else None,
                "state": to_plain(run.state) if run else None,
            }
        )

    def export(self) -> str:
        self.flow.store.refresh()
        return json.dumps(export(self.flow.store.save))

    def call(self, name: str, arguments: str) -> str:
        """One of the game's exports, apart from the run being played."""
        exports = self.flow.game.exports
        assert exports
        return json.dumps(to_plain(exports[1][name](*json.loads(arguments))))

    def _page(self) -> dict[str, Any]:
        flow, game, run = self.flow, self.flow.game, self.flow.view.run
        menu = flow.screen in MENUS
        level = flow.selection.level if menu else run.setup.level
        day = flow.selection.day if menu or not flow.watching else 0
        more = flow.screen == WON and not (flow.watching or game.level_of or day)
        return {
            "screen": flow.screen,
            "watching": flow.watching,
            "shut": flow.shut_for > 0,
            "level": level,
            "seed": None if menu else run.setup.seed,
            "date": date_of(day) if day else "",
            "rival": flow.selection.rival[1]
            if flow.selection.rival and not flow.watching
            else None,
            "next": level + 1 if more and level < len(game.levels) else 0,
            "result": flow.result,
        }

    def _attempt(self, action: Any, arguments: Any) -> None:
        try:
            action(*arguments)
        except (ReplayError, SaveError) as refusal:
            self._refusal = {"refusal": str(refusal)}
            if isinstance(refusal, OtherGameError) and refusal.replay.game in self._known_games:
                self._refusal = {"elsewhere": (refusal.replay.game, encode(refusal.replay))}

    def _calm(self, calm: bool) -> None:
        self.flow.calm = calm

    def _rename(self, name: str) -> None:
        self.flow.store.rename((self.flow.result or {}).get("id", "?"), clean_name(name))

    def _import(self, text: str) -> None:
        save = open_export(text, self._device.tidy(text), self._known_games)
        self.flow.store.merge(save)
        strangers = sorted(name for name in save["games"] if name not in self._known_games)
        notice = "Imported: the scores in the file have joined yours."
        if strangers:
            notice += " Those for games that this arcade lacks are kept too: "
            notice += ", ".join(strangers)[:80] + "."
        self.flow.store.notices.append(notice)
